#include "text/json_writer.hpp"

#include <array>
#include <nlohmann/detail/conversions/to_chars.hpp>
#include <utility>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace hitlab {
namespace {

constexpr std::size_t line_width = 120;

constexpr bool opens(char c) { return c == '{' || c == '['; }
constexpr bool closes(char c) { return c == '}' || c == ']'; }

class Layout {
public:
    explicit Layout(std::string_view json) : json_(json) { text_.reserve(json.size() + json.size() / 4); }

    std::string run() {
        value(0);
        return std::move(text_) + '\n';
    }

private:
    /// Past the string, number, word or mark at `from`.
    [[nodiscard]] std::size_t token_end(std::size_t from) const {
        if (json_[from] != '"') {
            return std::max(from + 1, std::min(json_.find_first_of("{}[],:", from), json_.size()));
        }
        std::size_t at = from + 1;
        while (json_[at] != '"') at += json_[at] == '\\' ? 2 : 1;
        return at + 1;
    }

    /// The next value on one line, and where it ends; empty if it is a list or object longer than `room`.
    [[nodiscard]] std::pair<std::string, std::size_t> one_line(std::size_t room) const {
        std::string line;
        std::size_t at = at_;
        int depth = 0;
        do {
            const char first = json_[at];
            const std::size_t end = token_end(at);
            if (depth > 0 && line.size() + end - at > room) return {};
            depth += opens(first) ? 1 : closes(first) ? -1 : 0;
            line += json_.substr(at, end - at);
            if (first == ',' || first == ':') line += ' ';
            at = end;
        } while (depth > 0);
        return {line, at};
    }

    [[nodiscard]] std::size_t room() const { return line_width - std::min(line_width, text_.size() - line_start_ + 2); }

    void new_line(std::size_t depth) {
        text_ += '\n';
        line_start_ = text_.size();
        text_.append(2 * depth, ' ');
    }

    void value(std::size_t depth) {
        const auto [line, end] = one_line(depth == 0 ? 0 : room());
        if (!line.empty()) {
            text_ += line;
            at_ = end;
            return;
        }
        const bool is_object = json_[at_] == '{';
        text_ += json_[at_++];
        for (bool first = true; !closes(json_[at_]); first = false) {
            if (!first) text_ += json_[at_++];
            // Numbers and points fill their lines; anything else gets a line of its own.
            const bool fills = !first && json_[at_] != '{' && json_[at_] != '"';
            const std::size_t length = fills ? one_line(room()).first.size() : 0;
            if (length > 0 && length < room()) {
                text_ += ' ';
            } else {
                new_line(depth + 1);
            }
            if (is_object) {
                value(depth + 1);
                text_ += ": ";
                ++at_;
            }
            value(depth + 1);
        }
        new_line(depth);
        text_ += json_[at_++];
    }

    std::string_view json_;
    std::size_t at_ = 0;
    std::string text_;
    std::size_t line_start_ = 0;
};

}  // namespace

std::string json_string(std::string_view text) {
    std::string converted;
    if (!is_utf8(text)) text = decode_text(text, converted);
    std::string json = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') {
            json += {'\\', c};
        } else if (c == '\n') {
            json += "\\n";
        } else if (static_cast<unsigned char>(c) < 0x20 || c == 0x7f) {
            json += format("\\u%04x", c);
        } else {
            json += c;
        }
    }
    return json += '"';
}

std::string json_number(double value) {
    if (!std::isfinite(value)) return "null";
    if (std::abs(value) < 1e15 && value == std::trunc(value)) return std::to_string(static_cast<std::int64_t>(value));
    // The library's own routine is all integer arithmetic, and far smaller than the tables behind std::to_chars.
    std::array<char, 64> digits{};
    return {digits.data(), nlohmann::detail::to_chars(digits.data(), digits.data() + digits.size(), value)};
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    if (!json_.empty() && !opens(json_.back()) && json_.back() != ':') json_ += ',';
    json_ += json;
    return *this;
}

JsonWriter& JsonWriter::close(char mark) {
    json_ += mark;
    return *this;
}

std::string JsonWriter::take() { return std::exchange(json_, {}); }

std::string lay_out_json(std::string_view json) { return Layout{json}.run(); }

}  // namespace hitlab
