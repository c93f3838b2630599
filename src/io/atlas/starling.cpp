#include <cmath>
#include <map>
#include <pugixml.hpp>

#include "core/text/format.hpp"
#include "io/atlas/atlas.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

/// Takes the atlases out of a tree, however their tags are nested or spelt. The first error sticks.
class StarlingReader final : public pugi::xml_tree_walker {
public:
    explicit StarlingReader(std::string_view text) : text_(text) {}

    bool for_each(pugi::xml_node& node) override {
        node_ = node;
        if (same_name(node.name(), "TextureAtlas")) {
            atlas.sources.push_back({value("imagePath").value()});
            if (atlas.sources.size() > 256) fail("the images pass the limit of 256");
        } else if (same_name(node.name(), "SubTexture")) {
            if (atlas.sources.empty()) fail("a SubTexture belongs in a TextureAtlas");
            if (++frames_ > max_frames) fail("the frames pass the limit of 65,536");
            if (!error) atlas.sources.back().frames.push_back(frame());
        }
        return !error;
    }

    Atlas atlas;
    std::optional<Error> error;

private:
    void fail(const std::string& cause) {
        if (!error) error = Error{fmt::format("line {}: {}", place_in(text_, node_.offset_debug()).line, cause)};
    }

    [[nodiscard]] pugi::xml_attribute value(std::string_view key) const {
        return node_.find_attribute([&](pugi::xml_attribute each) { return same_name(each.name(), key); });
    }

    double number(std::string_view key, double min, bool needed) {
        if (!value(key) && needed) fail("the SubTexture has no " + in_quotes(key));
        const std::string digits(trimmed(value(key).as_string("0")));
        if (const std::optional<double> found = number_within(digits, min, 1e6)) return *found;
        fail(fmt::format("{} is {}; expected a number from {:.0f} to 1000000", in_quotes(key), in_quotes(digits), min));
        return 0;
    }

    SheetFrame frame() {
        const auto whole = [&](std::string_view key, double min, bool needed) {
            return static_cast<int>(std::floor(number(key, min, needed) + 0.5));
        };
        SheetFrame frame{value("name") ? value("name").value() : std::to_string(frames_ - 1)};
        // Unlike in JSON, the size is that of the cut as it lies.
        frame.cut = {whole("x", 0, true), whole("y", 0, true), whole("width", 0, true), whole("height", 0, true)};
        frame.rotated = value("rotated").as_bool();
        frame.left = -whole("frameX", -1e6, false);
        frame.top = -whole("frameY", -1e6, false);
        frame.width = whole("frameWidth", 0, false);
        frame.height = whole("frameHeight", 0, false);
        // Adobe Animate writes a pivot on an animation's first frame only, and where it changes.
        const std::string animation(split_number(frame.name).first);
        if (value("pivotX") || value("pivotY"))
            pivots_[animation] = {number("pivotX", -1e6, false), number("pivotY", -1e6, false)};
        if (const auto pivot = pivots_.find(animation); pivot != pivots_.end()) {
            const int width = frame.width > 0 ? frame.width : frame.rotated ? frame.cut.height : frame.cut.width;
            const int height = frame.height > 0 ? frame.height : frame.rotated ? frame.cut.width : frame.cut.height;
            frame.pivot = Vec2{pivot->second.x / std::max(width, 1), pivot->second.y / std::max(height, 1)};
        }
        return frame;
    }

    std::string_view text_;
    pugi::xml_node node_;
    int frames_ = 0;
    std::map<std::string, Vec2> pivots_;
};

}  // namespace

Result<Atlas> read_starling(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_escapes, pugi::encoding_utf8);
    // Tags that were left open lose nothing, as long as the atlas itself comes to its end.
    const std::size_t last_tag = std::min(text.rfind("</"), text.size());
    const bool closed =
        same_name(text.substr(last_tag, 14), "</TextureAtlas") && text.find('>', last_tag) != std::string_view::npos;
    const bool unclosed =
        parsed.status == pugi::status_end_element_mismatch && std::cmp_greater_equal(parsed.offset, last_tag);
    const bool at_end = std::cmp_greater_equal(parsed.offset + 1, text.size());
    if (!parsed && !unclosed && !at_end) {
        return Error{fmt::format("line {}: this is not sound XML ({}); check its quotes and brackets",
                                 place_in(text, parsed.offset).line, parsed.description())};
    }
    StarlingReader reader(text);
    document.traverse(reader);
    if (reader.error && (parsed || trimmed(text).ends_with('>') || closed)) return *reader.error;
    if (!parsed && !closed) return Error{"the file is cut off: its TextureAtlas is not closed"};
    if (reader.atlas.sources.empty()) return Error{"this XML is not a Starling atlas: it has no TextureAtlas"};
    return std::move(reader.atlas);
}

}  // namespace hitlab
