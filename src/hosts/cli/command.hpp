#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/format.hpp"
#include "hitlab/files.hpp"
#include "io/scene/question.hpp"
#include "io/scene/source.hpp"

namespace hitlab::cli {

// A command is one file in this folder that defines a `Registration`.

/// Exit statuses.
inline constexpr int done = 0;
inline constexpr int bad_input = 1;
inline constexpr int bad_usage = 2;
inline constexpr int verdict_is_no = 3;

struct Option {
    std::string_view name;   ///< with its dashes
    std::string_view value;  ///< what the help calls its value, such as "N"; empty for a switch
    std::string_view summary;
};

/// What was given to a command, already held against its operand and options.
struct Arguments {
    std::string operand;  ///< empty if it may be left out and was
    std::vector<std::pair<std::string_view, std::string>> options;
    std::vector<std::string> rest;  ///< all words after an operand that ends in "..."

    /// The last value given for an option; empty text for a switch.
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const { return value(name).has_value(); }
    /// An error is one of usage.
    [[nodiscard]] Result<std::int64_t> whole(std::string_view name, std::int64_t usual, std::int64_t min,
                                             std::int64_t max) const;
    [[nodiscard]] Result<double> number(std::string_view name, double usual, double min, double max) const;
    /// The index of the value among `names`, in any letter case; 0 when the option is not given.
    [[nodiscard]] Result<std::size_t> choice(std::string_view name, std::span<const std::string_view> names) const;
};

struct Command {
    std::string_view name;
    std::string_view operand;  ///< "SOURCE" if it is needed, "[FILE]" if it may be left out, empty if there is none
    std::string_view summary;  ///< one short line
    std::span<const Option> options;
    int (*run)(const Arguments& arguments) = nullptr;  ///< gives the exit status
    std::string_view details;                          ///< more for the command's own help
};

struct Registration {
    explicit Registration(const Command& command);
};

/// In alphabetical order.
const std::vector<Command>& commands();

Result<Arguments> parse_arguments(const Command& command, std::span<const std::string> words);

/// Two numbers with one of `marks` between them.
std::optional<Vec2> parse_pair(const std::string& text, const char* marks);

/// To standard output.
void print(std::string_view text);
void print_line(std::string_view text);
void flush_output();
/// Whether nobody is reading any more, or the disk is full. A long job should then stop.
bool output_failed();
/// The exit status once the output is complete: a command's own, unless its results could not be written.
int finish_output(int status);

/// To standard error. The two that refuse give the exit status to return.
void tell(const std::string& message);
void warn(const Warnings& warnings);
int refuse_input(const Error& error);
int refuse_usage(const Error& error);

inline constexpr Option page_option{"--page", "ADDRESS",
                                    "Where the playground is served (default: where ./run serves it)"};
/// What goes before a link's "#".
std::string page_address(const Arguments& arguments);

inline constexpr std::string_view source_help =
    "SOURCE is a scene file, a lesson's name, a link, or - for standard input.";

/// The scene that the operand names. Warnings are printed.
inline Result<Scene> open_source(const Arguments& arguments) {
    Warnings warnings;
    Result<Scene> scene = load_source(arguments.operand, warnings);
    warn(warnings);
    return scene;
}

inline constexpr std::string_view questions_help =
    "Each line of FILE, or of standard input, is {\"a\": BODY, \"b\": BODY, \"mode\", \"touching\", \"sweep\"}.\n"
    "A query may have \"ray\": {\"from\", \"to\"} in place of b.\n"
    "A bad line is answered with {\"error\"} and the rest go on; the exit status is then 1.";

/// Gives a JSON object on one line.
using Answerer = std::function<Result<std::string>(const Question& question)>;

/// Prints an answer or an error for each line of the operand's file or of standard input, as soon as it is read.
/// Gives the exit status.
int answer_questions(const Arguments& arguments, const Answerer& answer);

}  // namespace hitlab::cli
