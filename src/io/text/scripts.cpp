#include "io/text/scripts.hpp"

#include <utf8/unchecked.h>
#include <algorithm>
#include <initializer_list>

#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

struct Block {
    char32_t first = 0;
    char32_t last = 0;
};

constexpr char32_t joiner = 0x200d;
/// In letters. A run is ended at the first good place after the one, and anywhere at the other.
constexpr int usual_run = 24;
constexpr int longest_run = 64;

bool within(char32_t letter, std::initializer_list<Block> blocks) {
    return std::ranges::any_of(blocks, [&](Block block) { return letter >= block.first && letter <= block.last; });
}

/// Accents, joiners, variation selectors, keycaps, voicing marks, skin tones and the tags of flags.
bool attaches(char32_t letter) {
    return within(letter, {{0x300, 0x36f},
                           {0x200c, joiner},
                           {0x20d0, 0x20ff},
                           {0x3099, 0x309a},
                           {0xfe00, 0xfe0f},
                           {0x1f3fb, 0x1f3ff},
                           {0xe0020, 0xe01ef}});
}

bool runs_leftwards(char32_t letter) { return within(letter, {{0x590, 0x8ff}, {0xfb1d, 0xfdff}, {0xfe70, 0xfefc}}); }

/// With the scripts of South and South-East Asia go the flags, and the private use area, which the screen needs.
bool is_shaped(char32_t letter) {
    return runs_leftwards(letter) ||
           within(letter, {{0x900, 0x1c7f}, {0xa800, 0xabff}, {0xe000, 0xf8ff}, {0x1f1e6, 0x1f1ff}});
}

/// Thai has no spaces, but a line may end before a consonant.
bool begins_thai_cluster(char32_t letter, char32_t before) {
    return within(letter, {{0xe01, 0xe2e}, {0xe40, 0xe44}}) && !within(before, {{0xe40, 0xe44}});
}

class Splitter {
public:
    explicit Splitter(std::string_view text) : text_(text) {}

    std::vector<TextRun> split() {
        while (at_ < text_.size()) {
            const std::size_t start = at_;
            const char32_t first = take();
            if (!is_shaped(first) && (first == '\n' || !attaches(peek(at_)))) continue;
            add_plain(start);
            extend(first);
            runs_.push_back({text_.substr(start, at_ - start), true, runs_leftwards(first)});
            done_ = at_;
        }
        add_plain(text_.size());
        return std::move(runs_);
    }

private:
    [[nodiscard]] char32_t peek(std::size_t at) const {
        return at < text_.size() ? utf8::unchecked::peek_next(text_.data() + at) : 0;
    }

    char32_t take() {
        const char* next = text_.data() + at_;
        const char32_t letter = utf8::unchecked::next(next);
        at_ = static_cast<std::size_t>(next - text_.data());
        return letter;
    }

    void add_plain(std::size_t end) {
        if (end > done_) runs_.push_back({text_.substr(done_, end - done_)});
    }

    /// Whether only spaces, digits and punctuation lie between here and more of a right-to-left phrase.
    [[nodiscard]] bool phrase_goes_on() const {
        const std::size_t next = text_.find_first_not_of(" 0123456789.,:;!?-()\"'", at_);
        return next - at_ < usual_run && runs_leftwards(peek(next));
    }

    void extend(char32_t first) {
        char32_t last = first;
        for (int count = 1; at_ < text_.size() && count < longest_run; ++count) {
            const char32_t next = peek(at_);
            if (count >= usual_run && (next == ' ' || begins_thai_cluster(next, last))) return;
            const bool same_word = is_shaped(next) && is_shaped(first) && runs_leftwards(next) == runs_leftwards(first);
            const bool joined = attaches(next) || (last == joiner && next > ' ');
            if (!same_word && !joined && !(runs_leftwards(first) && phrase_goes_on())) return;
            last = take();
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t done_ = 0;
    std::vector<TextRun> runs_;
};

}  // namespace

std::vector<TextRun> split_by_script(std::string_view text) {
    return is_utf8(text) ? Splitter(text).split() : std::vector<TextRun>{{text}};
}

}  // namespace hitlab
