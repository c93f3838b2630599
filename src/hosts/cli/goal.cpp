#include "core/goal/goal.hpp"

#include "hosts/cli/command.hpp"
#include "io/scene/task.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::cli {
namespace {

int run(const Arguments& arguments) {
    const Result<Scene> scene = open_source(arguments);
    if (!scene) return refuse_input(scene.error());
    if (!scene->goal) return refuse_input({"this scene has no goal"});
    const Result<Standing> standing = verify_goal(*scene);
    if (!standing) return refuse_input({"this scene cannot be verified: " + standing.error().message});
    JsonWriter out;
    out.begin_object().key("title").text(scene->title).key("goal").text(sentence_of(*scene->goal));
    out.key("task").text(task_code(*scene)).key("met").flag(standing->met).key("status").text(standing->status);
    print_line(out.end_object().take());
    return standing->met ? done : verdict_is_no;
}

constexpr std::string_view details =
    "SOURCE is a scene file, a lesson's name, a link, or - for standard input.\n"
    "An answer has the same \"task\" as the scene that was set, unless that has been changed.\n"
    "The exit status is 0 if the goal is met and 3 if it is not.";

const Registration registration{
    {"goal", "SOURCE", "Verify a scene's goal, as for a link that is handed in", {}, run, details}};

}  // namespace
}  // namespace hitlab::cli
