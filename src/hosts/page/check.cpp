// What the script asks about the check of a function: for the editor, and in the Worker that runs the exams.

#include "hosts/page/page.hpp"
#include "io/checking/code_text.hpp"
#include "io/text/names.hpp"

namespace hitlab {
namespace {

using namespace checking;

/// In the Worker, which has one exam at a time.
std::optional<Dialogue> dialogue;

void write_function(JsonWriter& out, const Settings& settings, const Source& source) {
    out.key("code").text(source.code).key("adapter").text(source.adapter).key("pair").begin_list();
    for (const Kind kind : settings.pair) out.text(kind_names[static_cast<std::size_t>(kind)]);
    out.end_list().key("question").text(query_names[static_cast<std::size_t>(settings.query)]);
}

/// What stopped it, or else what it throws for the case on the stage, or else for any.
void write_problem(JsonWriter& out, const CodeCheck& check) {
    std::vector<std::pair<int, std::string>> problems;
    if (check.mishap()) problems.emplace_back(check.mishap()->line, check.mishap()->message);
    if (check.live()) problems.emplace_back(check.live()->said.line, check.live()->said.error);
    if (check.report()) {
        for (const Fault& fault : check.report()->faults) problems.emplace_back(fault.got.line, fault.got.error);
    }
    std::erase_if(problems, [](const auto& problem) { return problem.first == 0; });
    if (problems.empty() || check.status() != CodeCheck::Status::done) return;
    out.key("problem")
        .begin_object()
        .key("line")
        .whole(problems[0].first)
        .key("message")
        .text(problems[0].second)
        .end_object();
}

}  // namespace

Job<ExamResult> SandboxExaminer::examine(const ExamRequest& request, const Source& source) {
    JsonWriter out;
    write_function(out.begin_object(), request.settings, source);
    out.key("document").whole(page().app.history().current().document);
    out.key("logs").flag(request.task == Task::answer).key("checks").flag(request.task == Task::check);
    return page().workers.start_by<ExamResult>(request, [&](JobId id, const std::string& packed) {
        tell_script("examine", out.end_object().take(), packed, static_cast<int>(id));
    });
}

void SandboxExaminer::adapt(const std::vector<std::string>& conventions) {
    JsonWriter out;
    out.begin_list();
    for (const std::string& name : conventions) out.text(name);
    tell_script("adapt", out.end_list().take());
}

/// Null unless the scene has a check. The function is left out while `edition` is the present one.
HITLAB_EXPORT const char* editor(int edition) {
    static Check told;
    static std::uint32_t told_document = 0;
    static int present = 0;
    const std::optional<Check>& check = page().app.scene().check;
    if (!check || page().embedding) return "null";
    const std::uint32_t document = page().app.history().current().document;
    if (told != *check || told_document != document)
        std::tie(told, told_document, present) = std::tuple(*check, document, present + 1);

    JsonWriter out;
    out.begin_object().key("edition").whole(present).key("document").whole(document);
    if (edition != present) {
        write_function(out.key("function").begin_object(), told.settings, told.source);
        out.key("stub").text(stub_for(told.settings)).end_object();
    }
    out.key("held").flag(page().desk.check.status() == CodeCheck::Status::held);
    write_problem(out, page().desk.check);
    if (const std::optional<Aabb>& place = page().screen->workspaces().editor_place())
        write_box(out.key("place"), *place);
    write_cover(out);
    return answer(out.end_object().take());
}

/// Passed: the code and the adapter.
HITLAB_EXPORT void write_code() {
    std::string code = take_passed();
    const Source source{std::move(code), take_passed()};
    if (woken_app().scene().check) page().desk.check.write(source);
}

/// Passed: the names of the two shapes and of the question.
HITLAB_EXPORT void choose_question() {
    const auto next = [](auto& choice, std::span<const std::string_view> names) {
        choice = static_cast<std::remove_reference_t<decltype(choice)>>(find_name(names, take_passed()).value_or(0));
    };
    Settings settings = woken_app().scene().check.value_or(Check{}).settings;
    for (Kind& kind : settings.pair) next(kind, kind_names);
    next(settings.query, query_names);
    if (page().app.scene().check) page().desk.check.choose(settings);
}

/// Passed: the adapter.
HITLAB_EXPORT void set_guessed_adapter() { page().desk.check.guessed_adapter = take_passed(); }
HITLAB_EXPORT void set_writing_code(bool writing) { page().screen->workspaces().writing_code = writing; }
HITLAB_EXPORT void run_code() { page().desk.check.run(); }
HITLAB_EXPORT void save_document() { save_scene(page().app); }

// In the Worker.

/// Passed: the packed request.
HITLAB_EXPORT void begin_exam() {
    const std::string packed = take_passed();
    ExamRequest request;
    Wire(packed, false)(request);
    dialogue.emplace(std::move(request));
}

/// Passed: lines of answers. Returns whether the batch has been answered in full.
HITLAB_EXPORT bool hear_answers() { return !dialogue->hear_all(take_passed()) && dialogue->pending() == nullptr; }
HITLAB_EXPORT const char* next_questions() { return answer(dialogue->questions()); }

/// Passed: the log, and what has stopped the function, if anything. The script is sent the job's last message.
HITLAB_EXPORT void end_exam(int line, bool at_case) {
    std::string log = take_passed();
    const std::string stop = take_passed();
    ExamResult result = stop.empty() ? dialogue->result() : dialogue->abandon(stop, line);
    if (result.mishap && !at_case) result.mishap->asked.reset();
    if (!result.mishap) result.log = std::move(log);
    tell_script("send", {}, Jobs::last_message(result));
}

}  // namespace hitlab
