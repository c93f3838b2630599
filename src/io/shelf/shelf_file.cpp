#include "io/shelf/shelf_file.hpp"

#include "core/text/format.hpp"
#include "io/text/bytes.hpp"
#include "io/text/json_reader.hpp"
#include "io/text/json_writer.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

constexpr int shelf_version = 1;
constexpr std::size_t most_documents = 100'000;
constexpr std::size_t name_bytes = 1000;
constexpr std::size_t picture_bytes = std::size_t{1} << 20;
/// The end of the year 9999.
constexpr std::int64_t latest_time = 253'402'300'799'000;

void put_card(JsonWriter& out, const ShelfCard& card) {
    out.key("title").text(card.title).key("kind").text(card.kind).key("time").whole(card.time);
    out.key("picture").text(encode_base64(card.picture));
    if (!card.mark.empty()) out.key("mark").text(card.mark);
}

ShelfCard take_card(JsonReader& reader, Fields& fields) {
    ShelfCard card;
    reader.read(fields["title"], card.title, name_bytes);
    reader.read(fields.required("kind"), card.kind, name_bytes);
    reader.read_whole(fields["time"], card.time, 0, latest_time);
    reader.read(fields["picture"], card.picture, picture_bytes);
    reader.read(fields["mark"], card.mark, name_bytes);
    card.picture = decode_base64(card.picture).value_or("");
    return card;
}

std::vector<ShelvedDocument> take_documents(JsonReader& reader, Json root) {
    Fields fields(reader, root);
    const Json version = fields.required("hitlab_shelf");
    int number = shelf_version;
    reader.read_whole(version, number, 1, 1'000'000);
    if (number > shelf_version) reader.fail(version, fmt::format("version {} is from a newer hitlab", number));
    std::vector<ShelvedDocument> documents;
    for (const Json item : reader.list(fields.required("documents"), "documents", most_documents)) {
        Fields members(reader, item);
        documents.push_back({take_card(reader, members)});
        reader.read(members.required("text"), documents.back().text, JsonLimits{}.text_bytes);
    }
    return documents;
}

}  // namespace

std::string write_card(const ShelfCard& card) {
    JsonWriter out;
    put_card(out.begin_object(), card);
    return out.end_object().take();
}

Result<ShelfCard> read_card(std::string_view json) {
    const Result<JsonDocument> document = parse_json(json);
    if (!document) return document.error();
    Warnings ignored;
    JsonReader reader(ignored);
    Fields fields(reader, document->root());
    ShelfCard card = take_card(reader, fields);
    if (const std::optional<Error>& error = reader.error()) return *error;
    return card;
}

std::string write_shelf_file(const std::vector<ShelvedDocument>& documents) {
    JsonWriter out;
    out.begin_object().key("hitlab_shelf").whole(shelf_version).key("documents").begin_list();
    for (const ShelvedDocument& document : documents) {
        put_card(out.begin_object(), document.card);
        out.key("text").text(document.text).end_object();
    }
    return lay_out_json(out.end_list().end_object().take());
}

bool looks_like_shelf_file(std::string_view bytes) {
    std::string storage;
    const std::string_view text = decode_text(bytes, storage);
    // Within a scene's notes the quotes would be escaped, and no colon follows a title.
    constexpr std::string_view key = "\"hitlab_shelf\"";
    const std::size_t found = text.find(key);
    const std::size_t next = found == std::string::npos ? found : text.find_first_not_of(" \t\r\n", found + key.size());
    return next != std::string::npos && text[next] == ':';
}

Result<std::vector<ShelvedDocument>> read_shelf_file(std::string_view bytes, Warnings& warnings) {
    const Result<JsonDocument> document = parse_json(bytes);
    if (!document) return document.error();
    JsonReader reader(warnings);
    std::vector<ShelvedDocument> documents = take_documents(reader, document->root());
    if (const std::optional<Error>& error = reader.error()) return *error;
    return documents;
}

}  // namespace hitlab
