#include "playground/model/goal_watch.hpp"

#include <utility>

#include "hitlab/scene_file.hpp"
#include "io/scene/link.hpp"
#include "io/scene/task.hpp"
#include "playground/model/hero_commands.hpp"

namespace hitlab {
namespace {

Standing verify_text(const std::string& text, const Drafting<Standing>& progress) {
    Warnings warnings;
    const Result<Scene> scene = read_scene(text, warnings);
    const Result<Standing> standing =
        scene ? verify_goal(*scene, [&](double share) { return progress(share, {}); }) : scene.error();
    return standing ? *standing : Standing{false, "It cannot be verified: " + standing.error().message + "."};
}

/// The scene, such that it does by itself what the user has done in the run.
Scene attempt_of(const App& app) {
    Scene scene = app.scene();
    const Goal::Kind kind = app.scene().goal.value_or(Goal{}).kind;
    scene.moment = Moment{};
    if (takes_a_run(kind)) {
        scene.moment->tick = app.simulation().tick();
        if (app.hero()) scene.input = played_keys(app).value_or(scene.input);
    } else if (kind <= Goal::Kind::mistake) {
        for (const BodyId id : {0, 1}) {
            const BodyView view = app.simulation().body(id);
            scene.bodies[id].pose = view.subject.body.pose;
            scene.bodies[id].velocity = view.motion.velocity;
        }
    }
    return scene;
}

}  // namespace

void GoalWatch::follow_scene() {
    const Revision& now = app_.history().current();
    if (now.scene == scene_) return;
    const bool reopened = std::exchange(opened_, now.opened) != now.opened;
    if (reopened) set_task_ = now.opened ? task_code(*now.opened) : "";
    scene_ = now.scene;
    edited_ = true;
    const std::string task = task_code(*scene_);
    const bool handed_in = scene_->goal && scene_->goal->handed_in;
    if (!reopened && task == task_ && handed_in == handed_in_) return;
    task_ = task;
    handed_in_ = handed_in;
    seemed_met_ = false;
    job_ = {};
    answer_.reset();
    status_.clear();
    if (handed_in && scene_->goal->kind != Goal::Kind::function) verify(*scene_);
}

void GoalWatch::verify(Scene attempt) {
    edited_ = false;
    attempt_ = std::move(attempt);
    job_ = app_.host().jobs().start<verify_text>(write_scene(attempt_));
}

void GoalWatch::accept(Scene attempt) {
    const bool is_news = !answer_ && !handed_in_;
    if (attempt.goal) attempt.goal->handed_in = true;
    answer_ = std::move(attempt);
    if (!is_news) return;
    Host& host = app_.host();
    host.preferences().set(Preferences::goal(task_), "met");
    host.tell_goal_met(task_, answer_->title, host.page_address() + write_link(*answer_));
}

void GoalWatch::look() {
    const std::optional<Standing> glance = glance_at_goal(app_.simulation());
    version_ = app_.version();
    if (!glance) {
        if (edited_ && !job_.young()) verify(attempt_of(app_));
        return;
    }
    const bool improves = edited_ && app_.scene().goal.value_or(Goal{}).kind == Goal::Kind::hitbox;
    if (!glance->met || !glance->status.empty()) status_ = glance->status;
    if (job_.running()) return;
    const bool newly = !std::exchange(seemed_met_, glance->met) || edited_;
    if (glance->met && (answer_ ? improves : newly)) verify(attempt_of(app_));
    edited_ = false;
}

void GoalWatch::update() {
    follow_scene();
    const std::optional<Goal>& goal = app_.scene().goal;
    if (!goal) return;
    if (goal->kind == Goal::Kind::function) {
        const bool passes = app_.scene().check && check_.status() == CodeCheck::Status::done && !check_.mishap() &&
                            check_.report() && check_.report()->faults.empty();
        status_ = !app_.scene().check ? "The scene has no check." : handed_in_ && !passes ? check_.verdict() + "." : "";
        if (passes && std::exchange(edited_, false)) accept(app_.scene());
        return;
    }
    if (job_.failed()) {
        job_ = {};
        status_ = "It cannot be verified: memory is short.";
    }
    if (const std::optional<Standing> standing = job_.take()) {
        status_ = standing->status;
        version_.reset();  // what happened meanwhile has had no look
        if (attempt_.moment) attempt_.moment->tick = standing->tick;
        if (standing->met) accept(std::move(attempt_));
    }
    if (!handed_in_ && (edited_ || version_ != app_.version())) look();
}

}  // namespace hitlab
