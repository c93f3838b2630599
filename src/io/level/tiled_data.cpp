#include <libdeflate.h>
#include <zstd.h>

#include <charconv>

#include "core/text/format.hpp"
#include "io/level/tiled.hpp"
#include "io/text/bytes.hpp"
#include "io/text/names.hpp"

namespace hitlab::tiled {
namespace {

constexpr std::array<std::string_view, 4> compressions{"", "zlib", "gzip", "zstd"};

/// Nothing unless it holds exactly `size` bytes, which is also all the memory that it takes.
std::optional<std::string> unpacked(std::string packed, std::string_view compression, std::size_t size) {
    if (compression.empty()) return packed.size() == size ? std::optional(std::move(packed)) : std::nullopt;
    std::string bytes(size, '\0');
    if (compression == "zstd")
        return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size
                   ? std::optional(std::move(bytes))
                   : std::nullopt;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    const auto unpack = compression == "zlib" ? libdeflate_zlib_decompress : libdeflate_gzip_decompress;
    if (!decompressor ||
        unpack(decompressor.get(), packed.data(), packed.size(), bytes.data(), size, nullptr) != LIBDEFLATE_SUCCESS)
        return std::nullopt;
    return bytes;
}

std::vector<std::uint32_t> read_csv(LevelReader& reader, const Element& data) {
    constexpr std::string_view between = ", \t\r\n";
    const std::string_view text = data.xml.text().get();
    std::vector<std::uint32_t> numbers;
    for (std::size_t at = text.find_first_not_of(between); at < text.size(); at = text.find_first_not_of(between, at)) {
        const auto [end, failure] =
            std::from_chars(text.data() + at, text.data() + text.size(), numbers.emplace_back());
        if (failure != std::errc{}) {
            reader.fail(data, fmt::format("cell {} is {}; expected a tile's number", numbers.size(),
                                          in_quotes(text.substr(at, text.find_first_of(between, at) - at))));
            break;
        }
        at = end - text.data();
    }
    return numbers;
}

}  // namespace

std::vector<std::uint32_t> read_numbers(LevelReader& reader, const Element& settings, const Element& data,
                                        std::size_t count) {
    const std::string encoding = settings.text("encoding");
    std::vector<std::uint32_t> numbers;
    if (encoding == "base64") {
        const std::string compression = settings.text("compression");
        if (std::ranges::count(compressions, compression) == 0)
            reader.fail(settings, unknown_name("compression", compression, std::span(compressions).subspan(1)));
        std::optional<std::string> bytes = decode_base64(data.xml ? data.xml.text().get() : data.json.text());
        if (bytes && !reader.error()) bytes = unpacked(std::move(*bytes), compression, 4 * count);
        if (!bytes)
            reader.fail(data, fmt::format("the layer's data is damaged, or does not hold its {} cells",
                                          grouped(static_cast<long long>(count))));
        for (std::size_t i = 0; bytes && i < count && !reader.error(); ++i)
            numbers.push_back(little_endian(*bytes, 4 * i, 4));
    } else if (!encoding.empty() && encoding != "csv") {
        reader.fail(settings, unknown_name("encoding", encoding, std::array<std::string_view, 2>{"csv", "base64"}));
    } else if (data.json) {
        for (const Json item : data.json) {
            const double number = item.is(Json::Kind::number) ? item.number() : -1;
            if (number < 0 || number > UINT32_MAX || number != std::floor(number))
                reader.fail({data.file, {}, item}, "expected a tile's number");
            numbers.push_back(reader.error() ? 0 : static_cast<std::uint32_t>(number));
        }
    } else if (encoding == "csv") {
        numbers = read_csv(reader, data);
    } else {
        for (const pugi::xml_node tile : data.xml.children("tile"))
            numbers.push_back(reader.whole({data.file, tile}, "gid", 0, 0, UINT32_MAX));
    }
    if (numbers.size() != count)
        reader.fail(data ? data : settings,
                    fmt::format("the data has {} cells, but its width and height make {}", grouped(std::ssize(numbers)),
                                grouped(static_cast<long long>(count))));
    if (reader.error()) numbers.clear();
    return numbers;
}

}  // namespace hitlab::tiled
