#include <algorithm>

#include "io/level/level_reader.hpp"

namespace hitlab {
namespace {

enum class Likelihood : std::uint8_t { never, might, by_name, surely };

bool sounds_one_way(std::string_view name) {
    return mentions(name, {"oneway", "1way", "jumpthr", "passthr", "dropthr", "fallthr", "semisolid"});
}

Likelihood solidity_of(const LevelLayer& layer) {
    const bool is_empty =
        std::ranges::all_of(layer.grid.kinds, [&](const Tile& kind) { return solids_of(layer.grid, kind).empty(); });
    const std::string name = layer.name + "/" + layer.value_name;
    if (layer.only_art || is_empty ||
        mentions(name, {"nonsolid", "nocolli", "ladder", "water", "lava", "spike", "trigger", "hazard"}))
        return Likelihood::never;
    if (mentions(name, {"collid", "collision", "solid"})) return Likelihood::surely;
    if (mentions(name, {"background", "bg", "deco", "shad", "parallax", "sky", "detail"})) return Likelihood::never;
    if (layer.meant_solid) return Likelihood::surely;
    if (layer.value > 0 ||
        mentions(name, {"ground", "terrain", "wall", "platform", "floor", "block", "bounds", "main"}))
        return Likelihood::by_name;
    return layer.of_objects ? Likelihood::never : Likelihood::might;
}

}  // namespace

void guess_roles(Level& level) {
    Likelihood best = Likelihood::might;
    for (LevelLayer& layer : level.layers) {
        if (!layer.only_art && (sounds_one_way(layer.name) || sounds_one_way(layer.value_name)))
            layer.role = LayerRole::one_way;
        if (layer.role != LayerRole::one_way) best = std::max(best, solidity_of(layer));
    }
    // With nothing to go by, the front layer is the likeliest.
    for (auto layer = level.layers.rbegin(); layer != level.layers.rend(); ++layer) {
        if (layer->role == LayerRole::one_way || solidity_of(*layer) != best) continue;
        layer->role = LayerRole::solid;
        if (best == Likelihood::might) break;
    }
}

LayerRole role_of(const Body& body) {
    return body.background ? LayerRole::art : body.one_way ? LayerRole::one_way : LayerRole::solid;
}

void set_role(Body& body, LayerRole role) {
    body.background = role == LayerRole::art;
    body.one_way = role == LayerRole::one_way;
}

}  // namespace hitlab
