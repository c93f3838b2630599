#pragma once

#include "core/checking/game_shape.hpp"
#include "core/math/random.hpp"

namespace hitlab::checking {

/// True so often.
inline bool chance(Random& random, double share) { return random.unit() < share; }

template <class Item, std::size_t Count>
Item one_of(Random& random, const Item (&items)[Count]) {
    return items[random.whole(0, Count - 1)];
}

template <class Item>
Item pick(Random& random, const std::vector<Item>& items) {
    return items[random.whole(0, static_cast<int>(items.size()) - 1)];
}

/// Each coordinate a whole number from -reach to reach.
Vec2 whole_vector(Random& random, int reach);

/// A valid shape in whole numbers near the origin, about `size` across at the most, and as often thin, square, upright
/// or of many vertices as not.
GameShape random_shape(Random& random, Kind kind, int size, const Settings& settings);

/// The same shape with some size of zero.
GameShape collapsed(Random& random, GameShape shape);

}  // namespace hitlab::checking
