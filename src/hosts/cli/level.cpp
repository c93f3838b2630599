#include "io/level/level.hpp"

#include <algorithm>

#include "core/level/weld.hpp"
#include "hitlab/scene_file.hpp"
#include "hosts/cli/command.hpp"
#include "io/level/level_export.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab::cli {
namespace {

constexpr std::array options{
    Option{"--level", "NAME", "Which level of an LDtk project (default: the first)"},
    Option{"--layer", "NAME", "A solid layer; may be repeated (default: a guess)"},
    Option{"--one-way", "NAME", "A one-way layer; may be repeated"},
    Option{"--solid", "RULE", "auto (default), shapes or cells: what is solid of a tile"},
    Option{"--values", "LIST", "The solid values of an IntGrid, such as 1,3"},
    Option{"--format", "FORMAT", "json (default), scene, godot, phaser, love, box2d or tiled"},
    Option{"--pieces", "", "Export convex pieces, not chains"},
    Option{"--pixels-per-metre", "N", "For box2d (default: 32)"},
    Option{"--y-up", "", "For box2d: y points up"},
    Option{"--tolerance", "PIXELS", "The largest lip, gap or sliver (default: 1 to 4, by the tiles' size)"},
    Option{"--weld", "", "Close the lips and gaps within the tolerance first"},
    Option{"--hero", "WxH", "The hero's size, for the findings (default: by the tiles' size)"},
    Option{"--speed", "N", "The most pixels that it moves in a tick, likewise"},
};

std::vector<std::string_view> format_names() {
    std::vector<std::string_view> names{"json", "scene"};
    for (const LevelExporter& exporter : level_exporters()) names.push_back(exporter.name);
    return names;
}

Result<std::vector<int>> read_values(const std::string& list) {
    std::vector<int> values;
    for (std::size_t at = 0, end = 0; end != std::string::npos; at = end + 1) {
        end = list.find(',', at);
        const std::optional<double> value = number_within(std::string(trimmed(list.substr(at, end - at))), 1, 1e6);
        if (!value || *value != std::floor(*value))
            return Error{"--values takes whole numbers from 1, such as 1,3, not " + in_quotes(list)};
        values.push_back(static_cast<int>(*value));
    }
    return values;
}

/// An IntGrid's value can be named by itself, as "Collisions: stone".
std::optional<Error> give_role(Level& level, const std::string& name, LayerRole role) {
    std::vector<std::string_view> names;
    for (const LevelLayer& layer : level.layers) {
        if (names.empty() || names.back() != layer.name) names.push_back(layer.name);
    }
    const bool exact = std::ranges::count(names, name) > 0;
    bool found = false;
    for (LevelLayer& layer : level.layers) {
        const bool named = exact ? layer.name == name
                                 : same_name(layer.name, name) ||
                                       (layer.value > 0 && same_name(layer.name + ":" + layer.value_name, name));
        if (named && !layer.only_art) layer.role = role;
        found |= named;
    }
    if (found) return std::nullopt;
    return Error{names.empty() ? "the level has no layers" : unknown_name("layer", name, names)};
}

std::optional<Error> choose_layers(Level& level, const Arguments& arguments, const std::vector<int>& values) {
    for (LevelLayer& layer : level.layers) {
        const bool guessed_values = !values.empty() && layer.value > 0;
        if (arguments.has("--layer") || guessed_values)
            layer.role = arguments.has("--layer") ? LayerRole::art : LayerRole::solid;
    }
    for (const auto& [wanted, role] : {std::pair{"--layer", LayerRole::solid}, {"--one-way", LayerRole::one_way}}) {
        for (const auto& [option, name] : arguments.options) {
            if (std::optional<Error> error = option == wanted ? give_role(level, name, role) : std::nullopt)
                return error;
        }
    }
    if (!values.empty() && std::ranges::none_of(level.layers, [](const LevelLayer& layer) { return layer.value > 0; }))
        return Error{"--values chooses among an LDtk IntGrid's values, and this level has none"};
    std::string solid;
    for (LevelLayer& layer : level.layers) {
        if (layer.role == LayerRole::solid && layer.value > 0 && !values.empty() &&
            std::ranges::count(values, layer.value) == 0)
            layer.role = LayerRole::art;
        if (layer.role == LayerRole::solid) solid.append(solid.empty() ? "" : ", ").append(in_quotes(layer.title()));
    }
    if (!arguments.has("--layer"))
        tell(solid.empty() ? "no layer looks solid; name one with --layer"
                           : "taking " + solid + " as solid; --layer chooses others");
    return std::nullopt;
}

/// All that the options say. A measure of 0 is left to the level.
struct LevelOrder {
    LevelRequest request;
    std::vector<int> values;
    std::size_t format = 0;
    LevelExport exported;
    Yardstick yardstick{{}, {}, 0};
};

Result<LevelOrder> read_order(const Arguments& arguments) {
    std::optional<Error> error;
    const auto taken = [&]<class Value>(const Result<Value>& result) {
        if (!result && !error) error = result.error();
        return result ? *result : Value{};
    };
    LevelOrder order;
    order.format = taken(arguments.choice("--format", format_names()));
    order.request = {arguments.value("--level").value_or(""),
                     static_cast<TileSolidity>(taken(arguments.choice("--solid", tile_solidity_names))),
                     order.format == 1};
    if (const std::optional<std::string> list = arguments.value("--values")) order.values = taken(read_values(*list));
    order.exported = {arguments.has("--pieces"), taken(arguments.number("--pixels-per-metre", 32, 0.001, 1e6)),
                      arguments.has("--y-up")};
    order.yardstick.tolerance = taken(arguments.number("--tolerance", 0, 0.001, 1000));
    order.yardstick.speed = Vec2{1, 1} * taken(arguments.number("--speed", 0, 0.001, 1e4));
    if (const std::optional<std::string> size = arguments.value("--hero")) {
        order.yardstick.hero = parse_pair(*size, "xX,").value_or(Vec2{});
        const auto fits = [](double side) { return side > 0 && side <= 1e4; };
        if (!fits(order.yardstick.hero.x) || !fits(order.yardstick.hero.y))
            return Error{"--hero takes a size of up to 10,000, such as 12x14, not " + in_quotes(*size)};
    }
    if (error) return *error;
    return order;
}

Result<std::string> output_of(const LevelOrder& order, const Arguments& arguments, std::string_view bytes,
                              Warnings& warnings) {
    const std::string& path = arguments.operand;
    Result<Level> level = read_level(bytes, order.request, files_beside(path), warnings);
    if (!level) return level.error();
    if (std::optional<Error> error = choose_layers(*level, arguments, order.values)) return *error;
    Scene scene = scene_of(std::move(*level), path);
    Yardstick yardstick = yardstick_for(scene);
    if (order.yardstick.hero != Vec2{}) yardstick.hero = order.yardstick.hero;
    if (order.yardstick.speed != Vec2{}) yardstick.speed = order.yardstick.speed;
    if (order.yardstick.tolerance > 0) yardstick.tolerance = order.yardstick.tolerance;
    if (arguments.has("--weld")) weld_ground(scene, yardstick.tolerance);
    if (order.format == 1) return write_scene(scene);
    const Result<Terrain> terrain = merge_ground(ground_of(scene));
    if (!terrain) return terrain.error();
    if (order.format == 0) return level_json(*terrain, find_defects(*terrain, yardstick)) + "\n";
    return export_level(level_exporters()[order.format - 2], *terrain, order.exported, warnings);
}

int run(const Arguments& arguments) {
    const Result<LevelOrder> order = read_order(arguments);
    if (!order) return refuse_usage(order.error());
    const Result<std::string> bytes = read_file(arguments.operand);
    if (!bytes) return refuse_input(bytes.error());
    Warnings warnings;
    const Result<std::string> output = output_of(*order, arguments, *bytes, warnings);
    for (std::string& warning : warnings) warning.insert(0, arguments.operand + ": ");
    warn(warnings);
    if (!output) return refuse_input({arguments.operand + ": " + output.error().message});
    print(*output);
    return done;
}

const Registration registration{{"level", "FILE", "Merge a level's solid tiles, list its defects, or export it",
                                 options, run,
                                 "FILE is a Tiled map (.tmx, .tmj) or an LDtk project or level (.ldtk, .ldtkl)."}};

}  // namespace
}  // namespace hitlab::cli
