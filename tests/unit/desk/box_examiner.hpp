#pragma once

#include "core/checking/cases.hpp"
#include "io/checking/lines.hpp"
#include "playground/model/code_check.hpp"

namespace hitlab {

/// Stands in for the sandbox. Whatever the code, its function compares bounding boxes, unless the code is "right".
class BoxExaminer final : public Examiner {
public:
    explicit BoxExaminer(Jobs& jobs) : jobs_(jobs) {}

    [[nodiscard]] bool runs_commands() const override { return commands; }

    Job<checking::ExamResult> examine(const checking::ExamRequest& request, const checking::Source& source) override {
        if (request.task == checking::Task::check) checked.push_back(source.code);
        const bool whole = !hasty || request.task == checking::Task::answer;
        const checking::ExamResult result = whole ? examined(request, source.code == "right") : made_up(request);
        return jobs_.start_by<checking::ExamResult>(
            request, [&](JobId id, const std::string&) { jobs_.deliver(id, Jobs::last_message(result)); });
    }

    bool commands = false;
    bool hasty = false;  ///< reports and maps are made up
    std::vector<std::string> checked;

private:
    static checking::ExamResult examined(const checking::ExamRequest& request, bool right) {
        using namespace checking;
        const Query query = request.settings.query;
        Dialogue dialogue(request);
        while (!dialogue.questions().empty()) {
            while (const Case* asked = dialogue.pending()) {
                const Answer boxes{meet(bounds_of(asked->a), bounds_of(asked->b)), {1, 2}, 0.5};
                JsonWriter out;
                write_answer(out, right ? Truth(*asked, query).answer() : boxes, query);
                if (const auto error = dialogue.hear(out.take())) return dialogue.abandon(error->message);
            }
        }
        return dialogue.result();
    }

    checking::ExamResult made_up(const checking::ExamRequest& request) {
        using namespace checking;
        Mask mask(8, 8);
        mask.set(4, 4);
        ExamResult result{.map = {{{-9, -9}, {9, 9}}, mask, mask, mask, {1, 1, 1}}};
        for (int i = random_.whole(0, 3); i > 0; --i) {
            const Case asked = random_case(random_, request.settings, Numbers::any);
            result.report.faults.push_back({.sentence = "It misses.", .asked = asked, .want = {true}});
            if (i == 3) result.report.convention = {{"diameter"}, "It seems to."};
        }
        if (random_.whole(0, 9) == 0)
            result.mishap = {"It hangs.", random_case(random_, request.settings, Numbers::any)};
        return result;
    }

    Jobs& jobs_;
    Random random_{1};
};

}  // namespace hitlab
