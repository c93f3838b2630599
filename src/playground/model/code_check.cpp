#include "playground/model/code_check.hpp"

#include "core/text/format.hpp"
#include "io/checking/case_scene.hpp"
#include "io/checking/code_text.hpp"
#include "io/checking/lines.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

using namespace checking;

constexpr double typing_pause_ms = 200;

GameShape plain_shape(Kind kind) {
    switch (kind) {
        case Kind::point: return {kind, {{0, 0}}};
        case Kind::segment: return {kind, {{-3, 2}, {3, -1}}};
        case Kind::circle: return {kind, {{0, 0}}, {3, 0}};
        case Kind::rect: return {kind, {{-2, -2}}, {5, 4}};
        case Kind::turned_rect: return {kind, {{0, 0}}, {6, 3}, 0.5};
        case Kind::capsule: return {kind, {{-2, 1}, {2, -1}}, {1, 0}};
        case Kind::ellipse: return {kind, {{0, 0}}, {4, 2}};
        case Kind::triangle: return {kind, {{-3, 2}, {0, -3}, {3, 2}}};
        case Kind::convex: return {kind, {{-3, 1}, {-2, -2}, {2, -3}, {3, 1}, {0, 3}}};
        case Kind::polygon: break;
    }
    return {kind, {{-3, -3}, {0, -1}, {3, -3}, {3, 3}, {-3, 3}}};
}

Case plain_case(const Settings& settings) {
    const bool swept = settings.query == Query::sweep;
    return {moved(plain_shape(settings.pair[0]), {4, 4}),
            moved(plain_shape(settings.pair[1]), swept ? Vec2{14, 7} : Vec2{8, 6}), swept ? Vec2{-9, -2} : Vec2{}};
}

bool is_blank(const Check& check) {
    return trimmed(check.source.code).empty() || check.source.code == stub_for(check.settings);
}

/// Whether they are the same but for the rounding of a trip over the stage.
bool alike(const Case& one, const Case& other) { return rounded(one, 1e6) == rounded(other, 1e6); }

}  // namespace

void CodeCheck::open() {
    const Check check{{}, {runs_commands() ? "" : std::string(example_code())}};
    // The example's fault is on the stage from the start, so that a mere look leaves nothing on the shelf.
    const Case at_corner{{Kind::circle, {{0, 0}}, {4, 0}}, {Kind::rect, {{3, 3}}, {1, 1}}};
    if (!app_.open(check_scene(check, at_corner))) allowed_.insert(app_.history().current().document);
}

void CodeCheck::write(const Source& source) {
    leads_stage_ = true;
    app_.edit("Code", [&](Scene& scene) { scene.check->source = source; });
}

void CodeCheck::choose(const Settings& settings) {
    const Check before = *app_.scene().check;
    const bool other_question = settings.pair != before.settings.pair || settings.query != before.settings.query;
    const auto change = [&](Scene& scene) {
        scene.check->settings = settings;
        scene.detection.touching = settings.touching.value_or(Touching::miss);
        if (!other_question) return;
        if (scene.title == title_for(before.settings)) scene.title = title_for(settings);
        const bool ours = before.source.code == example_code() || (is_blank(before) && !before.source.code.empty());
        if (ours) scene.check->source = {stub_for(settings)};
        stage_case(scene, plain_case(settings));
    };
    leads_stage_ = true;
    if (!app_.edit("Code", change, other_question ? Origins(2) : Origins{}) || !other_question) return;
    app_.frame(whole_area(app_.scene()));
}

void CodeCheck::run() {
    follow_scene();
    // The first run of a link leaves its case on the stage, which is what its sender meant to show.
    leads_stage_ = runs_commands() || allowed_.contains(document_);
    allowed_.insert(document_);
    running_command_ = command;
    examined_.reset();
}

void CodeCheck::put_on_stage(const Case& asked, const std::string& action) {
    if (app_.edit(
            action, [&](Scene& scene) { stage_case(scene, asked); }, Origins(2)))
        app_.frame(whole_area(app_.scene()));
}

void CodeCheck::show_fault(std::size_t index) { put_on_stage(report_->faults[index].asked, "Show a fault"); }

void CodeCheck::reset_stage() { put_on_stage(plain_case(app_.scene().check->settings), "Reset the shapes"); }

void CodeCheck::adapt() { examiner_->adapt(report_->convention->names); }

std::string CodeCheck::test_for(std::size_t fault) const {
    const auto& [settings, source] = *examined_;
    const Fault& found = report_->faults[fault];
    if (!runs_commands()) return unit_test(found, settings, source.adapter.empty() ? guessed_adapter : source.adapter);
    return fmt::format("# The right answer is {}\necho '{}' | ({})\n", js_text(found.want, settings.query),
                       case_json(found.asked, settings.query), source.code);
}

/// What is to be run, if anything is.
std::optional<Check> CodeCheck::wanted() const {
    std::optional<Check> check = app_.scene().check;
    if (!check || examiner_ == nullptr || !allowed_.contains(app_.history().current().document)) return {};
    if (runs_commands()) check->source = {running_command_};
    return is_blank(*check) ? std::nullopt : check;
}

CodeCheck::Status CodeCheck::status() const {
    const std::optional<Check>& check = app_.scene().check;
    if (!examined_) return check && !runs_commands() && !allowed_.contains(document_) ? Status::held : Status::empty;
    return due_ || (job_.running() && request_.task == Task::check) ? Status::checking : Status::done;
}

const Result<Case>& CodeCheck::staged() const {
    if (std::exchange(staged_version_, app_.version()) != app_.version()) {
        staged_ = app_.scene().check ? staged_case(app_.scene()) : Error{"There is no check."};
    }
    return staged_;
}

std::optional<std::size_t> CodeCheck::shown_fault() const {
    for (std::size_t i = 0; report_ && staged() && i < report_->faults.size(); ++i) {
        if (alike(report_->faults[i].asked, *staged())) return i;
    }
    return {};
}

std::string CodeCheck::verdict() const {
    if (!examined_)
        return status() == Status::held ? "Not run yet" : runs_commands() ? "No command yet" : "No function yet";
    if (mishap_) return "Stopped";
    if (!report_) return "Checking…";
    if (report_->faults.empty()) return "No fault found";
    if (report_->convention && report_->convention->explains_all) return "Another convention";
    return report_->faults.size() == 1 ? "Wrong" : fmt::format("Wrong in {} ways", report_->faults.size());
}

void CodeCheck::follow_scene() {
    const Scene& scene = app_.scene();
    const std::uint32_t document = app_.history().current().document;
    if (std::exchange(document_, document) != document) {
        if (scene.check && scene.check->source == Source{}) allowed_.insert(document);
        running_command_.clear();
        leads_stage_ = false;
        examined_.reset();
        mishap_.reset();
    }

    std::optional<Check> check = wanted();
    if (check && check == examined_) return;
    if (!check || !examined_ || check->settings != examined_->settings) {
        report_.reset();
        mishap_.reset();
        live_.reset();
        map_.reset();
        led_to_.reset();
    }
    due_ = check ? std::optional<Deadline>(examined_ ? typing_pause_ms : 0) : std::nullopt;
    examined_ = std::move(check);
    job_ = {};
    live_stale_ = true;
    map_state_ = MapState::stale;
}

void CodeCheck::take(ExamResult result) {
    if (result.mishap && request_.task == Task::map && !result.mishap->asked) {
        // The map asks three times as much as the check, and the verdict stands without it.
        app_.notify("There is no error map. " + result.mishap->message, Severity::warning);
        map_.reset();
        map_state_ = MapState::given_up;
    } else if (result.mishap) {
        mishap_ = std::move(result.mishap);
        if (!result.log.empty()) mishap_->message += "\n" + std::string(trimmed(result.log));
        if (request_.task == Task::check) report_.reset();
        if (request_.task == Task::check && mishap_->asked && leads_stage_) put_on_stage(*mishap_->asked, "Code");
        live_.reset();
        map_.reset();
        led_to_.reset();
    } else if (request_.task == Task::answer) {
        const Settings& settings = request_.settings;
        const Truth truth(request_.asked, settings.query);
        const Ruling ruling = truth.judge(result.answer, settings.touching);
        const Touching rule =
            settings.touching.value_or(result.answer.hit && !ruling.flaw ? Touching::hit : Touching::miss);
        live_ = {request_.asked, settings.query, result.answer, truth.answer(rule), ruling, std::move(result.log)};
        live_stale_ = false;
    } else if (request_.task == Task::map) {
        map_ = std::make_shared<const Map>(
            Map{std::move(result.map), request_.asked, request_.settings.query, request_origin_});
        map_state_ = MapState::fresh;
    } else {
        mishap_.reset();
        report_ = std::move(result.report);
        // A case that the user has dragged stays for as long as the fault does.
        const std::optional<Case> first =
            report_->faults.empty() ? std::nullopt : std::optional(report_->faults[0].asked);
        if (std::exchange(led_to_, first) != first && first && leads_stage_ && !shown_fault())
            put_on_stage(*first, "Code");
    }
    if (request_.task == Task::check) leads_stage_ = false;
}

/// Moving b about on the map changes nothing in it.
bool CodeCheck::map_serves() const {
    if (!map_ || map_state_ != MapState::fresh) return map_state_ == MapState::given_up;
    const Vec2 by = app_.scene().bodies[1].pose.position - map_->origin;
    return contains(map_->map.moves, by) && alike(map_->asked, {staged()->a, moved(staged()->b, -by), staged()->move});
}

void CodeCheck::start(Task task) {
    // Should the code take the whole tab down, it and the scene are on the shelf.
    if (task == Task::check) app_.flush();
    request_ = {examined_->settings, task, task == Task::check ? Case{} : *staged()};
    if (task == Task::map) request_origin_ = app_.scene().bodies[1].pose.position;
    job_ = {};
    job_ = examiner_->examine(request_, examined_->source);
}

void CodeCheck::start_what_is_due() {
    if (due_) {
        if (due_->passed()) start(Task::check);
        if (job_.running()) due_.reset();
        return;
    }
    if (!staged()) live_.reset();
    if (!examined_ || mishap_ || !staged() || (job_.running() && request_.task != Task::map)) return;
    if (live_stale_ || !live_ || live_->asked != *staged()) return start(Task::answer);
    const View& view = app_.scene().view;
    if (!job_.running() && !map_serves() && (view.error_map || view.panel == Panel::compare)) start(Task::map);
}

void CodeCheck::update() {
    follow_scene();
    if (job_.failed()) {
        job_ = {};
        take({Mishap{"The check could not be run: memory is short, or its script could not be loaded."}});
    }
    if (std::optional<ExamResult> result = job_.take()) take(std::move(*result));
    follow_scene();
    start_what_is_due();
}

}  // namespace hitlab
