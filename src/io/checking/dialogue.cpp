#include "io/checking/dialogue.hpp"

#include "core/checking/checker.hpp"
#include "io/checking/lines.hpp"

namespace hitlab::checking {

Dialogue::Dialogue(ExamRequest request) : request_(std::move(request)) {
    if (request_.task == Task::check) exam_ = std::make_unique<Checker>(request_.settings);
    if (request_.task == Task::map) exam_ = std::make_unique<Mapper>(request_.asked, request_.settings.query);
}

std::string Dialogue::questions() {
    if (!exam_ && heard_ > 0) return {};
    batch_ = exam_ ? exam_->next(answers_) : std::vector{request_.asked};
    answers_.clear();
    std::string lines;
    for (const Case& asked : batch_) lines += case_json(asked, request_.settings.query) + '\n';
    return lines;
}

std::optional<Error> Dialogue::hear(std::string_view line) {
    if (pending() == nullptr) return Error{"no more lines: one for each case"};
    Result<Answer> answer = read_answer(line, request_.settings.query);
    if (!answer) return answer.error();
    answers_.push_back(std::move(*answer));
    ++heard_;
    return {};
}

std::optional<Error> Dialogue::hear_all(std::string_view lines) {
    for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1)) {
        if (const std::optional<Error> error = hear(lines.substr(0, end))) return Error{"expected " + error->message};
    }
    return {};
}

ExamResult Dialogue::abandon(std::string message, int line) const {
    const Case* asked = pending() != nullptr || batch_.empty() ? pending() : &batch_.back();
    return {Mishap{std::move(message), asked != nullptr ? std::optional(*asked) : std::nullopt, line}};
}

ExamResult Dialogue::result() const {
    if (request_.task == Task::check) return {.report = static_cast<const Checker&>(*exam_).report()};
    if (request_.task == Task::map) return {.map = static_cast<const Mapper&>(*exam_).map()};
    return {.answer = answers_.front()};
}

}  // namespace hitlab::checking
