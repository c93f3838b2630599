#include "io/snippets/snippets.hpp"

#include <string>

#include "io/text/embedded.hpp"

namespace hitlab {

std::span<const EmbeddedFile> snippet_files();

std::string_view snippet(std::string_view topic, Language language) {
    constexpr std::array<std::string_view, language_names.size()> endings{".js", ".py", ".hpp"};
    return find_file(snippet_files(), std::string(topic).append(endings[static_cast<std::size_t>(language)]));
}

std::string resolver_snippet(std::string_view resolver) {
    const auto code_of = [](std::string_view name) {
        const std::string_view text = snippet("move_" + std::string(name), Language::javascript);
        // The first paragraph of a file is its imports.
        return std::string(text.starts_with("import") ? text.substr(text.find("\n\n") + 2) : text);
    };
    return code_of(resolver) + (resolver == "substeps" ? "\n" + code_of("push") : "") + "\n" + code_of("gaps");
}

}  // namespace hitlab
