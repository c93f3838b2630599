// libFuzzer's entry point. The environment variable FUZZ_TARGET names the reader.

#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const char* const wanted = std::getenv("FUZZ_TARGET");
    for (const hitlab::fuzz::Target& target : hitlab::fuzz::targets) {
        if (wanted == nullptr || target.name == wanted) target.read({bytes, size});
    }
    return 0;
}
