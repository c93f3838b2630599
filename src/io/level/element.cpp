#include "io/level/element.hpp"

#include "core/text/format.hpp"
#include "io/level/level.hpp"
#include "io/text/json_writer.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {

std::optional<std::string> Element::value(const char* key) const {
    if (const pugi::xml_attribute attribute = xml.attribute(key)) return attribute.value();
    const Json member = json[key];
    switch (member.kind()) {
        case Json::Kind::missing:
        case Json::Kind::null: return std::nullopt;
        case Json::Kind::flag: return member.flag() ? "true" : "false";
        case Json::Kind::number: return json_number(member.number());
        case Json::Kind::text: return std::string(member.text());
        default: return member.describe();
    }
}

bool Element::flag(const char* key, bool usual) const {
    const std::optional<std::string> found = value(key);
    return found ? *found == "1" || *found == "true" : usual;
}

Element Element::child(const char* name) const {
    const Json member = json[name];
    return {file, xml.child(name), member.is(Json::Kind::flag) && !member.flag() ? Json{} : member};
}

std::vector<Element> Element::children(const char* tag, const char* list) const {
    std::vector<Element> found;
    for (const pugi::xml_node node : xml) {
        if (node.type() == pugi::node_element && (tag == nullptr || std::string_view(tag) == node.name()))
            found.push_back({file, node});
    }
    for (const Json item : json[list]) found.push_back({file, {}, item});
    return found;
}

Error Element::error(std::string_view cause) const {
    const std::string name = file == nullptr || file->name.empty() ? "" : file->name + ": ";
    if (!xml) return {name + json.error(cause).message};
    return {fmt::format("{}line {}: {}", name, place_in(file->text, xml.offset_debug()).line, cause)};
}

Result<std::unique_ptr<LevelFile>> parse_level_file(std::string name, std::string_view bytes) {
    const std::string place = name.empty() ? "" : name + ": ";
    if (bytes.size() > level_limits::file_bytes)
        return Error{
            fmt::format("{}too large for a level; the limit is {} MiB", place, level_limits::file_bytes >> 20)};
    auto file = std::make_unique<LevelFile>();
    file->name = std::move(name);
    std::string storage;
    const std::string_view text = decode_text(bytes, storage);
    if (!trimmed(text).starts_with('<')) {
        Result<JsonDocument> json = parse_json(bytes);
        if (!json) return Error{place + json.error().message};
        file->json = std::move(*json);
        return file;
    }
    file->text = text;
    const pugi::xml_parse_result parsed =
        file->xml.load_buffer(text.data(), text.size(), pugi::parse_escapes | pugi::parse_cdata, pugi::encoding_utf8);
    if (parsed) return file;
    return Error{
        fmt::format("{}line {}: this is not sound XML ({}); it may be cut off, or have lost a quote or a bracket",
                    place, place_in(text, parsed.offset).line, parsed.description())};
}

Element root_of(const LevelFile& file) {
    return {&file, file.xml.document_element(), file.json.tree ? file.json.root() : Json{}};
}

}  // namespace hitlab
