#include "hosts/module/module.hpp"

#include <malloc.h>

#include <vector>

namespace hitlab::module {
namespace {

/// One large call must not hold its memory for good.
constexpr std::size_t most_kept_numbers = 1 << 18;

std::vector<double> input;
std::size_t input_size = 0;
std::string output;

}  // namespace

std::string_view input_text() { return {reinterpret_cast<const char*>(input.data()), input_size}; }
std::span<const double> input_numbers() { return std::span(input).first(input_size / sizeof(double)); }

int give_text(std::string text) {
    output.swap(text);
    return 0;
}

int refuse(const Error& error) { return give_text(error.message) - 1; }

Pose pose_in(std::span<const double> body) { return {{body[1], body[2]}, body[3], body[4], body[5] != 0}; }

HITLAB_EXPORT void* input_of(std::size_t bytes) {
    const std::size_t count = (input_size = bytes) / sizeof(double) + 1;
    if (count > input.size() || input.size() > most_kept_numbers) input = std::vector<double>(count);
    return input.data();
}

HITLAB_EXPORT const char* output_bytes() { return output.data(); }
HITLAB_EXPORT std::size_t output_size() { return output.size(); }

// Emscripten has no mallinfo2.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
HITLAB_EXPORT std::size_t memory_in_use() { return mallinfo().uordblks; }

}  // namespace hitlab::module
