// Checks of a function. The script asks it, and brings the answers.

#include "hosts/module/module.hpp"
#include "io/checking/dialogue.hpp"
#include "io/checking/report_json.hpp"
#include "io/scene/format/reader.hpp"

namespace hitlab::module {
namespace {

Registry<checking::Dialogue> checks;

}  // namespace

/// Input: the settings, as JSON. It also gives the question's name as we spell it.
HITLAB_EXPORT int begin_check() {
    const Result<JsonDocument> document = parse_json(input_text());
    if (!document) return refuse(document.error());
    Warnings warnings;
    JsonReader reader(warnings);
    checking::Settings settings;
    {
        Fields fields(reader, document->root());
        settings = read_check_settings(reader, fields);
        fields["page"];
    }
    if (const std::optional<Error> error = objection(reader, warnings)) return refuse(*error);
    give_text(std::string(checking::query_names[static_cast<std::size_t>(settings.query)]));
    return checks.add(checking::Dialogue({settings}));
}

/// Input: the answers to the last questions. Gives the next, or none.
HITLAB_EXPORT int next_questions(int id) {
    const std::optional<Error> error = checks[id].hear_all(input_text());
    return error ? refuse(*error) : give_text(checks[id].questions());
}

/// Input: the page that links lead to.
HITLAB_EXPORT int check_report(int id) {
    return give_text(report_json(checks[id].result().report, checks[id].request().settings, input_text()));
}

HITLAB_EXPORT void free_check(int id) { checks.remove(id); }

}  // namespace hitlab::module
