// The part of App that changes the document, and takes changes back.

#include "hitlab/scene_file.hpp"
#include "playground/model/app.hpp"
#include "playground/model/identities.hpp"

namespace hitlab {
namespace {

/// Each revision holds a whole scene, so large scenes get a shorter history.
constexpr std::size_t most_bodies_kept = 500'000;
/// Of the runs that undo and redo bring back. A step whose run has had to go starts from tick 0.
constexpr std::size_t most_run_bytes = std::size_t{256} << 20;

/// Undo leaves the panel and the overlays as the user has them now.
std::shared_ptr<const Scene> shown_as(Scene scene, View view) {
    view.hint = std::move(scene.view.hint);
    view.pair = scene.view.pair;
    view.controls = std::move(scene.view.controls);
    view.figure = scene.view.figure;
    scene.view = std::move(view);
    return std::make_shared<const Scene>(std::move(scene));
}

/// Dragging and reshaping the shapes of a figure is how it is read, and is no work to be kept.
bool only_plays_with(const Scene& figure, Scene after) {
    if (!figure.view.figure || figure.bodies.size() != after.bodies.size()) return false;
    for (std::size_t i = 0; i < after.bodies.size(); ++i) {
        Body& body = after.bodies[i];
        std::tie(body.pose, body.velocity) = std::tie(figure.bodies[i].pose, figure.bodies[i].velocity);
        if (body.shape.index() == figure.bodies[i].shape.index()) body.shape = figure.bodies[i].shape;
    }
    return after == figure;
}

/// What was shared or handed in was the scene as it stood.
void forget_claims(Scene& edited) {
    edited.moment.reset();
    if (edited.goal) edited.goal->handed_in = false;
}

}  // namespace

std::shared_ptr<const Situation> App::situation() const {
    return std::make_shared<const Situation>(Situation{*timeline_, selection_, pair_});
}

void App::leave_in(std::shared_ptr<const Situation> situation) {
    Revision revision = history_.current();
    revision.left_in = std::move(situation);
    history_.replace(std::move(revision));
}

/// `amend` brings the run under the scene, which is the present one when only the run changes.
bool App::take_step(const std::string& action, std::shared_ptr<const Scene> scene,
                    const std::function<std::optional<Error>()>& amend) {
    const bool continues = history_.continues(action);
    const bool edits = scene != history_.current().scene;
    std::optional<Error> error = edits ? check_limits(*scene, this->scene()) : std::nullopt;
    std::shared_ptr<const Situation> before = continues || error ? nullptr : situation();
    const std::uint64_t edition = simulation().edition();
    const bool tried = !error;
    if (tried) error = amend();
    if (error && tried && simulation().cancelled()) {
        stall_on("That change", [this] { notify("Now make the change again."); });
    } else if (error) {
        notify(error->message, Severity::warning);
    }
    if (error) return false;
    if (before) leave_in(std::move(before));

    Revision revision = history_.current();
    const bool plays = edits && revision.scene->view.figure && only_plays_with(*revision.scene, *scene);
    retired_.push_back(std::exchange(revision.scene, std::move(scene)));
    revision.own |= edits && !plays;
    revision.view_changed |= plays;
    revision.same_run = edits && simulation().edition() == edition && (!continues || revision.same_run);
    revision.left_in = nullptr;
    history_.edit(std::move(revision), action);
    unshelved_ |= edits;
    search_.reset();
    changed(Change::edited);
    return true;
}

bool App::edit(const std::string& action, const std::function<void(Scene&)>& change, const Origins& origins) {
    const std::shared_ptr<const Scene> before = history_.current().scene;
    auto edited = std::make_shared<Scene>(*before);
    change(*edited);
    if (origins.empty() && *edited == *before) return true;
    forget_claims(*edited);
    Warnings warnings;
    const std::optional<Error> refusal = keep_identities(*before, *edited, origins, warnings);
    if (refusal) notify(refusal->message, Severity::warning);

    const auto amend = [&] {
        std::optional<Error> error = timeline_->amend(edited, origins);
        if (error) return error;
        const Renumbering renumbered(*before, *edited, origins);
        std::erase_if(selection_, [&](BodyId id) { return !renumbered(id); });
        for (BodyId& id : selection_) id = renumbered(id).value_or(id);
        if (pair_) pair_ = renumbered(*pair_);
        for (const std::string& warning : warnings) notify(warning, Severity::warning);
        return error;
    };
    return !refusal && take_step(action, edited, amend);
}

void App::edit_start(const std::string& action, BodyId id, const std::function<void(Body&)>& change, const Pose& pose,
                     Motion motion) {
    auto edited = std::make_shared<Scene>(scene());
    change(edited->bodies[id]);
    if (*edited == scene()) return place(action, id, pose, motion);
    forget_claims(*edited);
    // Before anything has happened, the start is all that there is.
    const bool at_start = simulation().tick() == 0 && timeline_->pristine();
    take_step(action, edited,
              [&] { return at_start ? timeline_->amend(edited) : timeline_->amend_start(edited, id, pose, motion); });
}

void App::place(const std::string& action, BodyId id, const Pose& pose, Motion motion) {
    const BodyView view = simulation().body(id);
    if (pose == view.subject.body.pose && motion.velocity == view.motion.velocity && motion.spin == view.motion.spin)
        return;
    take_step(action, history_.current().scene,
              [&] { return timeline_->place(id, pose, motion) ? std::nullopt : std::optional(Error{"cancelled"}); });
}

/// With one that differs only in its view.
void App::replace_scene(std::shared_ptr<const Scene> scene) {
    Revision revision = history_.current();
    View view = scene->view;
    view.panel = revision.scene->view.panel;
    revision.view_changed |= view != revision.scene->view;
    revision.left_in = nullptr;
    retired_.push_back(std::exchange(revision.scene, std::move(scene)));
    history_.replace(std::move(revision));
}

void App::show(const std::function<void(View&)>& change) {
    View view = scene().view;
    change(view);
    if (view == scene().view) return;
    auto shown = std::make_shared<Scene>(scene());
    shown->view = std::move(view);
    if (timeline_->amend(shown)) return;
    replace_scene(std::move(shown));
    changed(Change::edited);
}

void App::undo() {
    if (const Revision* target = history_.earlier())
        go_to(*target, history_.current().same_run, &History<Revision>::back);
}

void App::redo() {
    if (const Revision* target = history_.later()) go_to(*target, target->same_run, &History<Revision>::forward);
}

void App::go_to(const Revision& target, bool same_run, void (History<Revision>::*move)()) {
    const Revision& now = history_.current();
    const bool same_document = target.document == now.document;
    // The shelf must not miss the last edit of a document that is being left, or that is no longer the user's own.
    if (!same_document || !target.own) flush();
    const auto scene = same_document ? shown_as(*target.scene, now.scene->view) : target.scene;
    const bool edits = same_document && *scene != *now.scene;
    std::shared_ptr<const Situation> before = same_run ? nullptr : situation();

    std::optional<Error> error;
    if (same_run) {
        error = timeline_->amend(scene);
    } else if (const Situation* left = target.left_in.get()) {
        use(left->timeline);
        error = timeline_->amend(scene);
        selection_ = left->selection;
        pair_ = left->pair;
    } else {
        error = begin_run(scene);
        if (!error) notify("The run from so many steps back was too large to keep, so it starts again.");
    }
    if (error) return notify(error->message, Severity::error);

    if (!same_document) {
        bookmark_ = {};
        pointer_parked_ = false;
    }
    if (!same_document || (framed_ && whole_area(*scene) != whole_area(*now.scene))) framed_ = whole_area(*scene);
    leave_in(std::move(before));
    (history_.*move)();
    replace_scene(scene);
    unshelved_ |= edits;
    changed(same_document ? Change::edited : Change::opened);
}

void App::trim_history() {
    history_.keep_while([bodies = scene().bodies.size(), this](const Revision& old) mutable {
        return (bodies += old.scene->bodies.size()) <= most_bodies_kept || &old == history_.earlier();
    });
    history_.outwards([bytes = std::size_t{0}, this](Revision& other) mutable {
        if (other.left_in == nullptr) return;
        const Timeline& timeline = other.left_in->timeline;
        bytes += timeline.memory_bytes() + timeline.simulation().memory_bytes();
        if (bytes > most_run_bytes && &other != history_.earlier() && &other != history_.later())
            other.left_in = nullptr;
    });
}

}  // namespace hitlab
