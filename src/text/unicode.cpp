#include "text/unicode.hpp"

#include <cstdint>

namespace hitlab {
namespace {

constexpr char32_t replacement = 0xfffd;

constexpr bool is_surrogate(char32_t code) { return code >= 0xd800 && code < 0xe000; }

/// The length of the well-formed sequence of several bytes that starts the text, or 0.
std::size_t sequence_length(std::string_view text) {
    const auto lead = static_cast<std::uint8_t>(text[0]);
    const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return 0;
    char32_t code = lead & (0x7f >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if ((text[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3f);
    }
    const char32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0x80;
    return code >= least && code <= 0x10ffff && !is_surrogate(code) ? length : 0;
}

std::string from_utf16(std::string_view bytes) {
    const std::size_t high = bytes[0] == '\xfe' || (bytes[0] == '\0' && bytes[1] != '\0') ? 0 : 1;
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return 0;
        return static_cast<std::uint8_t>(bytes[at + high]) << 8 | static_cast<std::uint8_t>(bytes[at + 1 - high]);
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t at = unit(0) == 0xfeff ? 2 : 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xfc00) == 0xd800 && (unit(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        append_utf8(text, code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    // Only these 32 differ from the first 256 of Unicode.
    constexpr std::u16string_view from_128 = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    std::string text;
    text.reserve(bytes.size());
    for (const char byte : bytes) {
        const auto code = static_cast<std::uint8_t>(byte);
        append_utf8(text, code >= 128 && code < 160 ? from_128[code - 128] : code);
    }
    return text;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t length = (bytes[at] & 0x80) == 0 ? 1 : sequence_length(bytes.substr(at));
        if (length == 0) return false;
        at += length;
    }
    return true;
}

bool is_utf16(std::string_view start) {
    // Our formats all begin with an ASCII character, so one of its two bytes is zero.
    return start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff") ||
           (start.size() >= 2 && (start[0] == '\0') != (start[1] == '\0'));
}

std::string_view decode_text(std::string_view bytes, std::string& storage) {
    if (is_utf16(bytes)) return storage = from_utf16(bytes);
    while (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
    if (is_utf8(bytes)) return bytes;
    return storage = from_windows_1252(bytes);
}

std::string decode_text(std::string_view bytes) {
    std::string storage;
    return std::string{decode_text(bytes, storage)};
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) return text.push_back(static_cast<char>(code));
    if (is_surrogate(code) || code > 0x10ffff) code = replacement;
    const int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text.push_back(static_cast<char>(0xff80 >> following | code >> 6 * following));
    for (int i = following - 1; i >= 0; --i) text.push_back(static_cast<char>(0x80 | (code >> 6 * i & 0x3f)));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

}  // namespace hitlab
