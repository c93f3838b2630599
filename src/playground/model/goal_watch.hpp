#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/goal/goal.hpp"
#include "playground/model/code_check.hpp"

namespace hitlab {

/// Follows the open scene's goal. When the run seems to meet it, that is made into a scene and verified, just as the
/// link will be that is handed in.
class GoalWatch {
public:
    GoalWatch(App& app, const CodeCheck& check) : app_(app), check_(check) {}

    /// Once a frame, after the check's own.
    void update();
    [[nodiscard]] bool busy() const { return job_.running(); }

    /// The scene that met the goal, ready to hand in. It stays when the user goes on.
    [[nodiscard]] const std::optional<Scene>& answer() const { return answer_; }
    [[nodiscard]] const std::string& status() const { return status_; }
    [[nodiscard]] const std::string& task() const { return task_; }
    /// Whether the user has changed more of the scene than its goal allows.
    [[nodiscard]] bool task_changed() const { return !set_task_.empty() && task_ != set_task_; }

private:
    void follow_scene();
    void look();
    void verify(Scene attempt);
    void accept(Scene attempt);

    App& app_;
    const CodeCheck& check_;
    std::shared_ptr<const Scene> opened_;
    std::shared_ptr<const Scene> scene_;
    std::string set_task_;
    std::string task_;
    bool handed_in_ = false;
    bool edited_ = false;  ///< since the last attempt
    bool seemed_met_ = false;
    std::optional<std::uint64_t> version_;
    Job<Standing> job_;
    Scene attempt_;
    std::optional<Scene> answer_;
    std::string status_;
};

}  // namespace hitlab
