#include "playground/model/app.hpp"

#include <algorithm>

#include "core/scene/hero.hpp"
#include "io/checking/case_scene.hpp"
#include "io/scene/lessons.hpp"
#include "io/scene/link.hpp"
#include "io/system/clock.hpp"
#include "playground/model/my_work.hpp"

namespace hitlab {
namespace {

constexpr std::size_t most_revisions = 500;
/// Long enough that a slider's drag is one update of the address bar and the shelf.
constexpr double rest_seconds = 0.25;
constexpr double replay_budget_ms = 6;

/// The lesson that a source names, by itself or in a link; empty when it names none.
std::string lesson_in(const Scene& scene, std::string_view source) {
    for (const Lesson& lesson : lessons()) {
        if (source.size() > 2048 || source.find(lesson.name) == std::string_view::npos) continue;
        const Result<Scene> original = load_lesson(lesson.name);
        if (original && write_link(*original) == write_link(scene)) return std::string(lesson.name);
    }
    return {};
}

/// Where the handles of one body are what a scene is about, they show from the start.
std::vector<BodyId> first_selection(const Scene& scene) {
    if (scene.view.figure == checking::Query::sweep) return {1};
    return scene.goal && scene.goal->kind == Goal::Kind::hitbox ? std::vector<BodyId>{0} : std::vector<BodyId>{};
}

/// Runs the tick that led to a moment's state, so that it can be shown as its sender saw it. Nothing if it leads
/// elsewhere, as it may once a response has been corrected.
std::optional<Timeline> arrive(Simulation run, const Arrival& arrival, std::uint64_t hash) {
    if (run.restore(arrival.from)) return {};
    Timeline timeline(std::move(run), false);
    timeline.advance(arrival.input);
    if (timeline.simulation().hash() != hash) return {};
    return timeline;
}

}  // namespace

Aabb whole_area(const Scene& scene) { return scene.check ? checking::staged_area(scene) : Aabb{{0, 0}, scene.world}; }

Aabb App::opening_area() const {
    const Simulation& run = simulation();
    const Aabb whole = whole_area(run.scene());
    const std::optional<BodyId> hero = run.scene().check ? std::nullopt : hero_of(run.scene());
    if (!hero) return whole;
    const Aabb body = frame_bounds(run.body(*hero).subject.body);
    const Vec2 room =
        (camera_.viewport.size().x < 500 ? Vec2{16, 16} : Vec2{32, 22}) * std::max({body.size().x, body.size().y, 8.0});
    if (whole.size().x <= 1.5 * room.x && whole.size().y <= 1.5 * room.y) return whole;
    const Vec2 size{std::min(room.x, whole.size().x), std::min(room.y, whole.size().y)};
    const Vec2 corner{std::clamp(body.center().x - size.x / 2, 0.0, whole.max.x - size.x),
                      std::clamp(body.center().y - size.y / 2, 0.0, whole.max.y - size.y)};
    return {corner, corner + size};
}

App::App(Host& host) : host_(host), history_({std::make_shared<const Scene>()}, most_revisions) {
    timeline_.emplace(std::move(*Simulation::start(history_.current().scene, {.watcher = timer_})));
    timer_->set_patience(usual_patience_);
}

std::optional<Error> App::load(std::string_view source) {
    Warnings warnings;
    Result<Scene> scene = read_source(source, warnings);
    if (!scene) {
        notify(scene.error().message, Severity::error);
        return scene.error();
    }
    Provenance provenance{lesson_in(*scene, source)};
    return open(std::move(*scene), warnings, std::move(provenance));
}

std::optional<Error> App::open(Scene scene, const Warnings& warnings, Provenance provenance) {
    // A link must not hang the tab on the strength of the patience that was shown to another scene.
    timer_->set_patience(usual_patience_);
    return open_patiently(std::move(scene), warnings, std::move(provenance));
}

std::optional<Error> App::open_patiently(Scene scene, const Warnings& warnings, Provenance provenance) {
    flush();  // so that Back returns to the last edit
    auto document = std::make_shared<const Scene>(std::move(scene));
    std::shared_ptr<const Situation> before = situation();
    if (auto error = begin_run(document)) {
        if (timer_->gave_up()) {
            stall_on("Opening that scene", [=, this] { open_patiently(*document, warnings, provenance); });
        } else {
            notify(error->message, Severity::error);
        }
        return error;
    }
    host_.messages().clear();
    if (const std::optional<Error>& failure = host_.shelf().failure()) {
        notify(failure->message, Severity::error);
    } else if (history_.current().own && provenance.key.empty()) {
        const bool kept = host_.shelf().lasts() && host_.shelf().find(shelf_key()) != nullptr;
        notify(kept ? "The scene that you were editing is in My work. Undo also brings it back."
                    : "Undo brings back the scene that you were editing.");
    }
    retired_.push_back(history_.current().scene);
    leave_in(std::move(before));

    Revision revision{document, document, ++documents_, std::move(provenance.lesson), !provenance.key.empty()};
    shelf_keys_[documents_] = std::move(provenance.key);
    std::exchange(blank_, false) ? history_.replace(std::move(revision)) : history_.push(std::move(revision));
    for (const std::string& warning : warnings) notify(warning, Severity::warning);
    changed(Change::opened);
    return {};
}

/// Starts at the scene's moment if it has one, and otherwise at tick 0.
std::optional<Error> App::begin_run(const std::shared_ptr<const Scene>& scene) {
    Result<Simulation> run = Simulation::start(scene, {.watcher = timer_});
    if (!run) return run.error();
    Moment moment = scene->moment.value_or(Moment{});
    if (scene->check)
        moment = {.selection = moment.selection, .camera = moment.camera, .topic = moment.topic, .step = moment.step};
    std::optional<Timeline> timeline;
    if (moment.state) {
        const std::optional<Simulation> fresh = moment.arrival ? std::optional(*run) : std::nullopt;
        if (auto error = run->restore(*moment.state)) return error;
        if (fresh && moment.arrival) timeline = arrive(*fresh, *moment.arrival, run->hash());
    }
    timeline_ = timeline ? std::move(*timeline) : Timeline(std::move(*run), !moment.state);
    if (!moment.state && moment.tick > 0) timeline_->seek(moment.tick);
    if (scene->moment) pause();

    search_.reset();
    selection_ = scene->moment ? moment.selection : first_selection(*scene);
    pair_.reset();
    input_ = {moment.pointer};
    pointer_parked_ = moment.pointer.has_value();
    framed_ = moment.camera.value_or(opening_area());
    examined_.reset();
    bookmark_ = {moment.topic, moment.step};
    pace_ = 1;
    return {};
}

std::string App::fragment() const {
    const Revision& now = history_.current();
    return now.lesson.empty() || now.own || now.view_changed ? write_link(scene()) : "#lesson=" + now.lesson;
}

std::string App::shelf_key() const {
    const auto found = shelf_keys_.find(history_.current().document);
    return found == shelf_keys_.end() ? "" : found->second;
}

void App::changed(Change change) {
    trim_history();
    hero_ = scene().check ? std::nullopt : hero_of(scene());
    const auto has_tiles = [](const Body& body) { return std::holds_alternative<Tiles>(body.shape); };
    is_level_ = hero_ || (!scene().check && std::ranges::any_of(scene().bodies, has_tiles));
    std::erase_if(selection_, [&](BodyId id) { return id >= simulation().body_count(); });
    ran();
    unsaved_for_ = 0;
    if (change == Change::opened) remember(change);
}

void App::remember(Change change) {
    unsaved_for_.reset();
    // A lesson whose edits have all been undone leaves its last version on the shelf.
    const bool own = history_.current().own;
    if (std::exchange(unshelved_, false) && own) {
        shelf_keys_[history_.current().document] = host_.shelf().put(shelved(simulation()), shelf_key());
    }
    host_.remember(fragment(), own ? shelf_key() : "", change);
}

void App::flush() {
    if (unsaved_for_) remember(Change::edited);
}

void App::update(double seconds) {
    retired_.clear();
    host_.messages().update(seconds);

    if (unsaved_for_ && (*unsaved_for_ += seconds) > rest_seconds) flush();
    run_due_ticks(seconds);
    const Deadline deadline(replay_budget_ms);
    replay_behind_ = !replay_.follow(*timeline_, [&] { return !deadline.passed(); });
}

bool App::busy() const {
    return (playing() && !held_) || timeline_->seeking() || replay_behind_ || unsaved_for_ || host_.messages().fading();
}

}  // namespace hitlab
