#pragma once

#include <string>
#include <string_view>

namespace hitlab {

bool is_utf8(std::string_view bytes);

/// A text file as UTF-8 without a byte-order mark. It may come as UTF-8, as UTF-16 either way round with or without
/// a mark, or else as Windows-1252. The result lies in `bytes`, or in `storage` if it had to be converted.
std::string_view decode_text(std::string_view bytes, std::string& storage);
std::string decode_text(std::string_view bytes);

/// Whether a file that starts with these bytes is UTF-16.
bool is_utf16(std::string_view start);

void append_utf8(std::string& text, char32_t code);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Without the white space at both ends.
std::string_view trimmed(std::string_view text);

}  // namespace hitlab
