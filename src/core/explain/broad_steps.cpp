// What a broad phase does, told from the structure that it really built.
#include <algorithm>
#include <memory>

#include "core/explain/wording.hpp"
#include "core/text/format.hpp"

namespace hitlab {
namespace {

using namespace wording;

constexpr std::size_t most_drawn = 1500;
constexpr int most_levels = 6;
/// Listing more pairs than this would take more memory than it is worth.
constexpr std::size_t most_listed_pairs = 1'000'000;

class Narrator {
public:
    Narrator(BroadPhaseKind kind, std::span<const Aabb> boxes, BoxPair pair, const Aabb& view)
        : boxes_(boxes), a_(boxes[pair.a]), b_(boxes[pair.b]), view_(view) {
        const std::unique_ptr<BroadPhase> phase = make_broad_phase(kind);
        found_ = count_meeting_pairs(*phase, boxes);
        tests_ = phase->box_tests();
        regions_ = phase->regions(view, most_drawn);
        if (found_ && *found_ <= most_listed_pairs) pairs_ = meeting_pairs(*phase, boxes).value_or(pairs_);
        count_ = std::ranges::count_if(boxes, [](const Aabb& box) { return !box.empty(); });
        all_pairs_ = count_ * (count_ - 1) / 2;
    }

    std::vector<Slide> tell(BroadPhaseKind kind) {
        Slide& opening = add(fmt::format("Each of {} gets a box; testing every one against every other would take {}.",
                                         counted(count_, "body", "bodies"), counted(all_pairs_, "test", "tests")));
        draw_boxes(opening.diagram, Tone::no);
        switch (chosen_broad_phase(kind, boxes_.size())) {
            case BroadPhaseKind::grid: grid(); break;
            case BroadPhaseKind::sweep: sweep(); break;
            case BroadPhaseKind::tree: tree(); break;
            default: brute(); break;
        }
        verdict();
        return std::move(slides_);
    }

private:
    Slide& add(std::string sentence) { return slides_.emplace_back(Slide{std::move(sentence)}); }

    /// The boxes in view that meet `area`. Gives how many there are, in view or not.
    std::uint64_t draw_boxes(Diagram& diagram, Tone tone, const std::optional<Aabb>& area = {}) const {
        std::uint64_t count = 0;
        std::size_t drawn = 0;
        for (const Aabb& box : boxes_) {
            if (box.empty() || (area && !meet(box, *area))) continue;
            ++count;
            if (meet(box, view_) && ++drawn <= most_drawn) diagram.box(box, tone);
        }
        return count;
    }

    void draw_pair(Diagram& diagram) const {
        diagram.box(a_, Tone::a, Weight::bold);
        diagram.box(b_, Tone::b, Weight::bold);
    }

    /// One slide for each level of the structure that is in view.
    template <class Sentence>
    void levels(Sentence sentence) {
        for (int level = 0; level < most_levels; ++level) {
            Slide slide;
            std::uint64_t count = 0;
            const Region* fullest = nullptr;
            for (const Region& region : regions_) {
                if (region.level != level) continue;
                ++count;
                if (fullest == nullptr || region.count > fullest->count) fullest = &region;
            }
            if (fullest == nullptr) continue;
            for (const Region& region : regions_) {
                const bool node = region.kind == Region::Kind::node;
                if (node && region.level == level - 1) slide.diagram.box(region.box, Tone::faint, Weight::dashed);
                if (region.level != level) continue;
                slide.diagram.shade(region.box, Tone::focus, node ? 0.15 : 0.5 * region.count / (fullest->count + 1.0));
                if (node) slide.diagram.box(region.box, Tone::focus);
            }
            slide.diagram.label(intersection(fullest->box, view_).center(), counted(fullest->count, "box", "boxes"),
                                Tone::focus, {});
            slide.sentence = sentence(level, count, *fullest);
            slides_.push_back(std::move(slide));
        }
    }

    void brute() {
        Slide& slide = add(fmt::format("Brute force builds nothing: A alone is compared with {}, near or far.",
                                       counted(count_ > 0 ? count_ - 1 : 0, "other box", "other boxes")));
        for (const Aabb& box : boxes_.first(std::min(boxes_.size(), most_drawn))) {
            if (!box.empty() && !a_.empty()) slide.diagram.line(a_.center(), box.center(), Tone::faint);
        }
        draw_pair(slide.diagram);
    }

    void grid() {
        levels([](int level, std::uint64_t, const Region& fullest) {
            return fmt::format(
                "{} filed in rows {} px high, which are cut into narrow cells; these are drawn in blocks, "
                "the fuller ones brighter.",
                level == 0 ? "The boxes are" : "Boxes too large for those rows are", num(fullest.box.size().y));
        });
        if (a_.empty()) return;
        Aabb rows;
        for (const Region& cell : regions_) {
            if (cell.level == 0 && meet(cell.box, a_)) rows = merged(rows, cell.box);
        }
        if (rows.empty()) return;
        rows = merged({{a_.min.x, rows.min.y}, {a_.max.x, rows.max.y}}, a_);
        Slide& slide = add("");
        for (const Region& cell : regions_) slide.diagram.shade(cell.box, Tone::faint, 0);
        slide.diagram.box(rows, Tone::focus, Weight::bold);
        slide.diagram.fill();
        const std::uint64_t near = draw_boxes(slide.diagram, Tone::focus, rows);
        draw_pair(slide.diagram);
        slide.sentence =
            fmt::format("Only boxes in A’s row that reach into the cells under it can meet it: {} out of {}.",
                        grouped(near - 1), counted(count_ - 1, "other", "others"));
    }

    void sweep() {
        const bool along_y = !regions_.empty() && regions_.front().level == 1;
        const char* side = along_y ? "top" : "left";
        Slide& sorted = add(
            fmt::format("The boxes are sorted by their {} sides, so that they can be gone through in order.", side));
        const Aabb scene = intersection(sorted_extent(), view_);
        for (const Region& region : regions_) {
            const Vec2 corner = region.box.min;
            sorted.diagram.line(corner, along_y ? Vec2{scene.min.x, corner.y} : Vec2{corner.x, scene.max.y},
                                Tone::faint);
            sorted.diagram.line(corner, along_y ? Vec2{region.box.max.x, corner.y} : Vec2{corner.x, region.box.max.y},
                                Tone::focus, Weight::bold);
            if (regions_.size() <= 30) sorted.diagram.label(corner, std::to_string(region.count + 1), Tone::focus);
        }
        if (a_.empty()) return;
        Aabb band = merged(scene, a_);
        for (const auto end : {&Aabb::min, &Aabb::max}) {
            (along_y ? (band.*end).y : (band.*end).x) = along_y ? (a_.*end).y : (a_.*end).x;
        }
        Slide& slide = add("");
        slide.diagram.box(band, Tone::a, Weight::dashed);
        slide.diagram.fill();
        const std::uint64_t within = draw_boxes(slide.diagram, Tone::focus, band);
        draw_pair(slide.diagram);
        slide.sentence =
            fmt::format("Only boxes that the line crosses together with A can meet it: {} in this band, out of {}.",
                        within - 1, counted(count_ - 1, "other", "others"));
    }

    [[nodiscard]] Aabb sorted_extent() const {
        Aabb all;
        for (const Region& region : regions_) all = merged(all, region.box);
        return all;
    }

    void tree() {
        levels([](int level, std::uint64_t count, const Region& fullest) {
            if (level == 0) return fmt::format("The tree’s root is one box around all {}.", grouped(fullest.count));
            return fmt::format("Each node splits in two: level {} has {} in view, the fullest with {}.", level,
                               counted(count, "node", "nodes"), counted(fullest.count, "box", "boxes"));
        });
        if (a_.empty()) return;
        Slide slide;
        std::uint64_t entered = 0;
        for (const Region& node : regions_) {
            if (!meet(node.box, a_)) continue;
            slide.diagram.box(node.box, Tone::focus);
            ++entered;
        }
        if (entered == 0) return;
        draw_pair(slide.diagram);
        slide.sentence =
            fmt::format("A meets only {} of the {} in view; a node that it misses rules out all that is under it.",
                        entered, counted(regions_.size(), "node", "nodes"));
        slides_.push_back(std::move(slide));
    }

    void verdict() {
        if (!found_) {
            add("There are too many boxes for this broad phase, and it gave up.");
            return;
        }
        const std::uint64_t spared = all_pairs_ - *found_;
        Slide& work = add(fmt::format("In all it compares two boxes {}, against {} for every pair.",
                                      counted(tests_, "time", "times"), grouped(all_pairs_)));
        for (const Region& region : regions_) work.diagram.shade(region.box, Tone::faint, 0.1);

        const bool kept = !a_.empty() && !b_.empty() && meet(a_, b_);
        Slide& result = add(fmt::format(
            "It passes on {} whose boxes meet, and spares the finer test {}; A and B are {}.",
            counted(*found_, "pair", "pairs"), counted(spared, "other", "others"), kept ? "passed on" : "spared"));
        std::size_t drawn = 0;
        for (const auto [a, b] : pairs_) {
            if (!meet(boxes_[a], view_) || ++drawn > most_drawn) continue;
            result.diagram.box(boxes_[a], Tone::yes);
            result.diagram.box(boxes_[b], Tone::yes);
            result.diagram.line(boxes_[a].center(), boxes_[b].center(), Tone::yes, Weight::bold);
        }
        draw_pair(result.diagram);
    }

    std::span<const Aabb> boxes_;
    Aabb a_;
    Aabb b_;
    Aabb view_;
    std::optional<std::size_t> found_;
    std::uint64_t tests_ = 0;
    std::uint64_t count_ = 0;
    std::uint64_t all_pairs_ = 0;
    std::vector<Region> regions_;
    std::vector<BoxPair> pairs_;
    std::vector<Slide> slides_;
};

}  // namespace

Explanation explain_broad_phase(BroadPhaseKind kind, std::span<const Aabb> boxes, BoxPair pair, const Aabb& view) {
    std::vector<Slide> slides = Narrator(kind, boxes, pair, view).tell(kind);
    const std::size_t size = slides.size();
    return {size, [slides = std::move(slides)](std::size_t index) { return slides[index]; }};
}

}  // namespace hitlab
