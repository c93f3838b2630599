#pragma once

#include <optional>

#include "gui/model/history.hpp"
#include "io/atlas/advice.hpp"
#include "studio/model/fits.hpp"
#include "studio/model/new_art.hpp"
#include "studio/model/scene_sprite.hpp"
#include "studio/model/sprite_body.hpp"

namespace hitlab {

/// What the sprite studio has to say about the image itself.
struct ImageAdvice {
    std::optional<Advice> cutout;
    std::optional<SheetGrid> grid;
};

/// The sprite studio without a window: its project with undo, the frame and hitbox in hand, and the jobs that decode,
/// fit and time for it. studio_files.cpp has its opening and keeping.
class SpriteStudio {
public:
    explicit SpriteStudio(Host& host) : host_(&host) {}

    // Opening, over the next updates. After an error the user has been told, and the open project stays.

    /// An atlas or a project that came without its images waits for them.
    void open_files(std::vector<OpenedFile> files) { arriving_.push_back(std::move(files)); }
    void open(Opening opening);
    void open_shelved(const std::string& key);
    /// The files that wait their turn.
    [[nodiscard]] const std::deque<std::vector<OpenedFile>>& arriving() const { return arriving_; }
    [[nodiscard]] const std::optional<Opening>& opening() const { return opening_; }
    [[nodiscard]] const Job<OpenedSheet>& decoding() const { return decoding_; }
    void cancel_opening();

    // Whether dropped art is a project's new art or a new project is a guess, which the user can put right.

    /// Null unless the last drop was taken for new art.
    [[nodiscard]] const ArtChanges* changes() const { return changes_ ? &*changes_ : nullptr; }
    /// The title of the project that the last drop has taken the place of, if that had been worked on.
    [[nodiscard]] const std::string* left_project() const { return left_ ? &left_->title : nullptr; }
    /// Takes the drop the other way.
    void guess_otherwise();
    void accept_guess();

    // Keeping.

    [[nodiscard]] const std::string& title() const { return title_; }
    [[nodiscard]] const std::string& shelf_key() const { return key_; }
    /// Puts what has changed on the shelf now, rather than when it has come to rest.
    void flush();
    /// Whether leaving now could lose work.
    [[nodiscard]] bool at_risk() const;
    void save_project(bool with_art);
    /// Whether it is the sprite that the project was opened from or last tried as.
    [[nodiscard]] bool owns(const Sprite& sprite) const;
    void set_tried_as(const Sprite& sprite);

    // The project.

    [[nodiscard]] const StudioDocument& document() const { return history_.current(); }
    [[nodiscard]] const Project& project() const { return document().project; }
    [[nodiscard]] bool empty() const { return !document().sheet; }
    [[nodiscard]] const Sheet& sheet() const { return *document().sheet; }
    /// It must have the same art.
    void edit(Project changed);
    void set_cutout(const Cutout& cutout);
    std::optional<Error> cut(const SheetGrid& grid, Warnings& warnings);
    /// Reads the files again: with other layers, or under other paths.
    void set_art(ArtSource art);
    /// Ends a gesture: the next change is a new undo step.
    void end_gesture() { history_.end_gesture(); }
    [[nodiscard]] bool can_undo() const { return history_.earlier() != nullptr; }
    [[nodiscard]] bool can_redo() const { return history_.later() != nullptr; }
    void undo();
    void redo();

    // The hitbox and the frame in hand. These need a sheet.

    [[nodiscard]] std::size_t hitbox() const { return hitbox_; }
    [[nodiscard]] const HitboxPlan& plan() const { return document().plans[hitbox_]; }
    [[nodiscard]] const HitboxRule& rule() const { return plan().rule; }
    void select(std::size_t hitbox);
    void change_rule(HitboxRule changed);

    [[nodiscard]] int frame() const { return frame_; }
    void show_frame(int frame);
    bool playing = false;
    bool onion_skin = false;

    // Results, as far as they have come.

    /// On the frame in hand; with a kind, that fit whatever has been made by hand.
    [[nodiscard]] std::optional<Fit> fit(std::optional<FitKind> kind = {}) const;
    [[nodiscard]] std::optional<Fit> fit(const HitboxPlan& of, int frame) const;
    [[nodiscard]] bool is_blank() const;
    /// What the hitbox in hand is measured against.
    [[nodiscard]] std::shared_ptr<const Mask> mask() const;
    /// In nanoseconds; without a kind, of the pixels themselves.
    [[nodiscard]] std::optional<double> cost(std::optional<FitKind> kind) const;
    [[nodiscard]] const ImageAdvice& advice() const { return advice_; }
    void dismiss_advice();

    /// Has the hitbox in hand fitted on all its frames, in the next update.
    void want_all_frames() { wants_all_ = true; }
    [[nodiscard]] bool has_all_frames() const { return surveyed_ == plan().frames.size(); }
    /// Its wrong share by frame, as far as that is known.
    [[nodiscard]] const std::map<int, double>& errors() const { return errors_; }

    // Fitting every hitbox on many frames, as for an export.

    void start_batch(std::vector<int> frames);
    void cancel_batch();
    struct Batch {
        std::vector<int> frames;
        std::vector<FrameFits> fits;  ///< of those that are finished

        [[nodiscard]] bool done() const { return fits.size() == frames.size(); }
    };
    /// A change to the art or the hitboxes ends it.
    [[nodiscard]] const std::optional<Batch>& batch() const { return batch_; }

    /// The picture for a scene of a batch that is done. Ask again until it is not null.
    std::shared_ptr<const SpriteArt> batch_art();

    /// Lets time pass, takes in what the jobs have found, and starts those that are due.
    void update(double seconds);
    [[nodiscard]] bool busy() const {
        return !arriving_.empty() || opening_ || unkept_for_ || (!empty() && (playing || !idle_));
    }
    [[nodiscard]] Host& host() const { return *host_; }

    bool in_view = false;

private:
    /// A project that is no longer open.
    struct Left {
        StudioDocument document;
        std::string title;
        std::string key;
    };

    void change_document(StudioDocument changed);
    void follow(const StudioDocument& before);
    void animate(double seconds);
    void work_on_files();
    void begin_next_files();
    void take(const Opening& opening, StudioDocument opened);
    void take_new_art(StudioDocument opened);
    void start_project(StudioDocument opened, const Opening& opening);
    void work_on_keeping(double seconds);
    void work_on_advice();
    void add_batch_orders(std::vector<FitOrder>& orders);
    void add_survey_orders(std::vector<FitOrder>& orders);
    void work_on_costs();

    Host* host_;
    History<StudioDocument> history_{{}, 100};
    std::deque<std::vector<OpenedFile>> arriving_;
    std::vector<OpenedFile> waiting_;  ///< given, but not enough
    std::optional<Opening> opening_;
    Job<OpenedSheet> decoding_;
    std::optional<ArtChanges> changes_;
    std::optional<Left> left_;
    std::string title_;
    std::string key_;
    std::string mark_;
    mutable std::pair<Sprite, std::string> marked_;  ///< the last that was asked about
    bool worked_on_ = false;
    std::optional<double> unkept_for_;  ///< seconds since a change that the shelf lacks
    std::size_t hitbox_ = 0;
    int frame_ = 0;
    double shown_for_ = 0;  ///< seconds
    FitStore store_;
    std::vector<Part> timed_;  ///< by kind of fit, and then the pixels
    Job<ShapeCosts> timing_;
    ShapeCosts costs_;
    ImageAdvice advice_;
    bool advised_ = false;
    bool advice_dismissed_ = false;
    Job<std::optional<SheetGrid>> guessing_;
    bool wants_all_ = false;
    std::size_t surveyed_ = 0;
    std::map<int, double> errors_;
    std::optional<Batch> batch_;
    SceneArt scene_art_;
    bool idle_ = false;
};

}  // namespace hitlab
