#pragma once

#include <optional>
#include <vector>

#include "playground/model/app.hpp"

namespace hitlab {

// What the user does with a scene's hero. All but the first need one.

void add_hero(App& app);

/// Keys with which the scene would by itself do as the run has done. Nothing if it was edited on the way.
std::optional<std::vector<HeldKeys>> played_keys(const App& app);
/// Makes them the scene's own, and starts again.
void keep_keys(App& app, std::vector<HeldKeys> keys);

/// Starts again, with the keys that were played.
void choose_resolver(App& app, std::size_t resolver);

/// These two keep its height, and its feet where they are.
void round_hero(App& app, bool round);
/// It takes the shape, the hitboxes and the animation.
void play_as(App& app, const Body& model);

struct ResolverMark {
    std::size_t resolver = 0;
    MisstepMark mark;
};

/// Of all resolvers, in order of time.
std::vector<ResolverMark> missteps_of(const App& app);
/// Goes to that tick, for that resolver to be explained.
void go_to_misstep(App& app, const ResolverMark& misstep);
/// The nearest after the present, or before it.
void seek_misstep(App& app, bool later);

}  // namespace hitlab
