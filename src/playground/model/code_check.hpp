#pragma once

#include <optional>
#include <set>
#include <string>

#include "core/checking/truth.hpp"
#include "gui/model/jobs.hpp"
#include "io/checking/dialogue.hpp"
#include "playground/model/app.hpp"

namespace hitlab {

/// How a host reaches the user's function.
class Examiner {
public:
    virtual ~Examiner() = default;

    /// Whether that is a command that the user types, and not the JavaScript of the scene.
    [[nodiscard]] virtual bool runs_commands() const = 0;
    /// A command stands in the source's `code`. A mishap's message is a whole sentence.
    virtual Job<checking::ExamResult> examine(const checking::ExamRequest& request, const checking::Source& source) = 0;
    /// Rewrites the adapter for these conventions.
    virtual void adapt(const std::vector<std::string>& /*conventions*/) {}
};

/// The check of the open scene, if it has one: its verdict, the function's answer for the case on the stage, and its
/// map. They follow the scene, one exam at a time.
class CodeCheck {
public:
    enum class Status : std::uint8_t {
        empty,  ///< there is no function yet
        held,   ///< it came with the scene, and the user has not said that it may run
        checking,
        done,
    };

    /// The case on the stage, as the function has answered it.
    struct Live {
        checking::Case asked;
        checking::Query query;
        checking::Answer said;
        checking::Answer truth;
        checking::Ruling ruling;
        std::string log;
    };

    struct Map {
        checking::FunctionMap map;
        checking::Case asked;
        checking::Query query;
        Vec2 origin;  ///< the position of b that its moves are from
    };

    explicit CodeCheck(App& app) : app_(app) {}
    /// It must outlive this. Without one, nothing is run.
    void use(Examiner& examiner) { examiner_ = &examiner; }
    [[nodiscard]] bool runs_commands() const { return examiner_ != nullptr && examiner_->runs_commands(); }

    /// Opens a new scene with a check, and an example in it.
    void open();
    /// Once a frame.
    void update();
    [[nodiscard]] bool busy() const { return job_.running() || status() == Status::checking; }

    // What the user does, while the scene has a check.
    void write(const checking::Source& source);
    void choose(const checking::Settings& settings);
    /// Lets the code of this document run, or runs the command, and checks afresh.
    void run();
    void show_fault(std::size_t index);
    /// A plain case for the pair, in place of what is on the stage.
    void reset_stage();
    void adapt();
    /// That fault as a unit test; for a command, as a line for the shell.
    [[nodiscard]] std::string test_for(std::size_t fault) const;

    /// Never part of a scene, so that no link or file can bring one.
    std::string command;
    /// What the host makes of a source with no adapter.
    std::string guessed_adapter;

    [[nodiscard]] Status status() const;
    /// While it is checking, those of a moment ago.
    [[nodiscard]] const std::optional<checking::Report>& report() const { return report_; }
    [[nodiscard]] const std::optional<checking::Mishap>& mishap() const { return mishap_; }
    /// The fault whose case is on the stage.
    [[nodiscard]] std::optional<std::size_t> shown_fault() const;
    /// Always that of the scene as it is, which a control may have changed since `update`.
    [[nodiscard]] const Result<checking::Case>& staged() const;
    [[nodiscard]] const std::optional<Live>& live() const { return live_; }
    [[nodiscard]] const std::shared_ptr<const Map>& map() const { return map_; }
    /// The verdict, in a few words.
    [[nodiscard]] std::string verdict() const;

private:
    [[nodiscard]] std::optional<checking::Check> wanted() const;
    void follow_scene();
    void take(checking::ExamResult result);
    void start_what_is_due();
    void start(checking::Task task);
    [[nodiscard]] bool map_serves() const;
    void put_on_stage(const checking::Case& asked, const std::string& action);

    App& app_;
    Examiner* examiner_ = nullptr;
    std::set<std::uint32_t> allowed_;  ///< documents
    std::uint32_t document_ = 0;
    std::string running_command_;
    std::optional<checking::Check> examined_;  ///< what the results are for, or soon will be
    std::optional<Deadline> due_;              ///< the check, once typing has paused
    bool leads_stage_ = false;                 ///< the next verdict may put its case on the stage
    std::optional<checking::Case> led_to_;

    Job<checking::ExamResult> job_;
    checking::ExamRequest request_;
    Vec2 request_origin_;
    mutable Result<checking::Case> staged_ = Error{};
    mutable std::optional<std::uint64_t> staged_version_;
    std::optional<checking::Report> report_;
    std::optional<checking::Mishap> mishap_;
    std::optional<Live> live_;
    std::shared_ptr<const Map> map_;
    bool live_stale_ = true;
    enum class MapState : std::uint8_t { stale, fresh, given_up } map_state_ = MapState::stale;
};

}  // namespace hitlab
