#include "text/json_survey.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "text/format.hpp"

namespace hitlab {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

class Surveyor {
public:
    Surveyor(std::string_view text, const JsonLimits& limits) : text_(text), limits_(limits) {}

    Result<JsonSurvey> run() {
        for (; at_ < text_.size() && !error_; ++at_) {
            const char c = text_[at_];
            if (c == ' ' || c == '\n' || c == '\r' || c == '\t' || ((c == '/' || c == '\xc2') && skip_filler()))
                continue;
            const bool closing = c == '}' || c == ']';
            if (closing && comma_ != nowhere) blank(comma_, comma_ + 1);
            if (item_due_ && !closing) count_item();
            comma_ = c == ',' && !item_due_ && !open_.empty() ? at_ : nowhere;
            item_due_ = c == ',' || c == '{' || c == '[';
            if (c == '"') skip_string();
            if (c == '{' || c == '[') open(c == '{' ? limits_.object_size : limits_.list_length);
            if (closing && !open_.empty()) open_.pop_back();
            if (c == '\0') error_ = error_at(text_, at_, "this is not text: it has a zero byte");
        }
        if (error_) return *error_;
        return std::move(survey_);
    }

private:
    struct Level {
        std::size_t items = 0;
        std::size_t limit = 0;
    };

    void refuse(const char* what, std::size_t limit) {
        error_ = error_at(text_, at_, format("too many %s; the limit is %s", what, grouped(limit).c_str()));
    }

    void open(std::size_t limit) {
        open_.push_back({0, limit});
        if (open_.size() > limits_.depth) refuse("levels of nesting", limits_.depth);
    }

    void count_item() {
        if (++survey_.values > limits_.values) refuse("values", limits_.values);
        if (!open_.empty() && ++open_.back().items > open_.back().limit) {
            refuse("items in one list or object", open_.back().limit);
        }
    }

    void skip_string() {
        for (++at_; at_ < text_.size() && text_[at_] != '"'; ++at_) {
            if (text_[at_] == '\\') ++at_;
        }
    }

    bool skip_filler() {
        const std::string_view start = text_.substr(at_, 2);
        std::size_t end = at_ + 2;
        if (start == "//") {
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
    JsonSurvey survey_;
    std::optional<Error> error_;
    std::vector<Level> open_;
    std::size_t at_ = 0;
    std::size_t comma_ = nowhere;  ///< the last mark, if it was a comma after an item
    bool item_due_ = false;
};

}  // namespace

Result<JsonSurvey> survey_json(std::string_view text, const JsonLimits& limits) { return Surveyor{text, limits}.run(); }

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
