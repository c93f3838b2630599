#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "hitlab/collider.hpp"
#include "hitlab/query.hpp"
#include "io/text/json_reader.hpp"

// What package/core.js calls is marked so. It leaves its input in one buffer, and finds the output in another.
#define HITLAB_EXPORT extern "C" [[gnu::used]]

namespace hitlab::module {

std::string_view input_text();
/// Numbers are checked by the script, which can name the argument.
std::span<const double> input_numbers();

/// In a program, a key that means nothing is a mistake, and not just a warning.
inline std::optional<Error> objection(const JsonReader& reader, const Warnings& warnings) {
    return reader.error() || warnings.empty() ? reader.error() : Error{warnings.front()};
}

// Each gives what an export returns.
int give_text(std::string text);
int refuse(const Error& error);
template <class Number>
int give_numbers(const std::vector<Number>& numbers) {
    return give_text({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
}

/// What the script holds by number. No number is given out twice.
template <class Thing>
class Registry {
public:
    int add(Thing thing) { return things_.emplace(++last_, std::move(thing)).first->first; }
    Thing& operator[](int id) { return things_.find(id)->second; }
    void remove(int id) { things_.erase(id); }

private:
    std::map<int, Thing> things_;
    int last_ = 0;
};

Registry<Collider>& shapes();

/// A body as the script writes it: the shape's number, x, y, angle, scale, flip, velocity and spin.
inline constexpr std::size_t body_numbers = 9;
Pose pose_in(std::span<const double> body);
inline Placed placed_in(std::span<const double> body) { return {&shapes()[static_cast<int>(body[0])], pose_in(body)}; }

}  // namespace hitlab::module
