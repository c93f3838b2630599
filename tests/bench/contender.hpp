#pragma once

// What the C++ contenders share: their workloads, and their side of the exchange that contest.js describes.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <functional>
#include <iterator>
#include <span>
#include <string>
#include <vector>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace bench {

inline constexpr int warm_ticks = 60;

[[noreturn]] inline void quit(const std::string& why) {
    std::fprintf(stderr, "%s\n", why.c_str());
    std::exit(1);
}

inline std::string text_of(const std::string& path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// A file of workloads.js: doubles, read in order.
class Workload {
public:
    explicit Workload(const std::string& path) : file_(std::fopen(path.c_str(), "rb")) {
        if (file_ == nullptr) quit("cannot open " + path);
    }
    Workload(const Workload&) = delete;
    Workload& operator=(const Workload&) = delete;
    ~Workload() { std::fclose(file_); }

    /// A count, and then so many items.
    template <class Item>
    std::vector<Item> list() {
        std::vector<Item> items(static_cast<std::size_t>(number()));
        read(items.data(), items.size() * sizeof(Item));
        return items;
    }
    double number() {
        double value = 0;
        read(&value, sizeof value);
        return value;
    }

private:
    void read(void* into, std::size_t bytes) {
        if (std::fread(into, 1, bytes, file_) != bytes) quit("the workload is cut short");
    }

    std::FILE* file_;
};

struct Mover {
    double x, y, vx, vy, radius, angle;
};
struct Corner {
    double x, y;
};
struct PolygonPair {
    struct {
        double shape, x, y, angle;
    } a, b;
};

/// A set of pairs, in any order, as two numbers.
struct Answer {
    std::uint64_t count = 0;
    std::uint32_t checksum = 0;
    double total = 0;  ///< of the depths, which only have to be close

    void add(std::uint32_t a, std::uint32_t b) {
        ++count;
        checksum += (a + 1) * (b + 1) + a + b;
    }
};

inline double processor_ms() {
#ifdef __EMSCRIPTEN__
    // Emscripten's own clock() is the wall's.
    return emscripten_run_script_int("process.cpuUsage().user + process.cpuUsage().system") / 1e3;
#else
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

/// Gives the answer, then times a block of passes for each line of input. `more` may add fields to a block's line.
inline void contend(const Answer& answer, std::size_t items_a_pass, const std::function<void()>& pass,
                    const std::function<void()>& more = {}) {
    std::printf("{\"count\":%.0f,\"checksum\":%u,\"total\":%f}\n", static_cast<double>(answer.count), answer.checksum,
                answer.total);
    std::fflush(stdout);
    for (std::array<char, 32> line{}; std::fgets(line.data(), line.size(), stdin) != nullptr;) {
        const int passes = std::stoi(line.data());
        const double started = processor_ms();
        for (int i = 0; i < passes; ++i) pass();
        const double ms = (processor_ms() - started) / passes;
        std::printf("{\"pass\":%g,\"ms\":%g", ms, ms / static_cast<double>(items_a_pass));
        if (more) more();
        std::printf("}\n");
        std::fflush(stdout);
    }
}

/// For a pass that gives the same answer each time.
inline void contend(std::size_t items_a_pass, const std::function<Answer()>& pass) {
    const Answer first = pass();
    contend(first, items_a_pass, [&] {
        if (pass().checksum != first.checksum) quit("the answer changed");
    });
}

}  // namespace bench
