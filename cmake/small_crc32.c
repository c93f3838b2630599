// libdeflate's CRC-32 for the page. Its own comes with 8 kB of tables, which do not compress.
#include <libdeflate.h>

uint32_t libdeflate_crc32(uint32_t crc, const void* buffer, size_t length) {
    static uint32_t table[256];
    if (table[255] == 0) {
        for (uint32_t byte = 0; byte < 256; ++byte) {
            uint32_t remainder = byte;
            for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
            table[byte] = remainder;
        }
    }
    const uint8_t* bytes = buffer;
    crc = ~crc;
    for (size_t i = 0; i < length; ++i) crc = (crc >> 8) ^ table[(crc ^ bytes[i]) & 0xff];
    return ~crc;
}
