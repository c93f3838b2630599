#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/sim/account.hpp"
#include "core/sim/renumbering.hpp"
#include "core/sim/replay.hpp"
#include "core/sim/timeline.hpp"
#include "gui/model/camera.hpp"
#include "gui/model/history.hpp"
#include "gui/model/host.hpp"
#include "hitlab/files.hpp"
#include "io/system/tick_timer.hpp"
#include "playground/model/revision.hpp"

namespace hitlab {

/// What is being explained, and how far.
struct Bookmark {
    std::string topic;
    int step = 0;
};

/// What a view of all of a scene holds.
Aabb whole_area(const Scene& scene);

/// Whether its bodies stand still, and the second's velocity is the move of a sweep.
inline bool is_one_case(const Scene& scene) { return scene.check || scene.view.figure; }

/// Where a scene that is being opened comes from.
struct Provenance {
    std::string lesson;
    std::string key;  ///< on the shelf
};

/// The playground without a window: the document with its history, the run, and what the user has chosen.
/// Every change goes through here, between ticks.
class App {
public:
    /// Starts on an empty scene, which the first one opened replaces without an undo step.
    explicit App(Host& host);

    // Opening. After an error the user has been told, and the open scene stays.

    /// A lesson's name, a link, or the text of a scene.
    std::optional<Error> load(std::string_view source);
    std::optional<Error> open(Scene scene, const Warnings& warnings = {}, Provenance provenance = {});

    // The document.

    [[nodiscard]] const Scene& scene() const { return *history_.current().scene; }
    [[nodiscard]] const History<Revision>& history() const { return history_; }
    /// Changes a copy of the scene and, if that can run, goes on with it. `origins` is needed when bodies change
    /// their indices; all that refers to a body then follows it, as it does a new name.
    /// References into the scene last until the next `update`; views of the run do not.
    bool edit(const std::string& action, const std::function<void(Scene&)>& change, const Origins& origins = {});
    /// Changes how a listed body starts, and apart from that where it is and how it moves now.
    void edit_start(const std::string& action, BodyId id, const std::function<void(Body&)>& change, const Pose& pose,
                    Motion motion);
    /// Ends a gesture: the next edit is a new undo step.
    void end_gesture() { history_.end_gesture(); }
    /// A step that changed the run brings back the run too, at the tick where it was left.
    void undo();
    void redo();
    /// Changes what is shown, which disturbs neither the run nor undo.
    void show(const std::function<void(View&)>& change);
    /// The fragment of a link to the document.
    [[nodiscard]] std::string fragment() const;
    /// A whole link to the document.
    [[nodiscard]] std::string link() const { return host_.page_address() + fragment(); }
    /// Shelves any edit now, and tells the host of it, as before closing.
    void flush();
    /// The document's key on the shelf; empty until it is there.
    [[nodiscard]] std::string shelf_key() const;

    // The run. That of a check or a figure does not play, since its bodies are one case.

    [[nodiscard]] const Simulation& simulation() const { return timeline_->simulation(); }
    [[nodiscard]] Timeline& timeline() { return *timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
    [[nodiscard]] bool playing() const { return playing_ && !is_one_case(scene()); }
    void play();
    void pause() { playing_ = false; }
    /// A held run waits, as while a moving body is being reshaped.
    void hold(bool held) { held_ = held; }
    [[nodiscard]] bool held() const { return held_; }
    /// Runs this many ticks at once, playing or not.
    void step(std::int64_t ticks = 1);
    /// One tick on from the one on screen. A seek is given up, since the rest of its way could take hours.
    void step_by_hand();
    /// Pauses, and goes to a tick over the next updates. Says why, and returns false, when that is out of reach.
    bool seek(std::int64_t tick);
    /// The same for the next or the previous tick with a mark, where the pair that earned it is then selected.
    void seek_next(Verdict mark);
    void seek_previous(Verdict mark);
    /// The mark that is being sought.
    [[nodiscard]] std::optional<Verdict> sought() const {
        return search_ ? std::optional(search_->mark) : std::nullopt;
    }
    /// Back to tick 0 of the document as it is now.
    void reset();
    /// Moves a body in the run alone.
    void place(const std::string& action, BodyId id, const Pose& pose, Motion motion);
    /// Lets time pass: runs the ticks that are due, as far as one frame has time for them.
    void update(double seconds);
    /// Whether `update` has work even without input.
    [[nodiscard]] bool busy() const;
    /// The share of the wanted ticks that the machine has kept up with of late.
    [[nodiscard]] double pace() const { return pace_; }
    [[nodiscard]] const TickTimer& timer() const { return *timer_; }
    /// The message about work that took too long and was cancelled; empty when there is none.
    [[nodiscard]] const std::string& stall() const { return stall_.message; }
    /// Has more patience with the open document, and takes that work up again.
    void wait_longer();
    /// In seconds, for one tick or edit: what `wait_longer` would raise it to.
    [[nodiscard]] double longer_patience() const;
    /// The patience that each document begins with.
    void set_patience(double seconds);
    /// Goes up whenever the run or the document changes, for those who cache what they derive from them.
    [[nodiscard]] std::uint64_t version() const { return version_; }

    // The hero.

    [[nodiscard]] std::optional<BodyId> hero() const { return hero_; }
    /// Whether the scene has a hero or tiles, and so the panels for them.
    [[nodiscard]] bool is_level() const { return is_level_; }
    /// What is in view at first: all of the scene or, in a level too large for that, what is around the hero.
    [[nodiscard]] Aabb opening_area() const;
    /// The run under every resolver, as far as it has been worked out.
    [[nodiscard]] const Replay& replay() const { return replay_; }
    /// The resolver whose ticks are explained. It is the hero's own until another is chosen.
    [[nodiscard]] std::size_t examined() const;
    void examine(std::optional<std::size_t> resolver) { examined_ = resolver; }

    // The selection: at most two bodies, the one to edit and then its partner.

    [[nodiscard]] const std::vector<BodyId>& selection() const { return selection_; }
    void select(std::vector<BodyId> bodies);
    /// The pair to compare and explain, in the order in which the run tests it.
    [[nodiscard]] std::optional<BodyPair> pair() const { return pair_; }

    /// What this tick did with that pair; null without one. It lasts until `version` changes.
    [[nodiscard]] const Account* account() const;

    // What the user is doing, for the next tick.
    [[nodiscard]] const Input& input() const { return input_; }
    /// Whether the arrow keys belong to a body of the scene.
    [[nodiscard]] bool steered() const { return playing() && timeline_->heeded({{}, 1, 1}) != Input{}; }
    /// From the first key on, the scene's own keys rest until the run is reset. A tap of jump lasts until the next
    /// tick.
    void steer(int x, int y, bool jump = false);
    /// Ignored while the pointer is parked, which lets the real one go to a panel.
    void point_at(std::optional<Vec2> pointer) {
        if (!pointer_parked_) input_.pointer = pointer;
    }
    void park_pointer(Vec2 pointer);
    void free_pointer() { pointer_parked_ = false; }
    [[nodiscard]] bool pointer_parked() const { return pointer_parked_; }

    // What is in view.
    [[nodiscard]] const Camera& camera() const { return camera_; }
    void aim(const Camera& camera) { camera_ = camera; }
    /// What the camera keeps in view through resizes, until the user moves it.
    [[nodiscard]] const std::optional<Aabb>& framed() const { return framed_; }
    void frame(const Aabb& area) { framed_ = area; }
    /// The user's own move: by window pixels, and then by a factor about a point of the window.
    void move_camera(Vec2 pan, double factor = 1, Vec2 anchor = {});
    [[nodiscard]] const Bookmark& bookmark() const { return bookmark_; }
    void set_bookmark(Bookmark bookmark) { bookmark_ = std::move(bookmark); }

    void notify(std::string text, Severity severity = Severity::info) {
        host_.messages().notify(std::move(text), severity);
    }
    [[nodiscard]] const std::vector<Message>& messages() const { return host_.messages().list(); }
    [[nodiscard]] Host& host() const { return host_; }

private:
    struct Search {
        Verdict mark = Verdict::hit;
        std::int64_t origin = 0;
    };

    struct Stall {
        std::string message;
        std::function<void()> again;
    };

    // app.cpp
    std::optional<Error> open_patiently(Scene scene, const Warnings& warnings, Provenance provenance);
    std::optional<Error> begin_run(const std::shared_ptr<const Scene>& scene);
    void changed(Change change);
    void remember(Change change);
    // app_edits.cpp
    bool take_step(const std::string& action, std::shared_ptr<const Scene> scene,
                   const std::function<std::optional<Error>()>& amend);
    void go_to(const Revision& target, bool same_run, void (History<Revision>::*move)());
    [[nodiscard]] std::shared_ptr<const Situation> situation() const;
    void leave_in(std::shared_ptr<const Situation> situation);
    void replace_scene(std::shared_ptr<const Scene> scene);
    void trim_history();
    // app_run.cpp
    void use(Timeline timeline);
    void choose_pair();
    void select_marked(Verdict mark);
    void end_search();
    void run_due_ticks(double seconds);
    void ran();
    /// Pauses, and offers to wait longer for `what`, which begins a sentence.
    void stall_on(std::string_view what, std::function<void()> again);
    void stall_if_tick_did(std::function<void()> again);
    void continue_seek(const std::function<bool()>& in_time);

    Host& host_;
    std::uint32_t documents_ = 0;
    History<Revision> history_;
    std::shared_ptr<TickTimer> timer_ = std::make_shared<TickTimer>();
    std::optional<Timeline> timeline_;
    std::vector<std::shared_ptr<const Scene>> retired_;  ///< replaced during this frame, and perhaps still being read
    bool blank_ = true;
    bool playing_ = true;
    double ticks_due_ = 0;
    double pace_ = 1;
    std::uint64_t version_ = 0;
    std::optional<double> unsaved_for_;  ///< seconds since an edit that the host has not heard of
    bool unshelved_ = false;
    std::map<std::uint32_t, std::string> shelf_keys_;  ///< by document
    std::optional<Search> search_;
    std::string fault_;  ///< as it was told to the user
    Stall stall_;
    double usual_patience_ = 2;
    mutable std::optional<Account> account_;
    mutable std::uint64_t account_version_ = 0;
    std::vector<BodyId> selection_;
    std::optional<BodyPair> pair_;
    std::optional<BodyId> hero_;
    bool is_level_ = false;
    Replay replay_;
    bool replay_behind_ = false;
    std::optional<std::size_t> examined_;
    Input input_;
    bool jump_due_ = false;
    bool pointer_parked_ = false;
    bool held_ = false;
    Camera camera_;
    std::optional<Aabb> framed_;
    Bookmark bookmark_;
};

}  // namespace hitlab
