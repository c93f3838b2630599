#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hitlab {

/// A scene's notes, in the part of Markdown that is safe to show from a stranger's link.
struct Prose {
    enum class Kind : std::uint8_t {
        text,
        paragraph,
        code_block,
        bullets,
        numbers,
        item,
        emphasis,
        strong,
        code,
        link
    };

    Kind kind = Kind::text;
    std::string text;  ///< the words, in which a newline breaks the line; a link's address; the first of the numbers
    std::vector<Prose> children;

    friend bool operator==(const Prose&, const Prose&) = default;
};

/// By kind, the name of its element in HTML.
inline constexpr std::array<std::string_view, 10> prose_tags{"",   "p",  "pre",    "ul",   "ol",
                                                             "li", "em", "strong", "code", "a"};

/// The blocks of a text. HTML stays text, an image becomes its description, and only http and https make a link.
std::vector<Prose> read_markdown(std::string_view markdown);

/// As nested lists: a text is a string, and all else is [tag, text, children...].
std::string prose_json(const std::vector<Prose>& blocks);

}  // namespace hitlab
