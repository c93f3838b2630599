#include "hosts/cli/command.hpp"
#include "io/scene/answer_json.hpp"

namespace hitlab::cli {
namespace {

int run(const Arguments& arguments) { return answer_questions(arguments, answer_json); }

const Registration registration{
    {"query", "[FILE]", "Test pairs of bodies: hit, relation, distance, depth and more", {}, run, questions_help}};

}  // namespace
}  // namespace hitlab::cli
