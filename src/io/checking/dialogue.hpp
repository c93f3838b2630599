#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/checking/function_map.hpp"
#include "core/checking/report.hpp"

namespace hitlab::checking {

enum class Task : std::uint8_t { check, answer, map };

struct ExamRequest {
    Settings settings;
    Task task = Task::check;
    Case asked;  ///< to answer, or to map the moves of
};

/// Why an exam ended early: the function could not be started, hung, died or said something else.
struct Mishap {
    std::string message;
    std::optional<Case> asked;
    int line = 0;  ///< as in an Answer
};

/// The mishap, or else what the task was for.
struct ExamResult {
    std::optional<Mishap> mishap;
    Report report;
    Answer answer;
    FunctionMap map;
    std::string log;  ///< what it printed on the way to one answer
};

/// An exam in JSON lines.
class Dialogue {
public:
    explicit Dialogue(ExamRequest request);

    /// The next batch, once the last has been answered in full. Empty at the end.
    std::string questions();
    /// One line, in answer to the case that is pending. The error says what was expected.
    std::optional<Error> hear(std::string_view line);
    /// Whole lines that a script of ours has written. They may stop short of the batch.
    std::optional<Error> hear_all(std::string_view lines);
    /// The first case that has no answer; null when all have one.
    [[nodiscard]] const Case* pending() const {
        return answers_.size() < batch_.size() ? &batch_[answers_.size()] : nullptr;
    }
    [[nodiscard]] const ExamRequest& request() const { return request_; }
    [[nodiscard]] std::size_t heard() const { return heard_; }

    /// Ends it at the pending case.
    [[nodiscard]] ExamResult abandon(std::string message, int line = 0) const;
    /// Once there are no more questions.
    [[nodiscard]] ExamResult result() const;

private:
    ExamRequest request_;
    std::unique_ptr<Exam> exam_;  ///< null for a single answer
    std::vector<Case> batch_;
    std::vector<Answer> answers_;
    std::size_t heard_ = 0;
};

}  // namespace hitlab::checking
