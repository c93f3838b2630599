#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "sprite/atlas/atlas.hpp"
#include "text/format.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace hitlab {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view spaces = " \t\r\n";

/// With XML's own entities and character numbers written out. Any other ampersand stays as it is.
std::string unescaped(std::string_view text) {
    constexpr std::array<std::string_view, 5> entities{"amp", "lt", "gt", "quot", "apos"};
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t length = text[at] == '&' ? text.substr(at, 12).find(';') : nowhere;
        const std::string name(length == nowhere ? "" : text.substr(at + 1, length - 1));
        long code = 0;
        if (name.starts_with('#')) {
            const bool hex = name.starts_with("#x") || name.starts_with("#X");
            code = std::strtol(name.c_str() + (hex ? 2 : 1), nullptr, hex ? 16 : 10);
        } else if (const auto index = name.empty() ? std::nullopt : find_name(entities, name)) {
            code = static_cast<unsigned char>("&<>\"'"[*index]);
        }
        if (code <= 0 || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) {
            plain += text[at];
            continue;
        }
        append_utf8(plain, static_cast<char32_t>(code));
        at += length;
    }
    return plain;
}

/// Walks the tags of the little XML that an atlas is. It expands no entities of the file's own and opens nothing.
class StarlingReader {
public:
    explicit StarlingReader(std::string_view text) : text_(text) {}

    Result<Atlas> read() {
        Atlas atlas;
        int open = 0;
        while (!error_ && next_tag()) {
            if (same_name(name_, "TextureAtlas")) {
                atlas.sources.push_back({unescaped(value("imagePath").value_or(""))});
                open += closed_ ? 0 : 1;
            } else if (same_name(name_, "/TextureAtlas")) {
                --open;
            } else if (same_name(name_, "SubTexture")) {
                if (open <= 0) fail("a SubTexture belongs in a TextureAtlas");
                if (++frames_ > max_frames) fail("the frames pass the limit of 65,536");
                if (!error_) atlas.sources.back().frames.push_back(frame());
            }
            if (atlas.sources.size() > 256) fail("the images pass the limit of 256");
        }
        if (error_) return *error_;
        if (atlas.sources.empty()) return Error{"this XML is not a Starling atlas: it has no TextureAtlas"};
        if (open > 0) return Error{"the file is cut off: its TextureAtlas is not closed"};
        return atlas;
    }

private:
    void fail(const std::string& cause) {
        if (error_) return;
        const std::string_view before = text_.substr(0, tag_start_);
        const auto breaks =
            std::max(std::count(before.begin(), before.end(), '\n'), std::count(before.begin(), before.end(), '\r'));
        error_ = Error{format("line %td: %s", breaks + 1, cause.c_str())};
    }

    /// Moves on to a place that a search found; false at the end of the file.
    bool reach(std::size_t place) {
        if (place == nowhere) fail("the file is cut off within this tag");
        at_ = place;
        return place != nowhere;
    }

    bool next_tag() {
        attributes_.clear();
        name_ = {};
        tag_start_ = text_.find('<', at_);
        if (tag_start_ == nowhere) return false;
        const std::string_view rest = text_.substr(tag_start_);
        if (rest.starts_with("<!--")) return reach(text_.find("-->", tag_start_));
        if (rest.starts_with("<![CDATA[")) return reach(text_.find("]]>", tag_start_));
        if (rest.starts_with("<!") || rest.starts_with("<?")) return reach(text_.find('>', tag_start_));
        if (!reach(text_.find_first_of(" \t\r\n/>", tag_start_ + 2))) return false;
        name_ = text_.substr(tag_start_ + 1, at_ - tag_start_ - 1);
        while (reach(text_.find_first_not_of(" \t\r\n/", at_)) && text_[at_] != '>') {
            const std::size_t key = at_;
            if (!reach(text_.find_first_of("=<>", at_))) return false;
            const std::string_view name = trimmed(text_.substr(key, at_ - key));
            const bool assigned = text_[at_] == '=';
            if (!reach(text_.find_first_not_of(spaces, at_ + 1))) return false;
            if (!assigned || (text_[at_] != '"' && text_[at_] != '\''))
                fail(in_quotes(name) + " needs a value in straight quotes");
            if (attributes_.size() == 256) fail("the tag has too many attributes");
            const std::size_t start = at_ + 1;
            if (error_ || !reach(text_.find(text_[at_], start))) return false;
            attributes_.emplace_back(name, text_.substr(start, at_++ - start));
        }
        closed_ = !error_ && text_[at_ - 1] == '/';
        return !error_;
    }

    [[nodiscard]] std::optional<std::string_view> value(std::string_view key) const {
        for (const auto& [name, text] : attributes_) {
            if (same_name(name, key)) return text;
        }
        return std::nullopt;
    }

    double number(std::string_view key, double min, bool needed) {
        const std::optional<std::string_view> given = value(key);
        if (!given && needed) fail("the SubTexture has no " + in_quotes(key));
        const std::string digits(trimmed(given.value_or("0")));
        char* end = nullptr;
        const double found = std::strtod(digits.c_str(), &end);
        if (!digits.empty() && *end == '\0' && found >= min && found <= 1e6) return found;
        fail(format("%s is %s; expected a number from %.0f to 1000000", in_quotes(key).c_str(),
                    in_quotes(digits).c_str(), min));
        return 0;
    }

    SheetFrame frame() {
        const auto whole = [&](std::string_view key, double min, bool needed) {
            return static_cast<int>(std::floor(number(key, min, needed) + 0.5));
        };
        SheetFrame frame{value("name") ? unescaped(value("name").value_or("")) : std::to_string(frames_ - 1)};
        // Unlike in JSON, the size is that of the cut as it lies.
        frame.cut = {whole("x", 0, true), whole("y", 0, true), whole("width", 0, true), whole("height", 0, true)};
        frame.rotated = same_name(value("rotated").value_or(""), "true") || value("rotated") == "1";
        frame.left = -whole("frameX", -1e6, false);
        frame.top = -whole("frameY", -1e6, false);
        frame.width = whole("frameWidth", 0, false);
        frame.height = whole("frameHeight", 0, false);
        if (value("pivotX") || value("pivotY")) {
            const int width = frame.width > 0 ? frame.width : frame.rotated ? frame.cut.height : frame.cut.width;
            const int height = frame.height > 0 ? frame.height : frame.rotated ? frame.cut.width : frame.cut.height;
            frame.pivot = Vec2{number("pivotX", -1e6, false) / std::max(width, 1),
                               number("pivotY", -1e6, false) / std::max(height, 1)};
        }
        return frame;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t tag_start_ = 0;
    std::string_view name_;
    bool closed_ = false;
    std::vector<std::pair<std::string_view, std::string_view>> attributes_;
    int frames_ = 0;
    std::optional<Error> error_;
};

}  // namespace

Result<Atlas> read_starling(std::string_view text) { return StarlingReader(text).read(); }

}  // namespace hitlab
