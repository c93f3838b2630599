#include "io/scene/link.hpp"

#include <algorithm>
#include <charconv>

#include "core/text/format.hpp"
#include "hitlab/scene_file.hpp"
#include "io/scene/format/reader.hpp"
#include "io/scene/format/writer.hpp"
#include "io/scene/lessons.hpp"
#include "io/text/bytes.hpp"
#include "io/text/foreign.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

// A fragment is #v1.LENGTH.DATA, where DATA is LENGTH characters: the compressed scene in base64url, then the CRC-32
// of those characters in eight hex digits. The length tells a cut-off link from a damaged one and shows where the
// words after a link begin. Ending in a hex digit keeps chat programs from taking a last "-" or "_" for punctuation.

namespace hitlab {
namespace {

constexpr std::size_t checksum_length = 8;
constexpr std::string_view lesson_mark = "lesson=";

constexpr bool is_data(char c) { return is_digit(c) || ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '-' || c == '_'; }

std::string checksum(std::string_view data) { return fmt::format("{:08x}", crc32(data)); }

struct Mended {
    std::string text;
    std::vector<std::uint32_t> breaks;  ///< the offsets in it where a line ended
};

/// Undoes percent-encoding, even repeated, and takes out what mail and chat put in: line breaks with the quote marks
/// after them, invisible hints for wrapping, and Markdown's backslashes.
Mended mended(std::string_view link) {
    const std::string decoded = decode_percent(decode_percent(decode_percent(decode_text(link))));
    std::string text;
    std::vector<std::uint32_t> breaks;
    for (std::string_view rest = decoded; !rest.empty();) {
        std::size_t skip = 0;
        if (rest.starts_with('\r') || rest.starts_with('\n') || rest.starts_with("=\r") || rest.starts_with("=\n")) {
            // Mail may end a line with a "=" of its own.
            if (rest.front() == '=' && text.ends_with("lesson")) text += '=';
            skip = std::min(rest.find_first_not_of("\r\n\t >", 1), rest.size());
            text.erase(text.find_last_not_of(' ') + 1);
            breaks.push_back(text.size());
        }
        for (const std::string_view mark : {"\\", "\u00ad", "\u200b", "\u2060"}) {
            if (rest.starts_with(mark)) skip = mark.size();
        }
        if (skip == 0 && rest.front() == '=' && text.ends_with(lesson_mark)) skip = 1;
        if (skip == 0) text += rest[skip++];
        rest.remove_prefix(skip);
    }
    return {std::move(text), std::move(breaks)};
}

bool starts_as_fragment(std::string_view text) {
    return same_name(text.substr(0, lesson_mark.size()), lesson_mark) ||
           (text.size() > 1 && (text[0] | 32) == 'v' && is_digit(text[1]));
}

/// What follows the "#". A message around a link may have other such signs.
std::optional<std::string_view> find_fragment(std::string_view text) {
    for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
        if (starts_as_fragment(text.substr(at + 1))) return text.substr(at + 1);
    }
    text = trimmed(text);
    if (text.starts_with(lesson_mark) || (text.starts_with("v1.") && text.size() > 3 && is_digit(text[3]))) return text;
    return std::nullopt;
}

/// Takes a number and the full stop after it off the front.
std::optional<std::uint64_t> take_number(std::string_view& text) {
    std::uint64_t value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    text.remove_prefix(end - text.data());
    if (problem != std::errc{}) return std::nullopt;
    if (text.starts_with('.')) text.remove_prefix(1);
    return value;
}

Error cut_off(const std::string& detail = {}) {
    return {"this link is cut off" + detail + "; copy all of it, or ask for the scene as a file"};
}

Error damaged(const std::string& detail) { return {"this link is damaged: " + detail + "; ask for it again"}; }

bool has_data(std::string_view text) { return std::any_of(text.begin(), text.end(), is_data); }

std::string_view leading_data(std::string_view text) {
    return text.substr(0, std::find_if_not(text.begin(), text.end(), is_data) - text.begin());
}

/// The checked base64 of a fragment, from after its version.
Result<std::string> take_data(std::string_view text) {
    const std::optional<std::uint64_t> length = take_number(text);
    if (!has_data(text)) return cut_off();
    if (!length || *length <= checksum_length) return damaged("its length is missing");
    std::string data;
    for (; !text.empty() && data.size() < *length; text.remove_prefix(1)) {
        if (is_data(text.front())) {
            data += text.front();
        } else if (text.front() != ' ' && text.front() != '\t') {
            break;
        }
    }
    if (data.size() < *length) {
        if (has_data(text) && data.size() + text.size() >= *length)
            return damaged(fmt::format("character {} of its data is wrong", data.size() + 1));
        return cut_off(": only " + grouped(data.size()) + " of its " + grouped(*length) +
                       " characters of data are here");
    }
    const std::string sum = data.substr(data.size() - checksum_length);
    data.resize(data.size() - checksum_length);
    if (sum != checksum(data)) return damaged("its checksum shows that characters were changed or lost");
    return data;
}

Result<std::string> unpack(std::string_view text, const limits::Totals& totals) {
    text.remove_prefix(1);
    const std::uint64_t version = take_number(text).value_or(0);
    if (version > scene_version) {
        return Error{fmt::format("this link is of version {}, from a newer hitlab; this one reads version {}",
                                 static_cast<unsigned long long>(version), scene_version)};
    }
    if (version != scene_version) return damaged("it has no such version");
    const Result<std::string> data = take_data(text);
    if (!data) return data.error();
    const std::string packed = decode_base64(*data).value_or("");
    std::string_view header = packed;
    if (take_varint(header) > totals.bytes) {
        return Error{fmt::format("this link holds too large a scene: the limit is {} MiB; send the scene as a file",
                                 totals.bytes >> 20)};
    }
    std::optional<std::string> json = decompress(packed, totals.bytes);
    if (!json) return damaged("its data cannot be unpacked");
    return std::move(*json);
}

Result<Scene> read_scene_fragment(std::string_view text, Warnings& warnings, const limits::Totals& totals) {
    const Result<std::string> json = unpack(text, totals);
    if (!json) return json.error();
    Result<Scene> scene = read_scene_within(totals, *json, warnings, {});
    if (!scene) return Error{"in this link's scene, " + scene.error().message};
    return scene;
}

Result<Scene> read_lesson_fragment(const Mended& link, std::size_t name_start) {
    constexpr std::size_t longest_name = 64;
    const std::string_view name = leading_data(std::string_view{link.text}.substr(name_start, longest_name));
    if (name.empty()) return cut_off(" before the lesson's name");
    Result<Scene> lesson = load_lesson(name);
    // A name has no length to show where it ends, so the next line of a message may have been joined to it.
    for (std::size_t length = name.size() - 1; !lesson && length > 0; --length) {
        if (std::binary_search(link.breaks.begin(), link.breaks.end(), name_start + length)) {
            lesson = load_lesson(name.substr(0, length));
        }
    }
    return lesson;
}

}  // namespace

std::string write_link(const Scene& scene, LinkArt art) {
    return pack_link(scene_json(scene, {.terse = true, .silhouettes = art == LinkArt::silhouettes}));
}

std::optional<std::string> unpack_link(std::string_view link) {
    if (link.size() > 2 * limits::link.bytes) return {};
    const Mended whole = mended(link);
    const std::optional<std::string_view> fragment = find_fragment(whole.text);
    Result<std::string> json = fragment && (fragment->front() | 32) == 'v' ? unpack(*fragment, limits::link) : Error{};
    return json ? std::optional(std::move(*json)) : std::nullopt;
}

std::string pack_link(std::string_view json) {
    const std::string data = encode_base64(compress(json), Base64::url);
    return fmt::format("#v{}.{}.", scene_version, data.size() + checksum_length) + data + checksum(data);
}

bool has_imported_art(const Scene& scene) {
    const std::vector<const Sprite*> sprites = sprites_in(scene);
    return std::any_of(sprites.begin(), sprites.end(), [](const Sprite* sprite) { return is_imported(*sprite); });
}

bool looks_like_link(std::string_view text) {
    const std::string start = mended(text.substr(0, 4096)).text;
    return find_fragment(start) || start.find("://") != std::string::npos || trimmed(start).starts_with('#');
}

Result<Scene> read_link(std::string_view link, Warnings& warnings, const limits::Totals& totals) {
    const std::size_t longest_link = 2 * totals.bytes;
    if (link.size() > longest_link)
        return Error{"this link is too long; the limit is " + grouped(longest_link) + " characters"};
    const Mended whole = mended(link);
    const std::string_view text = whole.text;
    const std::optional<std::string_view> fragment = find_fragment(text);
    if (!fragment) {
        const std::size_t mark = text.rfind('#');
        const std::string_view rest = mark == std::string::npos ? "" : leading_data(text.substr(mark + 1));
        if (rest == "v" || lesson_mark.starts_with(rest)) return cut_off(" before its scene, which follows a \"#\"");
        return Error{R"(this link is damaged or is not hitlab's: after the "#" should come "v1." or "lesson=")"};
    }
    if ((fragment->front() | 32) == 'v') return read_scene_fragment(*fragment, warnings, totals);
    return read_lesson_fragment(whole, fragment->data() - text.data() + lesson_mark.size());
}

Result<Scene> read_source(std::string_view source, Warnings& warnings, const FileReader& files) {
    constexpr std::size_t longest_name = 64;
    const std::string start = decode_text(source.substr(0, 4096));
    const std::string_view text = trimmed(start);
    const bool fenced = text.starts_with("```") && text.find('{') != std::string_view::npos;
    if (fenced || text.starts_with('{') || text.starts_with("/*") || text.starts_with("//"))
        return read_scene(source, warnings, files);
    if (const std::optional<Error> error = refuse_foreign(start)) return *error;
    if (looks_like_link(text)) return read_link(source, warnings);
    if (!text.empty() && source.size() <= longest_name && !text.starts_with('[')) return load_lesson(text);
    return read_scene(source, warnings, files);
}

}  // namespace hitlab
