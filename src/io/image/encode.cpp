#include <libdeflate.h>

#include "io/image/header.hpp"

namespace hitlab {
namespace {

void append_big_endian(std::string& bytes, std::uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(value >> shift);
}

}  // namespace

void append_png_chunk(std::string& file, std::string_view type, std::string_view data) {
    append_big_endian(file, data.size());
    const std::size_t start = file.size();
    file.append(type).append(data);
    append_big_endian(file, libdeflate_crc32(0, file.data() + start, file.size() - start));
}

std::string encode_png(const Image& image) {
    // Rows go unfiltered, which suits the flat colours of sprites and diagrams.
    std::string rows;
    const std::size_t row_bytes = image.width * sizeof(Color);
    rows.reserve((row_bytes + 1) * image.height);
    for (int y = 0; y < image.height; ++y) {
        rows += '\0';
        rows.append(reinterpret_cast<const char*>(image.pixels.data()) + y * row_bytes, row_bytes);
    }
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(rows.size() < (1 << 20) ? 9 : 4);
    std::string packed(libdeflate_zlib_compress_bound(compressor, rows.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor, rows.data(), rows.size(), packed.data(), packed.size()));
    libdeflate_free_compressor(compressor);

    std::string header;
    append_big_endian(header, image.width);
    append_big_endian(header, image.height);
    header.append({8, 6, 0, 0, 0});  // 8-bit RGBA, not interlaced
    std::string file(png_signature);
    append_png_chunk(file, "IHDR", header);
    append_png_chunk(file, "IDAT", packed);
    append_png_chunk(file, "IEND", "");
    return file;
}

}  // namespace hitlab
