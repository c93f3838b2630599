// A frame runs as many ticks as its time allows. With a clock that moves on by a millisecond each time it is read, a
// seed does the same on every machine.
#include <ctime>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t /*clock*/, timespec* now) noexcept {
    static long milliseconds = 0;
    ++milliseconds;
    *now = {milliseconds / 1000, milliseconds % 1000 * 1'000'000};
    return 0;
}
