#include "io/text/bytes.hpp"

#include <libdeflate.h>

#include <charconv>
#include <cstdlib>
#include <memory>

namespace hitlab {
namespace {

constexpr int sextet_of(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c == '+' || c == '-') return 62;
    return c == '/' || c == '_' ? 63 : -1;
}

}  // namespace

std::string encode_base64(std::string_view bytes, Base64 alphabet) {
    std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    digits += alphabet == Base64::url ? "-_" : "+/";
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    std::uint32_t bits = 0;
    int held = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<std::uint8_t>(byte);
        for (held += 8; held >= 6; held -= 6) text.push_back(digits[bits >> (held - 6) & 63]);
    }
    if (held > 0) text.push_back(digits[bits << (6 - held) & 63]);
    while (alphabet == Base64::standard && text.size() % 4 != 0) text.push_back('=');
    return text;
}

std::optional<std::string> decode_base64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    int held = 0;
    for (const char c : text) {
        const int sextet = sextet_of(c);
        if (sextet < 0) {
            if (std::string_view{"= \t\r\n"}.find(c) == std::string_view::npos) return std::nullopt;
            continue;
        }
        bits = bits << 6 | sextet;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<char>(bits >> held));
        }
    }
    return bytes;
}

std::string decode_percent(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::uint8_t byte = text[at];
        if (byte == '%' && at + 2 < text.size()) {
            const char* digits = text.data() + at + 1;
            std::uint8_t value = 0;
            if (std::from_chars(digits, digits + 2, value, 16).ptr == digits + 2) {
                byte = value;
                at += 2;
            }
        }
        bytes.push_back(static_cast<char>(byte));
    }
    return bytes;
}

std::string deflate(std::string_view bytes) {
    // The best level is worth its time only where every character of a link counts.
    const int level = bytes.size() < 32768 ? 12 : 6;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor{
        libdeflate_alloc_compressor(level), libdeflate_free_compressor};
    if (!compressor) std::abort();
    std::string packed(libdeflate_deflate_compress_bound(compressor.get(), bytes.size()), '\0');
    packed.resize(
        libdeflate_deflate_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

std::optional<std::string> inflate(std::string_view packed, std::size_t size) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    if (!decompressor) std::abort();
    std::string bytes(size, '\0');
    const libdeflate_result result =
        libdeflate_deflate_decompress(decompressor.get(), packed.data(), packed.size(), bytes.data(), size, nullptr);
    if (result != LIBDEFLATE_SUCCESS) return std::nullopt;
    return bytes;
}

std::string compress(std::string_view bytes) {
    std::string packed;
    append_varint(packed, bytes.size());
    return packed + deflate(bytes);
}

std::optional<std::string> decompress(std::string_view packed, std::size_t max_size) {
    // No stream expands further, so a false size is refused before memory is set aside for it.
    constexpr std::size_t best_ratio = 1032;
    const std::optional<std::uint32_t> size = take_varint(packed);
    if (!size || *size > max_size || *size / best_ratio > packed.size()) return std::nullopt;
    return inflate(packed, *size);
}

void append_varint(std::string& bytes, std::uint32_t value) {
    for (; value >= 0x80; value >>= 7) bytes.push_back(static_cast<char>(value | 0x80));
    bytes.push_back(static_cast<char>(value));
}

std::optional<std::uint32_t> take_varint(std::string_view& bytes) {
    std::uint32_t value = 0;
    for (int shift = 0; shift < 32 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.remove_prefix(1);
        value |= (byte & 0x7fU) << shift;
        if (byte < 0x80) return value;
    }
    return std::nullopt;
}

std::int64_t big_endian(std::string_view bytes, std::size_t at, int count) {
    std::int64_t value = 0;
    for (std::size_t i = at; i < at + count; ++i)
        value = value << 8 | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0);
    return value;
}

std::int64_t little_endian(std::string_view bytes, std::size_t at, int count) {
    std::int64_t value = 0;
    for (int i = count - 1; i >= 0; --i) value = value << 8 | big_endian(bytes, at + i, 1);
    return value;
}

std::uint32_t crc32(std::string_view bytes) { return libdeflate_crc32(0, bytes.data(), bytes.size()); }

}  // namespace hitlab
