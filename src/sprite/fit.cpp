#include "sprite/fit.hpp"

#include <algorithm>
#include <optional>

#include "sprite/fit/subject.hpp"

namespace hitlab {

using namespace fitting;

struct Fitter::State {
    Subject subject;
    std::array<std::optional<Fit>, fit_names.size()> fits;
};

Fitter::Fitter(Mask mask, const FitSettings& settings) : state_(new State{Subject(std::move(mask), settings), {}}) {}

Fitter::~Fitter() = default;

const Fit& Fitter::fit(FitKind kind) {
    const Subject& subject = state_->subject;
    // The freer shapes start from the plainer ones.
    const auto find = [&]() -> Part {
        switch (kind) {
            case FitKind::box: return fit_box(subject);
            case FitKind::turned_box: return fit_turned_box(subject, fit(FitKind::box).part);
            case FitKind::circle: return fit_circle(subject, fit(FitKind::box).part);
            case FitKind::capsule: {
                const Part& box = fit(FitKind::turned_box).part;
                return fit_capsule(subject, box, fit(FitKind::circle).part);
            }
            case FitKind::circles: return fit_circles(subject, fit(FitKind::circle).part);
            case FitKind::hull:
                // The true hull has false hits unless the sprite is convex.
                if (subject.settings.bias == Bias::inside) return fit(FitKind::convex).part;
                return {Polygon{subject.hull, {}}, {}};
            case FitKind::convex: return fit_convex(subject, fit(FitKind::box).part, fit(FitKind::turned_box).part);
            case FitKind::polygon: break;
        }
        return fit_polygon(subject, fit(FitKind::convex).part);
    };
    std::optional<Fit>& known = state_->fits[static_cast<std::size_t>(kind)];
    if (!known) {
        const Part part = find();
        known = Fit{part, measure(part, subject.mask)};
    }
    return *known;
}

Mask combined(const Mask& a, const Mask& b, Combine how) {
    Mask both(std::max(a.width(), b.width()), std::max(a.height(), b.height()));
    const auto word_of = [](const Mask& mask, int word, int y) {
        return y < mask.height() && word < mask.words_per_row() ? mask.row(y)[word] : 0;
    };
    for (int y = 0; y < both.height(); ++y) {
        for (int word = 0; word < both.words_per_row(); ++word) {
            const std::uint64_t of_a = word_of(a, word, y);
            const std::uint64_t of_b = word_of(b, word, y);
            both.row(y)[word] = how == Combine::any ? of_a | of_b : of_a & of_b;
        }
    }
    return both;
}

Mask combined(const Sheet& sheet, std::span<const int> frames, const Cutout& cutout, Combine how) {
    Mask all = mask_of(sheet.frames[frames.front()], cutout);
    for (const int frame : frames.subspan(1)) all = combined(all, mask_of(sheet.frames[frame], cutout), how);
    return all;
}

}  // namespace hitlab
