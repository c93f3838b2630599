#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitlab::ui {

// What is typed into a box, from the first key until it has been applied.

enum class Typed : std::uint8_t { words, number };

/// A box of one line, listed under the label, whose text counts only once it is entered or left: it is returned then.
/// Escape takes back a number, and keeps words.
std::optional<std::string> entry_box(std::string_view label, const std::string& shown, Typed typed, double width,
                                     std::string_view placeholder = {});
/// The text that the last box has just returned cannot be used. It stays in the box, and the user is told why.
void refuse_entry(std::string text, const std::string& shown, std::string complaint);
/// Tells the user that a box has taken something other than what was typed.
void complain(std::string complaint);

/// A box of one line whose every key changes the value.
bool live_box(std::string_view label, std::string& value, double width, std::string_view placeholder);

/// After a box of Dear ImGui's: Escape then leaves it without bringing back its earlier text.
void keep_on_escape();

/// Whether some box holds a text that it has not returned yet.
bool has_pending_entry();
/// Makes it do so in this frame or the next, as before a document is saved or left.
void enter_pending();
/// Ends all typing and applies none of it, since the boxes now show another document.
void drop_typing();
bool typing_a_number();
/// Call it last in a frame. Returns what the user should be told.
std::vector<std::string> end_typing_frame();

}  // namespace hitlab::ui
