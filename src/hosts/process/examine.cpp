#include "hosts/process/examine.hpp"

#include "core/text/format.hpp"
#include "hosts/process/program.hpp"
#include "io/system/clock.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

using checking::Dialogue;
using checking::ExamResult;

constexpr std::size_t longest_line = 100'000;
constexpr std::size_t longest_log = 4000;
constexpr int listening_ms = 40;

/// Takes the whole lines off the front of the output. Gives what is wrong with one, if anything.
std::optional<std::string> hear_lines(Dialogue& dialogue, std::string& output) {
    std::size_t from = 0;
    for (std::size_t end = 0; (end = output.find('\n', from)) != std::string::npos; from = end + 1) {
        std::string storage;
        const std::string_view line = trimmed(decode_text(std::string_view(output).substr(from, end - from), storage));
        if (line.empty()) continue;
        if (const std::optional<Error> error = dialogue.hear(line)) {
            return "printed " + in_quotes(line) + " in place of " + error->message +
                   ". Anything but answers belongs on standard error";
        }
    }
    output.erase(0, from);
    if (output.size() > longest_line) return "printed " + grouped(longest_line) + " characters without ending the line";
    return {};
}

std::string silence(const ProgramExam& exam, const Dialogue& dialogue, const std::string& output) {
    const std::string message = "gave no answer in " + number(exam.patience) + " s";
    if (!trimmed(output).empty()) return message + ": it has not ended the line " + in_quotes(output);
    return dialogue.heard() > 0 ? message : message + ". It must flush its output after each line";
}

}  // namespace

ExamResult examine_program(const ProgramExam& exam, const Drafting<ExamResult>& progress) {
    Result<std::unique_ptr<Program>> program = Program::start(exam.words, exam.keep_log);
    if (!program) return {checking::Mishap{"could not be started: " + program.error().message}};
    Dialogue dialogue(exam.request);
    std::string output;
    std::string log;
    const auto with_log = [&](ExamResult result) {
        result.log = decode_text(log);
        return result;
    };
    for (std::string questions; !(questions = dialogue.questions()).empty();) {
        (*program)->send(questions);
        for (Deadline patience(1000 * exam.patience); dialogue.pending() != nullptr;) {
            const Program::Heard heard = (*program)->listen(listening_ms);
            log += heard.errors;
            log.erase(0, log.size() - std::min(log.size(), longest_log));
            const std::size_t answered = dialogue.heard();
            std::optional<std::string> trouble = hear_lines(dialogue, output += heard.output);
            if (dialogue.heard() > answered) patience = Deadline(1000 * exam.patience);
            if (!trouble && heard.ending) trouble = *heard.ending + " before it answered";
            if (!trouble && patience.passed()) trouble = silence(exam, dialogue, output);
            if (trouble) return with_log(dialogue.abandon(*trouble));
            if (progress && !progress(0, {})) return {};
        }
    }
    return with_log(dialogue.result());
}

}  // namespace hitlab
