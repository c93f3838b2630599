// The member `input`, both ways.
#include "io/scene/format/reader.hpp"
#include "io/scene/format/writer.hpp"

namespace hitlab {
namespace {

constexpr std::array<std::string_view, 5> key_names{"left", "right", "up", "down", "jump"};

}  // namespace

std::vector<HeldKeys> read_input(JsonReader& reader, Json json) {
    std::vector<HeldKeys> input;
    for (const Json item : reader.list(json, "changes of keys", limits::key_changes)) {
        Fields fields(reader, item);
        HeldKeys entry;
        const Json tick = fields.required("tick");
        reader.read_whole(tick, entry.tick, 0, std::int64_t{1} << 53);
        if (!input.empty() && entry.tick < input.back().tick)
            reader.fail(tick, "this tick is before the one above it; put them in order");
        std::array<int, key_names.size()> held{};
        for (const Json key : reader.list(fields["keys"], "keys", 16)) {
            std::size_t index = 0;
            reader.read_choice(key, index, "key", key_names);
            held[index] = 1;
        }
        entry.keys = {{}, held[1] - held[0], held[3] - held[2], held[4] != 0};
        input.push_back(entry);
    }
    return input;
}

void write_input(SceneWriter& out, const std::vector<HeldKeys>& input) {
    out.put_list("input", input, [](SceneWriter& list, const HeldKeys& entry) {
        const Input& keys = entry.keys;
        const std::array held{keys.steer_x<0, keys.steer_x> 0, keys.steer_y<0, keys.steer_y> 0, keys.jump};
        list.begin_object().key("tick").whole(entry.tick).key("keys").begin_list();
        for (std::size_t i = 0; i < held.size(); ++i) {
            if (held[i]) list.text(key_names[i]);
        }
        list.end_list().end_object();
    });
}

}  // namespace hitlab
