#include <filesystem>

#include "core/fitting/measure.hpp"
#include "io/atlas/advice.hpp"
#include "io/export/hitboxes.hpp"
#include "io/image/codec.hpp"
#include "io/text/bytes.hpp"

namespace hitlab::exporting {
namespace {

std::string attribute(const char* key, std::string_view value) {
    std::string text = fmt::format(" {}=\"", key);
    for (std::size_t i = 0; i < value.size(); ++i) {
        const auto code = static_cast<unsigned char>(value[i]);
        const bool no_character = value.substr(i).starts_with("\uFFFE") || value.substr(i).starts_with("\uFFFF");
        if (std::string_view("&<>\"\t\r\n").find(value[i]) != std::string_view::npos) {
            text += fmt::format("&#{};", code);
        } else if (code < ' ' || no_character) {  // XML has no way to write these
            text += "\uFFFD";
            i += no_character ? 2 : 0;
        } else {
            text += value[i];
        }
    }
    return text + '"';
}

std::string attribute(const char* key, double value) { return attribute(key, decimal(value)); }

/// The way from the export's folder to a page of the frame's.
std::string path_to(const ExportData& data, int frame) {
    std::string path;
    for (const Sheet::Folder& folder : data.sheet.folders) {
        if (folder.frame <= frame) path = folder.path;
    }
    path += data.sheet.frames[frame].page->path;
    if (!data.options.folder) return path;
    const std::filesystem::path way = std::filesystem::path(path).lexically_normal().lexically_relative(
        std::filesystem::path(*data.options.folder + ".").lexically_normal());
    return way.empty() ? path : way.generic_string();
}

/// A picture that no file shows as it is, such as one frame of a GIF, goes into the tileset itself.
std::string image_tag(const ExportData& data, int frame) {
    const SheetPage& page = *data.sheet.frames[frame].page;
    const std::optional<Color>& key = data.cutout.solidity.key;
    const std::string facts = (key ? attribute("trans", hex_digits(*key)) : "") +
                              fmt::format(" width=\"{}\" height=\"{}\"", page.image.width, page.image.height);
    if (!page.file.empty()) return "<image" + attribute("source", path_to(data, frame)) + facts + "/>\n";
    return fmt::format("<image format=\"png\"{}><data encoding=\"base64\">{}</data></image>\n", facts,
                       encode_base64(encode_png(page.image)));
}

/// A tag plays from the tile of its first frame.
std::string timing_of(const ExportData& data, const ExportedFrame& frame, std::string& properties) {
    if (frame.source->milliseconds > 0)
        properties += fmt::format(R"(<property name="milliseconds" type="int" value="{}"/>)", frame.milliseconds());
    for (const auto& [name, frames, direction] : data.animations) {
        if (frames.front() != &frame) continue;
        properties += "<property name=\"tag\"" + attribute("value", name) + "/>";
        std::string steps;
        for (const ExportedFrame* step : frames)
            steps += fmt::format(R"(<frame tileid="{}" duration="{}"/>)", step->index, step->milliseconds());
        return frames.size() > 1 ? "  <animation>" + steps + "</animation>\n" : "";
    }
    return "";
}

/// A tile shows the cut as it lies in the image: trimmed, and perhaps on its side.
Part as_stored(const Part& hitbox, const SheetFrame& frame) {
    Pose pose{{-frame.left + 0.0, -frame.top + 0.0}};
    if (frame.rotated) pose = compose({{frame.cut.width + 0.0, 0}, 90}, pose);
    return baked({hitbox.shape, compose(pose, hitbox.pose)});
}

std::string objects_of(ExportData& data, const ExportedFrame& frame) {
    std::string text;
    int id = 0;
    for (const NamedFit& hitbox : frame.hitboxes) {
        const auto open = [&](Vec2 at) {
            text += fmt::format("   <object id=\"{}\"", ++id) + attribute("name", hitbox.name) + attribute("x", at.x) +
                    attribute("y", at.y);
        };
        const Part part = as_stored(hitbox.fit.part, *frame.source);
        if (const auto* box = std::get_if<Box>(&part.shape)) {
            // A rectangle turns about its first corner.
            open(corners_of(part).points.front());
            text += attribute("width", box->width) + attribute("height", box->height);
            text += (part.pose.angle != 0 ? attribute("rotation", part.pose.angle) : "") + "/>\n";
            continue;
        }
        const Pieces pieces = pieces_of(data, frame, part, {});
        for (const Disc& circle : pieces.circles) {
            open(circle.center - Vec2{circle.radius, circle.radius});
            text += attribute("width", 2 * circle.radius) + attribute("height", 2 * circle.radius) +
                    "><ellipse/></object>\n";
        }
        for (const Ring& ring : pieces.polygons) {
            open(ring.front());
            std::string points;
            for (const Vec2 point : ring)
                points += " " + decimal(point.x - ring[0].x) + "," + decimal(point.y - ring[0].y);
            text += "><polygon" + attribute("points", points.substr(1)) + "/></object>\n";
        }
    }
    return text;
}

std::string write(ExportData& data) {
    const Sheet& sheet = data.sheet;
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\"" +
                       attribute("name", UniqueNames().claim(sheet.name));
    if (const std::optional<SheetGrid>& grid = sheet.grid) {
        const SheetPage& page = *sheet.frames.front().page;
        text += fmt::format(
            " tilewidth=\"{}\" tileheight=\"{}\" spacing=\"{}\" margin=\"{}\" tilecount=\"{}\" columns=\"{}\">\n ",
            grid->width, grid->height, grid->spacing, grid->margin, sheet.frames.size(), grid->columns(page.image));
        text += image_tag(data, 0);
    } else {
        ImageSize largest{1, 1};
        for (const SheetFrame& frame : sheet.frames)
            largest = {std::max(largest.width, frame.cut.width), std::max(largest.height, frame.cut.height)};
        text += fmt::format(" tilewidth=\"{}\" tileheight=\"{}\" tilecount=\"{}\" columns=\"0\">\n", largest.width,
                            largest.height, data.frames.size());
    }
    for (const ExportedFrame& frame : data.frames) {
        const SheetPage& page = *frame.source->page;
        const ImageRect cut = frame.source->cut;
        text += fmt::format(" <tile id=\"{}\"", frame.index);
        if (!sheet.grid && cut != ImageRect{0, 0, page.image.width, page.image.height}) {
            data.note("Tiled shows a part of an image as a tile from version 1.9 on", frame);
            text += fmt::format(" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"", cut.x, cut.y, cut.width, cut.height);
        }
        std::string properties = "<property name=\"frame\"" + attribute("value", frame.name) + "/>";
        const std::string animation = timing_of(data, frame, properties);
        text += ">\n  <properties>" + properties + "</properties>\n";
        if (!sheet.grid) text += "  " + image_tag(data, frame.index);
        text += "  <objectgroup draworder=\"index\">\n" + objects_of(data, frame) + "  </objectgroup>\n";
        text += animation + " </tile>\n";
    }
    return text + "</tileset>\n";
}

}  // namespace

extern const Exporter tiled_exporter{
    .name = "tiled",
    .title = "Tiled",
    .extension = ".tsx",
    .summary = "A tileset with collision shapes. Save it beside the image.",
    .takes = Exporter::pieces,
    .write = write,
};

}  // namespace hitlab::exporting
