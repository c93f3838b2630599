#include "playground/panels/analysis/live_view.hpp"

#include <algorithm>

#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/analysis/signs.hpp"

namespace hitlab::ui {
namespace {

constexpr double line_height = 21;
constexpr double mark_width = 22;

struct Spot {
    Vec2 corner;
    bool brief = false;
};

}  // namespace

void LiveView::update(const App& app, const std::optional<SelectedPair>& pair) {
    if (!pair || !pair->present() || !pair->can_meet()) {
        test_.reset();
        refresh_.expire();
        return;
    }
    if (std::exchange(document_, app.history().current().document) != app.history().current().document)
        corner_ = {0, 1};
    refresh_.when_due(app, [&] {
        const std::optional<book::Exercise> figure = figure_of(app, *pair);
        LiveTest test = figure ? book::card_of(*figure) : pair->tested().card(app.scene().view.region);
        const book::Blunder blunder =
            figure && app.scene().view.has(Control::mistake) ? book::blunder_of(*figure) : book::Blunder{};
        if (blunder.wrong) std::ranges::copy(blunder.diagram.annotations, std::back_inserter(test.diagram.annotations));
        if (!test_ || test_->title != test.title) widest_ = most_lines_ = 0;
        most_lines_ = std::max(most_lines_, static_cast<int>(test.lines.size()));
        test_ = std::move(test);
    });
}

double LiveView::width(bool brief) const {
    const double title = text_width(test_->title) + text_width(test_->verdict_name()) + 48;
    if (brief) return title;
    const FontScope small(Font::small);
    widest_ = std::max({widest_, title, 216.0});
    for (const LiveTest::Line& line : test_->lines) {
        widest_ = std::max(widest_, mark_width + text_width(line.claim) + text_width(line.numbers) + 18);
    }
    return widest_;
}

void LiveView::heading(double width) const {
    Aabb line = take_line(24, width);
    const Color color = color_of(test_->verdict);
    const FontScope bold(Font::caption);
    Aabb pill = cut_right(line, text_width(test_->verdict_name()) + 34);
    fill_box(pill, faded(color, test_->verdict == Verdict::no_hit ? 0.1 : 0.2), 12);
    draw_sign(test_->verdict, cut_left(pill, 24).center() + Vec2{1, 0});
    draw_text(pill, test_->verdict_name(), color);
    draw_text(line, test_->title, colors::text);
}

void LiveView::lines(double width, double rows) const {
    Aabb all = take_line(line_height * rows, width);
    const FontScope small(Font::small);
    for (const LiveTest::Line& line : test_->lines) {
        Aabb row = cut_top(all, line_height);
        const Vec2 mark = cut_left(row, mark_width).center() - Vec2{3, 0};
        const bool fails = line.holds == false;
        if (line.holds) {
            draw_icon(*ImGui::GetWindowDrawList(), fails ? Icon::close : Icon::check, mark,
                      fails ? colors::stark : colors::true_hit);
        }
        draw_text(cut_left(row, text_width(line.claim) + 8), line.claim, fails ? colors::text : colors::muted);
        draw_text(row, line.numbers, colors::text, 1);
    }
}

void LiveView::lines() const {
    if (!test_) return help_text("Bring the two shapes onto the stage, and the test’s numbers show here.");
    heading(0);
    lines(0, most_lines_);
}

Aabb LiveView::card(const Aabb& room, bool brief, std::span<const Aabb> subjects) {
    const auto size_of = [&](bool only_verdict) {
        const double rows = line_height * static_cast<double>(test_->lines.size());
        return Vec2{std::min(width(only_verdict) + 24, room.size().x), only_verdict ? 32 : 48 + rows};
    };
    const auto anchor_of = [&](Vec2 corner) {
        return room.min + Vec2{room.size().x * corner.x, room.size().y * corner.y};
    };
    const auto covered = [&](const Spot& spot) {
        const Vec2 size = size_of(spot.brief);
        const Vec2 corner = anchor_of(spot.corner) - Vec2{size.x * spot.corner.x, size.y * spot.corner.y};
        return std::ranges::count_if(subjects, [&](const Aabb& subject) {
            return meet(subject, {corner, corner + size});
        });
    };
    // It stays where it is for as long as that is free, and would rather move than say less.
    std::vector<Spot> spots;
    for (const bool only_verdict : {brief, true}) {
        for (const Vec2 corner : {corner_, Vec2{0, 1}, Vec2{1, 1}, Vec2{0, 0}, Vec2{1, 0}})
            spots.push_back({corner, only_verdict});
    }
    const Spot spot = *std::ranges::min_element(spots, {}, covered);
    corner_ = spot.corner;

    const double inner = size_of(spot.brief).x - 24;
    const Card card("test", anchor_of(corner_), {corner_, inner + 24, {12, spot.brief ? 4.0 : 9.0}, false});
    heading(inner);
    if (!spot.brief) lines(inner, static_cast<double>(test_->lines.size()));
    list_widget("The test's card", card.box());
    return card.box();
}

}  // namespace hitlab::ui
