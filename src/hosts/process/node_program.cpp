#ifdef __EMSCRIPTEN__

#include <cstdlib>

#include "hosts/process/program.hpp"
#include "io/text/json.hpp"
#include "io/text/json_writer.hpp"

// It is in node_program.js. It takes a request as JSON, and gives the reply likewise, to be freed.
extern "C" char* node_program(const char* request);

namespace hitlab {
namespace {

JsonDocument ask(JsonWriter& request) {
    const std::unique_ptr<char, void (*)(void*)> reply(node_program(request.end_object().take().c_str()), std::free);
    return *parse_json(reply.get());
}

/// One at a time.
class NodeProgram final : public Program {
public:
    ~NodeProgram() override { ask(JsonWriter().begin_object().key("end").flag(true)); }

    void send(std::string_view text) override { ask(JsonWriter().begin_object().key("send").text(text)); }

    Heard listen(int milliseconds) override {
        const JsonDocument reply = ask(JsonWriter().begin_object().key("wait").whole(milliseconds));
        const Json ending = reply.root()["ending"];
        return {std::string(reply.root()["output"].text()),
                {},
                ending ? std::optional<std::string>(ending.text()) : std::nullopt};
    }
};

}  // namespace

Result<std::unique_ptr<Program>> Program::start(const std::vector<std::string>& words, bool /*keep_errors*/) {
    JsonWriter request;
    request.begin_object().key("start").begin_list();
    for (const std::string& word : words) request.text(word);
    const JsonDocument reply = ask(request.end_list());
    auto program = std::make_unique<NodeProgram>();
    if (const Json refusal = reply.root()["refusal"]) return Error{std::string(refusal.text())};
    return std::unique_ptr<Program>(std::move(program));
}

/// Under Node it stays in our process group, where the terminal's signals reach it.
void end_programs_on_signals() {}

}  // namespace hitlab

#endif
