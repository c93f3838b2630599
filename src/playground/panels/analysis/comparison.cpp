#include "playground/panels/analysis/comparison.hpp"

#include "core/methods/method.hpp"
#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/analysis/signs.hpp"
#include "playground/panels/inspector/settings.hpp"

namespace hitlab::ui {
namespace {

/// A row of the table, cut up.
struct Cells {
    Aabb mode, now, false_hits, misses, cost;

    explicit Cells(Aabb line) {
        line = {line.min + Vec2{7, 0}, line.max - Vec2{7, 0}};
        const double unit = line.size().x / 100;
        mode = cut_left(line, 27 * unit);
        now = cut_left(line, 23 * unit);
        false_hits = cut_left(line, 17 * unit);
        misses = cut_left(line, 18 * unit);
        cost = line;
    }
};

/// The three shares, end to end.
void draw_shares(Aabb bar, const VerdictCounts& counts) {
    const double unit = bar.size().x / static_cast<double>(std::max<std::int64_t>(counts.total(), 1));
    fill_box(cut_left(bar, static_cast<double>(counts.true_hits) * unit), faded(colors::true_hit, 0.25));
    fill_box(cut_left(bar, static_cast<double>(counts.false_hits) * unit), colors::false_hit);
    fill_box(cut_left(bar, static_cast<double>(counts.misses) * unit), colors::miss);
}

/// For a mode that has nothing of its own to work with on this pair, what it comes to.
std::string_view idle_remark(Mode mode, const SelectedPair& pair) {
    if (method_of(mode).reads_probes && pair.a.subject.probes.empty()) return "as Point: no probes";
    const bool has_hitbox = pair.a.subject.hitbox != nullptr || pair.b.subject.hitbox != nullptr;
    return method_of(mode).reads_hitboxes && !has_hitbox ? "as Exact: no hitboxes" : "";
}

/// The cases of a check are a few pixels across, which is too few places to count in. They are made about 100.
PairRequest enlarged(PairRequest request) {
    const double size = std::max(length(bounds(request.a.placed()).size()), length(bounds(request.b.placed()).size()));
    const double factor = size > 0 ? 100 / size : 1;
    for (Pose* pose : {&request.a.pose, &request.b.pose}) *pose = {{}, pose->angle, pose->scale * factor, pose->flip};
    return request;
}

}  // namespace

void Comparison::rest() {
    if (busy()) tracker_.request.reset();
    counting_ = {};
    timing_ = {};
}

void Comparison::update(const App& app, const SelectedPair& pair) {
    const ErrorTable table = counting_.take().value_or(ErrorTable{});
    const Costs costs = timing_.take().value_or(Costs{});
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const auto mode = static_cast<std::size_t>(listed_methods()[i].mode);
        if (mode < table.size()) rows_[i] = {rows_[i].now, table[mode], rows_[i].cost, true};
        if (i < costs.size()) rows_[i].cost = coarse_ratio(costs[i], costs[place_in_list({})]);
        // While the run plays, counts are soon replaced. After an edit, old ones could stand for long and mislead.
        if (!rows_[i].counted && !app.playing() && !counting_.young()) rows_[i].counts.reset();
    }
    // While the run turns the bodies, each table is finished before the next is begun.
    const bool may_renew = app.playing() ? !busy() : !counting_.young() && !timing_.young();
    const PairTracker::Change change = tracker_.follow(app, pair, with_mode(pair.detection, Mode::exact), may_renew);
    if (change == PairTracker::Change::pair) {
        rows_.assign(rows_.size(), {});
        verdicts_.expire();
    }
    if (change != PairTracker::Change::none) {
        for (Row& row : rows_) row.counted = false;
        counting_ =
            app.host().jobs().start<count_methods>(app.scene().check ? enlarged(*tracker_.request) : *tracker_.request);
        timing_ = app.host().jobs().start<time_methods>(*tracker_.request);
    }
    verdicts_.when_due(app, [&] {
        const TestedPair tested = pair.tested();
        for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i].now = tested.verdict_in(listed_methods()[i].mode);
        if (pair.can_meet() && pair.present())
            rows_[place_in_list(pair.detection)].now = pair.account->judgement.verdict;
    });
}

bool Comparison::table_row(const ListedMethod* method, const Row& row, bool chosen, std::string_view remark) {
    const std::string name(method != nullptr ? method->name : "Yours");
    const Pressable item =
        pressable(method != nullptr ? "Use " + name : "Your function", {fill_width, ImGui::GetFrameHeight() + 2});
    tooltip(method != nullptr ? fmt::format("{}: {}. {}", name, method->term, method_of(method->mode).summary)
                              : "Your function");
    if (chosen || item.hovered) fill_box(item.box, chosen ? faded(colors::accent, 0.2) : colors::raised, 6);
    Cells cells({item.box.min, item.box.max - Vec2{0, 4}});
    draw_text(cells.mode, name, colors::text);
    draw_sign(row.now, cut_left(cells.now, 14).center() - Vec2{2, 0}, 4.5);
    draw_small(cells.now, verdict_names[static_cast<std::size_t>(row.now)], color_of(row.now));
    if (!remark.empty()) {
        draw_small(merged(cells.false_hits, cells.cost), remark, colors::faint, 1);
        return item.pressed;
    }
    if (method != nullptr) draw_small(cells.cost, row.cost.empty() ? "…" : row.cost, colors::muted, 1);

    std::string spoken = name + ": " + std::string(verdict_names[static_cast<std::size_t>(row.now)]);
    if (row.counts) {
        const auto share = [&](const Aabb& cell, std::int64_t count, Color color) {
            draw_small(cell, percent(count, row.counts->total()), count > 0 ? color : colors::faint, 1);
        };
        share(cells.false_hits, row.counts->false_hits, colors::false_hit);
        share(cells.misses, row.counts->misses, colors::miss);
        draw_shares({{cells.mode.min.x, item.box.max.y - 5}, {cells.cost.max.x, item.box.max.y - 3}}, *row.counts);
        spoken += ", " + grouped(row.counts->false_hits) + " false hits, " + grouped(row.counts->misses) + " misses";
    } else {
        draw_small(merged(cells.false_hits, cells.misses), row.counted ? "too large" : "…", colors::faint, 1);
    }
    list_widget(spoken + (row.cost.empty() ? "" : ", costs " + row.cost), item.box);
    return item.pressed;
}

void Comparison::table(Ui& ui, const SelectedPair& pair) const {
    App& app = ui.app;
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    const Cells heads(take_line(22));
    draw_small(heads.mode, "Method", colors::faint);
    draw_small(heads.now, "Now", colors::faint);
    draw_small(heads.false_hits, "False", colors::faint, 1);
    draw_small(heads.misses, "Missed", colors::faint, 1);
    draw_small(heads.cost, "Cost", colors::faint, 1);
    const std::optional<CodeCheck::Live>& live = ui.check.live();
    if (live) {
        Row row{checking::verdict_of(live->ruling, live->said)};
        if (ui.check.map()) row.counts = ui.check.map()->map.counts;
        table_row(nullptr, row, true, {});
    }
    const std::size_t current = place_in_list(app.scene().detection);
    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const ListedMethod& method = listed_methods()[i];
        const std::string_view remark = idle_remark(method.mode, pair);
        if (ui.calm && !remark.empty() && i != current) continue;
        if (table_row(&method, rows_[i], i == current && !live, remark)) pressed = i;
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();

    const std::optional<VerdictCounts>& counts = rows_[place_in_list(pair.detection)].counts;
    const std::string places = counts ? "the " + grouped(counts->total()) : "all the";
    help_text("Shares are of " + places + " places for B where the method or the truth says hit. " +
              "Cost is the time of one test against Exact’s, on this machine; 1× is within a factor of three." +
              (app.scene().check ? " For the methods’ shares, the shapes are scaled to about 100 px." : ""));
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (rows_[i].counts) note_uncertain(rows_[i].counts->uncertain, std::string(method_names()[i]) + ": ");
    }
    if (!pressed) return;
    use_method(app, *pressed);
    app.end_gesture();
}

}  // namespace hitlab::ui
