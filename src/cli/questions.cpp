#include "cli/questions.hpp"

#include <cerrno>
#include <cstring>
#include <memory>

#include "scene/limits.hpp"
#include "scene/source.hpp"
#include "text/format.hpp"
#include "text/json_writer.hpp"
#include "text/unicode.hpp"

namespace hitlab::cli {
namespace {

/// The lines of a file as they arrive, whatever its line ends, and also from UTF-16.
class Lines {
public:
    explicit Lines(std::FILE* file) : file_(file) {
        for (int byte = 0; ahead_.size() < 2 && (byte = std::getc(file)) != EOF;) ahead_ += static_cast<char>(byte);
        if (is_utf16(ahead_)) width_ = 2;
        big_endian_ = ahead_.starts_with('\xfe') || ahead_.starts_with('\0');
    }

    /// A line past the reader's limit is cut just beyond it, to be refused there.
    std::optional<std::string> next() {
        std::string line = width_ == 1 ? "" : big_endian_ ? "\xfe\xff" : "\xff\xfe";
        if (ended_) return std::nullopt;
        for (std::string unit; !(ended_ = !take(unit));) {
            const int code = width_ == 1 ? unit[0] : unit[big_endian_ ? 0 : 1] != 0 ? -1 : unit[big_endian_ ? 1 : 0];
            const bool second_half = std::exchange(after_return_, code == '\r') && code == '\n';
            if (second_half) continue;
            if (code == '\r' || code == '\n') break;
            if (line.size() <= width_ * (limits::question_bytes + 4)) line += unit;
        }
        // Once to UTF-8, and once more for a byte-order mark within.
        return width_ == 1 ? decode_text(line) : decode_text(decode_text(line));
    }

private:
    bool take(std::string& unit) {
        for (unit.clear(); unit.size() < width_;) {
            const int byte = taken_ < ahead_.size() ? static_cast<unsigned char>(ahead_[taken_++]) : std::getc(file_);
            if (byte == EOF) return false;
            unit += static_cast<char>(byte);
        }
        return true;
    }

    std::FILE* file_;
    std::string ahead_;  ///< the first bytes, read to tell the encoding
    std::size_t taken_ = 0;
    std::size_t width_ = 1;
    bool big_endian_ = false;
    bool after_return_ = false;
    bool ended_ = false;
};

/// The reader takes each line for a whole file, and so for line 1.
std::string on_line(long long line, std::string_view message) {
    constexpr std::string_view first = "line 1";
    if (message.starts_with("line 1,")) return format("line %lld", line) + std::string{message.substr(first.size())};
    return format("line %lld: ", line) + std::string{message};
}

}  // namespace

int answer_questions(const Arguments& arguments, const Answerer& answer) {
    const bool named = !arguments.operand.empty() && arguments.operand != "-";
    const std::string name = named ? arguments.operand : "standard input";
    const auto close = [](std::FILE* opened) { std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> file{named ? std::fopen(name.c_str(), "rb") : stdin, close};
    if (!file) return refuse_input({name + ": " + std::strerror(errno)});

    QuestionReader reader(files_beside(name));
    Lines lines(file.get());
    long long number = 0;
    long long refused = 0;
    while (const std::optional<std::string> line = lines.next()) {
        ++number;
        const std::string_view text = trimmed(*line);
        if (text.empty() || text.starts_with("//") || text.starts_with("```")) continue;
        Warnings warnings;
        const Result<Question> question = reader.read(*line, warnings);
        for (const std::string& warning : warnings) warn({on_line(number, warning)});
        const Result<std::string> result = question ? answer(*question) : question.error();
        if (!result) ++refused;
        print_line(result ? *result : "{\"error\":" + json_string(on_line(number, result.error().message)) + "}");
        // Another program may be waiting for this answer before it asks again.
        if (!named) flush_output();
        if (output_failed()) break;
    }
    if (std::ferror(file.get()) != 0) return refuse_input({name + ": " + std::strerror(errno)});
    if (refused == 0) return done;
    return refuse_input({name + ": " + grouped(refused) + (refused == 1 ? " line was" : " lines were") + " refused"});
}

}  // namespace hitlab::cli
