#include "hosts/cli/command.hpp"

#include <algorithm>
#include <cerrno>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstring>

#include "io/text/json_writer.hpp"
#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab::cli {
namespace {

int write_error = 0;  ///< the errno of the first write that failed

std::vector<Command>& registry() {
    static std::vector<Command> all;
    return all;
}

Result<Option> find_option(const Command& command, std::string_view name) {
    std::vector<std::string_view> names;
    for (const Option& option : command.options) {
        if (option.name == name) return option;
        names.push_back(option.name);
    }
    return Error{unknown_name("option", name, names)};
}

}  // namespace

std::optional<std::string> Arguments::value(std::string_view name) const {
    std::optional<std::string> last;
    for (const auto& [option, text] : options) {
        if (option == name) last = text;
    }
    return last;
}

Result<std::int64_t> Arguments::whole(std::string_view name, std::int64_t usual, std::int64_t min,
                                      std::int64_t max) const {
    const std::optional<std::string> text = value(name);
    if (!text) return usual;
    const std::optional<double> given = number_within(*text, static_cast<double>(min), static_cast<double>(max));
    if (given && *given == std::trunc(*given)) return static_cast<std::int64_t>(*given);
    return Error{std::string{name} + " takes a whole number from " + grouped(min) + " to " + grouped(max) + ", not " +
                 in_quotes(*text)};
}

Result<double> Arguments::number(std::string_view name, double usual, double min, double max) const {
    const std::optional<std::string> text = value(name);
    if (!text) return usual;
    if (const std::optional<double> given = number_within(*text, min, max)) return *given;
    return Error{std::string{name} + " takes a number from " + json_number(min) + " to " + json_number(max) + ", not " +
                 in_quotes(*text)};
}

Result<std::size_t> Arguments::choice(std::string_view name, std::span<const std::string_view> names) const {
    const std::optional<std::string> text = value(name);
    if (!text) return std::size_t{0};
    if (const std::optional<std::size_t> index = find_name(names, *text)) return *index;
    return Error{unknown_name(name, *text, names)};
}

Registration::Registration(const Command& command) {
    const auto comes_later = [&](const Command& other) { return other.name > command.name; };
    registry().insert(std::find_if(registry().begin(), registry().end(), comes_later), command);
}

const std::vector<Command>& commands() { return registry(); }

Result<Arguments> parse_arguments(const Command& command, std::span<const std::string> words) {
    Arguments arguments;
    bool has_operand = false;
    bool options_ended = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (!options_ended && word == "--") {
            options_ended = true;
        } else if (options_ended || word.size() < 2 || word.front() != '-') {
            if (has_operand || command.operand.empty()) return Error{in_quotes(word) + " is one argument too many"};
            arguments.operand = word;
            has_operand = true;
            if (!command.operand.ends_with("...")) continue;
            arguments.rest.assign(words.begin() + static_cast<std::ptrdiff_t>(i) + 1, words.end());
            break;
        } else {
            const std::size_t equals = word.find('=');
            const Result<Option> option = find_option(command, word.substr(0, equals));
            if (!option) return option.error();
            std::string value;
            if (equals != std::string::npos) {
                if (option->value.empty()) return Error{std::string{option->name} + " takes no value"};
                value = word.substr(equals + 1);
            } else if (!option->value.empty()) {
                if (++i == words.size()) return Error{word + " needs a value, " + std::string{option->value}};
                value = words[i];
            }
            arguments.options.emplace_back(option->name, value);
        }
    }
    if (arguments.operand.empty() && !command.operand.empty() && !command.operand.starts_with('[')) {
        return Error{std::string{command.name} + " needs " + std::string{command.operand}};
    }
    return arguments;
}

std::string page_address(const Arguments& arguments) {
    const std::string page = arguments.value(page_option.name).value_or("http://127.0.0.1:8420/");
    return page.substr(0, page.find('#'));
}

std::optional<Vec2> parse_pair(const std::string& text, const char* marks) {
    const std::size_t mark = text.find_first_of(marks);
    const auto x = number_within(std::string(trimmed(text.substr(0, mark))), -DBL_MAX, DBL_MAX);
    const auto y = number_within(std::string(trimmed(text.substr(mark + 1))), -DBL_MAX, DBL_MAX);
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

void print(std::string_view text) {
    if (!output_failed() && std::fwrite(text.data(), 1, text.size(), stdout) < text.size()) write_error = errno;
}

void print_line(std::string_view text) {
    print(text);
    print("\n");
}

void flush_output() {
    if (std::fflush(stdout) != 0 && !output_failed()) write_error = errno;
}

bool output_failed() { return write_error != 0; }

int finish_output(int status) {
    flush_output();
    // A reader such as `head` closes the pipe when it has all that it wants. Node's pipes are sockets.
    if (!output_failed() || write_error == EPIPE || write_error == ECONNRESET) return status;
    return refuse_input({std::string{"cannot write the result: "} + std::strerror(write_error)});
}

void tell(const std::string& message) {
    flush_output();
    std::fprintf(stderr, "hitlab: %s\n", message.c_str());
}

void warn(const Warnings& warnings) {
    for (const std::string& warning : warnings) tell("warning: " + warning);
}

int refuse_input(const Error& error) {
    tell(error.message);
    return bad_input;
}

int refuse_usage(const Error& error) {
    tell(error.message + "\nTry `hitlab --help`, or `hitlab COMMAND --help`.");
    return bad_usage;
}

}  // namespace hitlab::cli
