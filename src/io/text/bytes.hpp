#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hitlab {

// Bytes as text, and packed.

/// `standard` is padded and uses + and /. `url` is not, and uses - and _.
enum class Base64 : std::uint8_t { standard, url };

std::string encode_base64(std::string_view bytes, Base64 alphabet = Base64::standard);
/// Reads either alphabet, padded or not, across white space. Nothing if there is any other character.
std::optional<std::string> decode_base64(std::string_view text);

/// Turns each %XX into its byte, and leaves any other % alone.
std::string decode_percent(std::string_view text);

/// A raw DEFLATE stream; the same bytes in every build.
std::string deflate(std::string_view bytes);
/// Nothing unless the stream is sound and holds exactly `size` bytes, which is also all the memory that it takes.
std::optional<std::string> inflate(std::string_view packed, std::size_t size);

/// The size as a varint, then the DEFLATE stream.
std::string compress(std::string_view bytes);
/// Nothing if it is damaged or would pass `max_size`.
std::optional<std::string> decompress(std::string_view packed, std::size_t max_size);

/// Seven bits a byte, low bits first; the top bit says that more follow.
void append_varint(std::string& bytes, std::uint32_t value);
/// Takes one off the front.
std::optional<std::uint32_t> take_varint(std::string_view& bytes);

/// A whole number of `count` bytes. Past the end, bytes count as zero.
std::int64_t big_endian(std::string_view bytes, std::size_t at, int count);
std::int64_t little_endian(std::string_view bytes, std::size_t at, int count);

std::uint32_t crc32(std::string_view bytes);

}  // namespace hitlab
