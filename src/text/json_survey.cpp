#include "text/json_survey.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "text/format.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace hitlab {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

class Surveyor {
public:
    Surveyor(std::string_view text, const JsonLimits& limits, const JsonScreening& screening)
        : text_(text), limits_(limits), screening_(screening) {}

    Result<JsonSurvey> run() {
        for (; at_ < text_.size() && !error_; ++at_) {
            const char c = text_[at_];
            if (at_ - gap_start_ > limits_.gap_bytes) refuse("bytes without a new text or number", limits_.gap_bytes);
            if (c == ' ' || c == '\n' || c == '\r' || c == '\t' ||
                ((c == '/' || c == '`' || c == '\xc2') && skip_filler()))
                continue;
            const bool closing = c == '}' || c == ']';
            if (closing && comma_ != nowhere) blank(comma_, comma_ + 1);
            if (item_due_ && !closing) count_item();
            if ((item_due_ || after_colon_) && (c == '-' || is_digit(c))) begin_number();
            comma_ = c == ',' && !item_due_ && !open_.empty() ? at_ : nowhere;
            item_due_ = c == ',' || c == '{' || c == '[';
            if (c == '"') skip_string();
            if (c == '{' || c == '[') open(c, after_colon_);
            after_colon_ = c == ':';
            if (closing && !open_.empty()) close();
            if (c == '\0') error_ = error_at(text_, at_, "this is not text: it has a zero byte");
        }
        if (error_) return *error_;
        return std::move(survey_);
    }

private:
    struct Level {
        std::size_t items = 0;
        std::size_t limit = 0;
        std::string_view key;    ///< if it is the value of a member
        std::size_t owner = 0;   ///< the level of the innermost object, which may be this one
        std::size_t points = 0;  ///< of an object: the lists within its lists
    };

    void refuse(const std::string& what, std::size_t limit) {
        error_ = error_at(text_, at_, "too many " + what + "; the limit is " + grouped(limit));
    }

    void open(char bracket, bool is_member) {
        const std::size_t list_limit = open_.size() == 1 ? limits_.top_list_length : limits_.list_length;
        const std::size_t owner = bracket == '{' || open_.empty() ? open_.size() : open_.back().owner;
        open_.push_back({0, bracket == '{' ? limits_.object_size : list_limit, is_member ? last_text_ : "", owner});
        if (open_.size() == 2)
            screened_ = screening_.judge && bracket == '[' && same_name(open_.back().key, screening_.list);
        if (open_.size() == 3) ordinary_from_ = screened_ && bracket == '{' ? at_ : nowhere;
        if (bracket == '[' && !is_member && ++open_[owner].points > screening_.points) mark_unusual();
        if (open_.size() > limits_.depth) refuse("levels of nesting", limits_.depth);
    }

    void close() {
        if (open_.size() == 3 && ordinary_from_ != nowhere) {
            survey_.ordinary.push_back(text_.substr(ordinary_from_, at_ + 1 - ordinary_from_));
        }
        open_.pop_back();
    }

    void mark_unusual() {
        survey_.unusual = true;
        ordinary_from_ = nowhere;
    }

    void begin_number() {
        gap_start_ = at_;
        const auto letter = [&](std::size_t at) { return at < text_.size() ? text_[at] : ' '; };
        const std::size_t first = text_[at_] == '-' ? at_ + 1 : at_;
        std::size_t end = first;
        while (is_digit(letter(end))) ++end;
        const bool long_whole = end - first >= 10;
        while (letter(end) == '.' || is_digit(letter(end))) ++end;
        if (long_whole || ((letter(end) == 'e' || letter(end) == 'E') && letter(end + 1) != '-')) mark_unusual();
        // The last digit is still visited, so that the whole number is held to the limit on gaps.
        if (end > at_ + 2) at_ = end - 2;
    }

    void count_item() {
        if (++survey_.values > limits_.values) refuse("values", limits_.values);
        if (!open_.empty() && ++open_.back().items > open_.back().limit) {
            const std::string_view key = open_.back().key;
            refuse("items in " + (key.empty() ? "one list or object" : in_quotes(key)), open_.back().limit);
        }
    }

    void skip_string() {
        const std::size_t start = ++at_;
        for (; at_ < text_.size() && text_[at_] != '"'; ++at_) {
            if (text_[at_] == '\\') ++at_;
        }
        last_text_ = text_.substr(start, at_ - start);
        gap_start_ = at_;
        if (last_text_.size() <= limits_.text_bytes) return;
        at_ = start - 1;
        refuse("bytes within these quotes", limits_.text_bytes);
    }

    bool skip_filler() {
        const std::string_view start = text_.substr(at_, 2);
        std::size_t end = at_ + 2;
        if (start == "//" || start == "``") {  // the latter is Markdown's fence, copied along with the code
            end = std::min(text_.find_first_of("\r\n", at_), text_.size());
        } else if (start == "/*") {
            end = text_.find("*/", end);
            if (end == nowhere) {
                error_ = error_at(text_, at_, "this comment is never closed");
                return true;
            }
            end += 2;
        } else if (start != "\u00a0") {
            return false;
        }
        blank(at_, end);
        at_ = end - 1;
        return true;
    }

    /// Every other byte keeps its offset, so that errors can be placed in the original.
    void blank(std::size_t from, std::size_t to) {
        if (survey_.strict.empty()) survey_.strict = text_;
        std::fill(survey_.strict.data() + from, survey_.strict.data() + to, ' ');
    }

    std::string_view text_;
    JsonLimits limits_;
    const JsonScreening& screening_;
    JsonSurvey survey_;
    std::optional<Error> error_;
    std::vector<Level> open_;
    std::size_t at_ = 0;
    std::size_t comma_ = nowhere;  ///< the last mark, if it was a comma after an item
    std::size_t gap_start_ = 0;
    std::size_t ordinary_from_ = nowhere;  ///< where the screened list's open item began, while it is ordinary
    std::string_view last_text_;
    bool screened_ = false;
    bool item_due_ = false;
    bool after_colon_ = false;
};

}  // namespace

Result<JsonSurvey> survey_json(std::string_view text, const JsonLimits& limits, const JsonScreening& screening) {
    return Surveyor{text, limits, screening}.run();
}

std::string excerpt_of(std::string_view text, const JsonSurvey& survey) {
    std::size_t spared = 0;
    for (const std::string_view object : survey.ordinary) spared += object.size();
    if (spared < text.size() / 2) return {};

    std::string excerpt;
    const char* copied = text.data();
    for (const std::string_view object : survey.ordinary) {
        excerpt.append(copied, object.data()).push_back('0');
        for (std::size_t at = 0; at < object.size(); ++at) {
            if (ends_line(object, at)) excerpt.push_back('\n');
        }
        copied = object.data() + object.size();
    }
    return excerpt.append(copied, text.data() + text.size());
}

Error error_at(std::string_view text, std::size_t offset, std::string_view cause) {
    std::size_t line = 1;
    std::size_t column = 1;
    for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
        if ((text[at] & 0xc0) != 0x80) ++column;
        if (ends_line(text, at)) {
            ++line;
            column = 1;
        }
    }
    return {format("line %zu, column %zu: ", line, column) + std::string{cause}};
}

}  // namespace hitlab
