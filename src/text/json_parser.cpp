// Streams and paths would add their locale machinery to the page.
#define JSON_NO_IO
#define JSON_HAS_FILESYSTEM 0
#define JSON_HAS_EXPERIMENTAL_FILESYSTEM 0

#include <array>
#include <nlohmann/json.hpp>

#include "text/format.hpp"
#include "text/json_survey.hpp"
#include "text/json_tape.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace hitlab {
namespace {

/// Feeds the parser and reports how far it has read, which the parser itself tells only with an error.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return *at; }
    Cursor& operator++() {
        ++at;
        ++*read;
        return *this;
    }
    bool operator==(const Cursor& other) const { return at == other.at; }

    const char* at;
    std::size_t* read;
};

/// The parser's own words, such as "... while parsing array - unexpected '{'; expected ']'", made plainer.
std::string plain_cause(std::string_view message, std::string_view rest) {
    const auto says = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
    message = message.substr(0, std::min(message.find("; last read"), message.find(" parsing '")));
    if (rest.empty()) return "the text ends too early; it is cut off, or a bracket or quote is not closed";
    if (says("number overflow")) return "this number is too large";
    if (says("control character"))
        return R"(a closing quote is missing, or a line break or tab is not written as \n or \t)";
    if (says("after backslash")) return R"(a backslash within quotes must be doubled: \\)";
    if (says("invalid string")) return R"(this \u escape stands for no character)";
    const std::string found = in_quotes(rest.substr(0, std::min<std::size_t>(rest.find_first_of("\r\n"), 200)));
    if (rest.starts_with("'") || rest.starts_with("“") || rest.starts_with("‘")) {
        return "keys and text go in straight double quotes, found " + found;
    }
    const char* wanted = "a value";
    if (says("parsing object -")) wanted = R"("," or "}")";
    if (says("parsing array -")) wanted = R"("," or "]")";
    if (says("parsing object key")) wanted = "a key in double quotes";
    if (says("parsing object separator")) wanted = R"(":")";
    if (says("expected end of input")) wanted = "the end of the text";
    if (says("invalid number")) wanted = "a digit";
    return format("expected %s, found %s", wanted, found.c_str());
}

/// Writes the parser's events to a tape.
class Recorder {
public:
    using Library = nlohmann::json;

    Recorder(std::string_view text, JsonTape& tape) : text_(text), tape_(tape) {}

    std::optional<Error> run(std::string_view strict) {
        Library::sax_parse(Cursor{strict.data(), &read_}, Cursor{strict.data() + strict.size(), &read_}, this);
        return error_;
    }

    bool null() { return add(Json::Kind::null, 0); }
    bool boolean(bool value) { return add(Json::Kind::flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(Json::Kind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Json::Kind::number, static_cast<double>(value)); }
    /// Adding zero drops the sign of -0, which the writer would lose.
    bool number_float(double value, const std::string& /*digits*/) { return add(Json::Kind::number, value + 0.0); }
    static bool binary(Library::binary_t& /*bytes*/) { return false; }

    bool string(const std::string& value) {
        add(Json::Kind::text, 0);
        tape_.nodes.back().extent = keep(value);
        return true;
    }

    bool key(const std::string& name) {
        // Most keys come again and again, and are kept once.
        std::size_t slot = 0;
        for (const char c : name) slot = slot * 31 + static_cast<unsigned char>(c);
        std::uint32_t& recent = recent_keys_[slot % recent_keys_.size()];
        if (tape_.text(tape_.keys[recent]) != name) {
            recent = tape_.keys.size();
            tape_.keys.push_back(keep(name));
        }
        key_ = recent;
        passed_ = read_;
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(Json::Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Json::Kind::list); }
    bool end_object() { return end_array(); }
    bool end_array() {
        tape_.nodes[open_.back()].extent.at = tape_.nodes.size();
        open_.pop_back();
        passed_ = read_;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Library::exception& error) {
        const std::size_t last = std::min(position - 1, text_.size());
        const std::size_t at = last == text_.size() ? last : token_start(last);
        error_ = error_at(text_, at, plain_cause(error.what(), text_.substr(at)));
        return false;
    }

private:
    /// The parser stops at the end of what it cannot use; people look for its start.
    [[nodiscard]] std::size_t token_start(std::size_t last) const {
        const std::size_t line_start = text_.find_last_of("\r\n", last - (last > 0 ? 1 : 0)) + 1;
        return std::min(text_.find_first_not_of(" \t\r\n,:", std::max(passed_, line_start)), last);
    }

    JsonTape::Extent keep(const std::string& text) {
        tape_.texts += text;
        return {static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(tape_.texts.size() - text.size())};
    }

    bool add(Json::Kind kind, double number) {
        // The parser knows a number only once it has read the character after it.
        passed_ = kind == Json::Kind::number ? read_ - 1 : read_;
        for (; counted_ < passed_; ++counted_) line_ += ends_line(text_, counted_) ? 1 : 0;
        if (!open_.empty()) ++tape_.nodes[open_.back()].extent.size;
        tape_.nodes.push_back({static_cast<std::uint32_t>(kind), std::exchange(key_, 0), line_, {number}});
        return true;
    }

    bool open(Json::Kind kind) {
        add(kind, 0);
        tape_.nodes.back().extent = {0, 0};
        open_.push_back(tape_.nodes.size() - 1);
        return true;
    }

    std::string_view text_;
    JsonTape& tape_;
    std::optional<Error> error_;
    std::vector<std::uint32_t> open_;
    std::array<std::uint32_t, 509> recent_keys_{};
    std::uint32_t key_ = 0;
    std::uint32_t line_ = 1;
    std::size_t read_ = 0;
    std::size_t passed_ = 0;   ///< the end of the last thing understood
    std::size_t counted_ = 0;  ///< how far lines have been counted
};

}  // namespace

Result<JsonDocument> parse_json(std::string_view bytes, const JsonLimits& limits, const JsonScreening& screening) {
    if (bytes.size() > limits.bytes) return Error{format("too large: the limit is %zu MiB", limits.bytes >> 20)};
    if (bytes.size() > limits.bytes / 4 && (is_utf16(bytes) || !is_utf8(bytes))) {
        return Error{format("too large: the limit is %zu MiB unless it is saved as UTF-8", limits.bytes >> 22)};
    }
    std::string converted;
    const std::string_view text = decode_text(bytes, converted);
    if (trimmed(text).empty()) return Error{"there is nothing in it"};
    const Result<JsonSurvey> survey = survey_json(text, limits, screening);
    if (!survey) return survey.error();
    if (screening.judge && survey->unusual) {
        // A syntax error is left to the whole text, which has the right columns.
        if (const Result<JsonDocument> excerpt = parse_json(excerpt_of(text, *survey), limits)) {
            if (std::optional<Error> error = screening.judge(excerpt->root())) return *error;
        }
    }
    auto tape = std::make_shared<JsonTape>();
    tape->nodes.reserve(survey->values);
    if (auto error = Recorder{text, *tape}.run(survey->strict.empty() ? text : survey->strict)) return *error;
    return JsonDocument{std::move(tape)};
}

}  // namespace hitlab
