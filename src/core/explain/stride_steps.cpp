#include "core/explain/stride_steps.hpp"

#include "core/explain/wording.hpp"
#include "core/geometry/hull.hpp"
#include "core/hero/resolver.hpp"

namespace hitlab {
namespace {

std::string way_of(Vec2 move) {
    constexpr double none = 5e-4;
    const std::string across = fmt::format("{} px {}", num(std::abs(move.x)), move.x < 0 ? "left" : "right");
    const std::string down = fmt::format("{} px {}", num(std::abs(move.y)), move.y < 0 ? "up" : "down");
    if (std::abs(move.x) < none) return std::abs(move.y) < none ? "0 px" : down;
    return std::abs(move.y) < none ? across : across + " and " + down;
}

class StrideTeller {
public:
    explicit StrideTeller(const Stride& stride) : stride_(stride) {}

    std::vector<StrideStep> tell() {
        Diagram& first = begin_step(fmt::format("The keys and gravity ask for {}.", way_of(stride_.wanted)), {});
        draw_move(first, {}, stride_.wanted);
        for (std::size_t i = 0; i < std::min(stride_.shifts.size(), most_told_shifts); ++i) {
            const Shift& shift = stride_.shifts[i];
            if (!shift.presses() && shift.kind != Shift::Kind::cleared && shift.from == shift.to) continue;
            Diagram& diagram = begin_step(sentence_of(shift), shift.to);
            if (shift.solid != Shift::no_solid) draw_solid(diagram, shift.solid);
            draw_move(diagram, shift.from, shift.to);
        }
        const std::optional<Misstep> misstep = judge_stride(stride_);
        Diagram& last = begin_step(
            misstep ? verdict_on(*misstep) : "It ends " + way_of(stride_.end) + " from its start. Nothing went wrong.",
            stride_.end);
        if (misstep) {
            if (misstep->solid != Shift::no_solid) draw_solid(last, misstep->solid);
            draw_piece(last, stride_.hero_at(misstep->right_end), Annotation::Kind::ring, Tone::yes, Weight::dashed);
        }
        return std::move(steps_);
    }

private:
    /// Solids are numbered as they are first spoken of.
    std::size_t number_of(std::uint32_t solid) {
        const std::size_t index = std::ranges::find(named_, solid) - named_.begin();
        if (index == named_.size()) named_.push_back(solid);
        return index + 1;
    }

    std::string sentence_of(const Shift& shift) {
        const std::string way = way_of(shift.to - shift.from);
        const std::string tile = shift.solid == Shift::no_solid ? "" : "tile " + std::to_string(number_of(shift.solid));
        const std::string_view facing = facing_names[static_cast<std::size_t>(shift.facing)];
        switch (shift.kind) {
            case Shift::Kind::carried: return "A moving platform takes it " + way + ".";
            case Shift::Kind::freed: return "It starts inside something, and first gets out: " + way + ".";
            case Shift::Kind::moved: return "It moves " + way + " without looking.";
            case Shift::Kind::cleared: return "It tries " + tile + ", and does not overlap it.";
            case Shift::Kind::pushed:
                return fmt::format(
                    "It overlaps {}. {} is {}, so the tile counts as a {}.", tile,
                    resolver_names[stride_.gait.resolver] == "axes" ? "The way back" : "The shortest way out", way,
                    facing);
            case Shift::Kind::swept:
                return shift.presses() ? fmt::format("It sweeps {}, up to {}: a {}.", way, tile, facing)
                                       : "It sweeps " + way + ". Nothing is in the way.";
            case Shift::Kind::stepped: return "The ledge is low enough to step onto: " + way + ".";
            case Shift::Kind::snapped:
                return shift.to.y - shift.from.y > 1e-3 ? "It keeps to the floor, " + way + "."
                                                        : "It stands on " + tile + ".";
        }
        return {};
    }

    std::string verdict_on(const Misstep& misstep) {
        const std::string tile =
            misstep.solid == Shift::no_solid ? "the floor" : "tile " + std::to_string(number_of(misstep.solid));
        std::string cause;
        switch (misstep.kind) {
            case MisstepKind::snag:
                cause =
                    misstep.at_seam
                        ? "It snagged on a seam. That side of " + tile +
                              " lies against another tile, so nothing can reach it; but each tile is tested alone."
                        : "It snagged. It could have walked up " + tile + ", but this resolver takes that for a wall.";
                break;
            case MisstepKind::through:
                cause = "It passed through " + tile +
                        ". Only the end of the move is tested, and that was already beyond it.";
                break;
            case MisstepKind::wrong_side:
                cause = "It came out of " + tile +
                        " on the wrong side. An overlap does not say which side the hero came from.";
                break;
            case MisstepKind::shiver:
                cause = "It shivered down " + tile +
                        " with no key held. Gravity sinks it straight in, and the push takes it out at a slant.";
                break;
            case MisstepKind::left_slope:
                cause =
                    "It left the slope. The ground drops faster than gravity pulls, and nothing keeps the hero on it.";
                break;
        }
        return cause + " The dashed outline is where slide ends.";
    }

    void draw_piece(Diagram& diagram, const ConvexPiece& piece, Annotation::Kind kind, Tone tone, Weight weight) const {
        Ring rim;
        for (const Vec2 corner : piece.core()) {
            for (int angle = 0; angle < (piece.radius > 0 ? 360 : 1); angle += 10)
                rim.push_back(stride_.origin + corner + direction(angle) * piece.radius);
        }
        diagram.annotations.push_back({kind, tone, weight, convex_hull(std::move(rim))});
    }

    void draw_solid(Diagram& diagram, std::uint32_t solid) {
        const ConvexPiece& piece = stride_.solids[solid].piece;
        draw_piece(diagram, piece, Annotation::Kind::area, Tone::focus, Weight::bold);
        diagram.annotations.push_back({.kind = Annotation::Kind::label,
                                       .tone = Tone::focus,
                                       .points = {stride_.origin + box_around(piece).center()},
                                       .text = std::to_string(number_of(solid))});
    }

    void draw_move(Diagram& diagram, Vec2 from, Vec2 to) const {
        if (length(to - from) < 1e-3) return;
        const Vec2 middle = stride_.origin + box_around(stride_.hero).center();
        draw_piece(diagram, stride_.hero_at(from), Annotation::Kind::ring, Tone::faint, Weight::dashed);
        diagram.annotations.push_back({Annotation::Kind::arrow, Tone::no, Weight::bold, {middle + from, middle + to}});
    }

    Diagram& begin_step(std::string sentence, Vec2 hero) {
        constexpr std::size_t most_outlined = 100;
        steps_.push_back({std::move(sentence)});
        Diagram& diagram = steps_.back().diagram;
        for (std::size_t i = 0; i < stride_.solids.size() && stride_.solids.size() <= most_outlined; ++i)
            draw_piece(diagram, stride_.solids[i].piece, Annotation::Kind::ring, Tone::b, Weight::thin);
        draw_piece(diagram, stride_.hero_at(hero), Annotation::Kind::area, Tone::a, Weight::bold);
        return diagram;
    }

    const Stride& stride_;
    std::vector<StrideStep> steps_;
    std::vector<std::uint32_t> named_;
};

}  // namespace

std::vector<StrideStep> explain_stride(const Stride& stride) { return StrideTeller(stride).tell(); }

}  // namespace hitlab
