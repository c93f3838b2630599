#include "hitlab/check.hpp"
#include "io/scene/format/reader.hpp"

namespace hitlab {

checking::Settings read_check_settings(JsonReader& reader, Fields& fields) {
    using namespace checking;
    Settings settings;
    const Json pair = fields.required("pair");
    if (!pair.is(Json::Kind::list) || pair.size() != 2)
        reader.expected(pair, R"(two shapes, such as ["circle", "rect"])");
    std::size_t next = 0;
    for (const Json item : reader.list(pair, "shapes", 2)) {
        if (!item) reader.expected(item, "the name of a shape");
        reader.read_choice(item, settings.pair[next++], "shape", kind_names);
    }
    reader.read_choice(fields["question"], settings.query, "question", query_names);
    if (const Json rule = fields["touching"]) {
        reader.read_choice(rule, settings.touching.emplace(), "touching rule", touching_names);
    }
    reader.read_choice(fields["winding"], settings.winding, "winding", winding_names);
    reader.read(fields["degenerate"], settings.degenerate);
    reader.read_whole(fields["seed"], settings.seed, 0, std::numeric_limits<std::uint32_t>::max());
    return settings;
}

checking::Check read_check(JsonReader& reader, Json json) {
    Fields fields(reader, json);
    checking::Check check{read_check_settings(reader, fields)};
    reader.read(fields["code"], check.source.code, limits::code_bytes);
    reader.read(fields["adapter"], check.source.adapter, limits::code_bytes);
    return check;
}

}  // namespace hitlab
