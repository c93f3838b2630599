#include <algorithm>
#include <csignal>

#include "hosts/cli/command.hpp"
#include "io/text/names.hpp"

namespace hitlab::cli {
namespace {

bool asks_for_help(std::string_view word) { return word == "--help" || word == "-h"; }

std::string joined(std::string_view first, std::string_view second) {
    return std::string{first} + (second.empty() ? "" : " ") + std::string{second};
}

void print_row(const std::string& term, std::string_view summary) {
    print(fmt::format("  {:<23} ", term));
    print_line(summary);
}

int print_help() {
    print("hitlab: a playground for 2D collision detection\n\nUsage: hitlab COMMAND [OPTIONS]\n\n");
    for (const Command& command : commands()) print_row(joined(command.name, command.operand), command.summary);
    print("\n");
    print_row("COMMAND --help", "A command's options");
    print_row("--version", "The version");
    print("\n");
    print_line(source_help);
    print("Results go to standard output and messages to standard error.\n");
    print("Exit status: 0 done, 1 bad input, 2 bad usage, 3 done and the verdict is no.\n");
    return done;
}

int print_help(const Command& command) {
    const std::string_view options = command.options.empty() ? "" : "[OPTIONS]";
    print("Usage: hitlab " + (command.operand.ends_with("...")
                                  ? joined(joined(command.name, options), command.operand)
                                  : joined(joined(command.name, command.operand), options)));
    print("\n\n" + std::string{command.summary} + ".\n");
    if (!command.options.empty()) print("\n");
    for (const Option& option : command.options) print_row(joined(option.name, option.value), option.summary);
    if (!command.details.empty()) print_line("\n" + std::string{command.details});
    return done;
}

int dispatch(std::vector<std::string> words) {
    if (words.empty()) return refuse_usage({"no command was given"});
    if (words[0] == "--version") {
        print_line("hitlab " HITLAB_VERSION);
        return done;
    }
    if (asks_for_help(words[0]) || words[0] == "help") {
        if (words.size() == 1) return print_help();
        words = {words[1], "--help"};
    }
    std::vector<std::string_view> names;
    for (const Command& command : commands()) {
        names.push_back(command.name);
        if (command.name != words[0]) continue;
        // What follows "--" may be another program's own options.
        const auto last = command.operand.ends_with("...") ? std::ranges::find(words, "--") : words.end();
        if (std::any_of(words.begin(), last, asks_for_help)) return print_help(command);
        const Result<Arguments> arguments = parse_arguments(command, std::span{words}.subspan(1));
        return arguments ? command.run(*arguments) : refuse_usage(arguments.error());
    }
    return refuse_usage({unknown_name("command", words[0], names)});
}

}  // namespace
}  // namespace hitlab::cli

int main(int count, char** words) {
    // Node has no such signal, and both builds should end alike.
    std::signal(SIGPIPE, SIG_IGN);
    return hitlab::cli::finish_output(hitlab::cli::dispatch({words + 1, words + count}));
}
