#include "io/snippets/excerpt.hpp"

#include <algorithm>
#include <vector>

#include "io/text/names.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

struct Paragraph {
    std::string_view text;                ///< with the blank lines after it
    std::vector<std::string_view> words;  ///< of its code and its types
    std::string_view name;
    bool kept = false;
};

bool is_word_part(char c) { return is_digit(c) || c == '_' || ((c | 32) >= 'a' && (c | 32) <= 'z'); }

std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    for (auto from = line.begin(); (from = std::find_if(from, line.end(), is_word_part)) != line.end();) {
        const auto to = std::find_if_not(from, line.end(), is_word_part);
        words.emplace_back(from, to);
        from = to;
    }
    return words;
}

std::string_view without_comment(std::string_view line) {
    return trimmed(line.substr(0, std::min({line.find("//"), line.find("# "), line.find("--"), line.find(R"(""")")})));
}

Paragraph read_paragraph(std::string_view text) {
    Paragraph paragraph{text};
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = without_comment(rest.substr(0, rest.find('\n')));
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
        for (const std::string_view word : words_of(line)) paragraph.words.push_back(word);
        paragraph.kept |= line.starts_with("#include") || line == "using System;" || line.ends_with("class Collisions");
        if (line.starts_with("/** @typedef")) paragraph.name = paragraph.words.back();
        const std::vector<std::string_view> head = words_of(line.substr(0, line.find_first_of("({=")));
        if (paragraph.name.empty() && !line.starts_with("/**") && !head.empty()) paragraph.name = head.back();
    }
    paragraph.kept |= trimmed(text) == "}";
    return paragraph;
}

}  // namespace

std::string excerpt(std::string_view file, std::string_view name) {
    std::vector<Paragraph> paragraphs;
    while (!file.empty()) {
        const std::size_t end = std::min(file.find_first_not_of('\n', file.find("\n\n")), file.size());
        paragraphs.push_back(read_paragraph(file.substr(0, end)));
        file.remove_prefix(end);
    }
    const auto last = std::ranges::find_if(paragraphs, [&](const Paragraph& each) {
        return each.text.find('(') != std::string_view::npos && same_name(each.name, name);
    });
    if (last == paragraphs.end()) return {};
    last->kept = true;
    for (auto user = std::make_reverse_iterator(last + 1); user != paragraphs.rend(); ++user) {
        for (auto used = user + 1; user->kept && used != paragraphs.rend(); ++used)
            used->kept |= std::ranges::count(user->words, used->name) > 0;
    }
    std::string text;
    for (const Paragraph& paragraph : paragraphs) {
        const bool snug = text.ends_with("{\n\n") || trimmed(paragraph.text) == "}" ||
                          (text.ends_with("*/\n\n") && paragraph.text.find("@typedef") != std::string_view::npos);
        if (paragraph.kept && snug) text.pop_back();
        if (paragraph.kept) text += paragraph.text;
    }
    return text.substr(0, text.find_last_not_of('\n') + 1) + '\n';
}

}  // namespace hitlab
