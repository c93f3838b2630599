#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gui/model/jobs.hpp"
#include "io/level/level_export.hpp"
#include "playground/model/app.hpp"

namespace hitlab {

struct Inspection {
    std::vector<Defect> defects;  ///< in the world
    std::uint64_t outlines = 0;
    std::optional<Error> refusal;
};

/// The levels that the user has brought, and the long work on the one that is open.
class LevelWork {
public:
    explicit LevelWork(App& app) : app_(app) {}

    /// Opens the first level among the files, whose names may have folders. `beside` finds what did not come along.
    /// After an error the user has been told.
    std::optional<Error> open(std::vector<OpenedFile> files, FileReader beside);

    /// The levels that came with the open one, and its place among them.
    [[nodiscard]] std::vector<std::string_view> choices() const;
    [[nodiscard]] std::size_t chosen() const { return chosen_; }
    std::optional<Error> choose(std::size_t index);

    /// Once a frame: starts the jobs that are due, and takes in what they have found.
    void update();
    [[nodiscard]] bool busy() const { return inspecting_.running() || exporting_.running(); }

    [[nodiscard]] Yardstick yardstick() const;
    void set_tolerance(double pixels);
    /// Nothing until the level as it is now has been looked at.
    [[nodiscard]] const std::optional<Inspection>& inspection() const { return inspection_; }
    void weld();

    /// The file is offered once it has been made.
    void export_as(std::size_t exporter, const LevelExport& options);
    [[nodiscard]] bool exporting() const { return exporting_.running(); }

    // For the jobs.
    struct Question {
        Ground ground;
        Yardstick yardstick;

        friend bool operator==(const Question&, const Question&) = default;
    };
    struct Exported {
        std::string bytes;
        Warnings warnings;
        std::optional<Error> refusal;
    };

private:
    struct Choice {
        std::string title;
        std::size_t file = 0;
        std::string level;
    };
    struct Brought {
        std::vector<OpenedFile> files;
        FileReader beside;
        std::vector<Choice> choices;
    };

    std::optional<Error> open_choice(Brought& brought, std::size_t index);

    App& app_;
    Brought brought_;
    std::size_t chosen_ = 0;
    std::uint32_t document_ = 0;  ///< that came of the choice
    std::shared_ptr<const Scene> seen_;
    std::uint32_t seen_document_ = 0;
    std::optional<double> tolerance_;
    std::optional<Question> asked_;
    std::optional<Inspection> inspection_;
    Job<Inspection> inspecting_;
    Job<Exported> exporting_;
    std::string export_name_;
};

}  // namespace hitlab
