#pragma once

#include <set>

#include "core/geometry/hull.hpp"
#include "core/text/format.hpp"
#include "io/export/export.hpp"

namespace hitlab::exporting {

// What the exporters share.

struct ExportedFrame {
    const SheetFrame* source = nullptr;
    int index = 0;
    std::string name;  ///< unique in the export
    Vec2 size;
    Vec2 origin;                     ///< from the top left
    std::vector<NamedFit> hitboxes;  ///< about the origin, and `baked`

    /// A file that gives none is played at ten frames a second.
    [[nodiscard]] int milliseconds() const { return source->milliseconds > 0 ? source->milliseconds : 100; }
};

struct ExportedAnimation {
    std::string name;
    std::vector<const ExportedFrame*> frames;  ///< one round, as they play
    Direction direction = Direction::forward;
};

struct ExportData {
    struct Note {
        std::string text;
        const SheetFrame* first = nullptr;
        const SheetFrame* last = nullptr;
        int frames = 1;
    };

    /// A warning, which is given once for all the frames that earn it.
    void note(const std::string& text, const ExportedFrame& frame);

    const Sheet& sheet;
    const Cutout& cutout;
    ExportOptions options;
    std::vector<ExportedFrame> frames;
    std::vector<ExportedAnimation> animations;
    bool has_body = false;
    std::vector<Note> notes;

    /// Beside a body, the other hitboxes only report overlaps.
    [[nodiscard]] bool is_sensor(const NamedFit& hitbox) const {
        return hitbox.sensor || hitbox.purpose == Purpose::attack || (has_body && hitbox.purpose == Purpose::hurt);
    }
};

/// The same area with no scale or mirror in any pose, and an angle only in those of boxes.
/// A polygon has no pose at all.
Part baked(const Part& hitbox);

/// What a consumer can take.
struct Limits {
    int max_vertices = 0;  ///< of a convex piece; with 0 a polygon stays whole, unless it has holes
    double weld = 0;       ///< it cannot tell apart vertices this close, or one half as close to an edge
    bool capsules = false;
};

/// A hitbox in the plainest shapes. A capsule that cannot stay one is two circles and a rectangle.
struct Pieces {
    std::vector<Disc> circles;
    std::vector<Capsule> capsules;
    std::vector<Ring> polygons;  ///< clockwise on screen
    double lost_area = 0;        ///< in slivers that the consumer would refuse
};

Pieces pieces_of(const Part& hitbox, const Limits& limits);
/// Also honours the job's wish for pieces, and notes any loss.
Pieces pieces_of(ExportData& data, const ExportedFrame& frame, const Part& hitbox, Limits limits);

/// Whether it is a box whose sides run along the axes.
bool is_upright_box(const Part& hitbox);

class UniqueNames {
public:
    /// The name as valid UTF-8, with a number after it if it was claimed before.
    std::string claim(const std::string& name);

private:
    std::set<std::string> taken_;
};

/// Enough places for everything on the lattice to be exact.
std::string decimal(double value);

/// "x, y, x, y", or with brackets around each point.
std::string coordinates(std::span<const Vec2> points, const char* open = "", const char* close = "");

/// What `write` makes of each item, with commas between.
template <class Items, class Write>
std::string listed(const Items& items, Write write) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "" : ", ").append(write(item));
    return text;
}

/// In double quotes. `pattern` prints the code of a control character, or of one of `special`.
std::string quoted(std::string_view text, const char* pattern, std::string_view special = "");

}  // namespace hitlab::exporting
