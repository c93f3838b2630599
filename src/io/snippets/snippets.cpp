#include "io/snippets/snippets.hpp"

#include "io/snippets/excerpt.hpp"
#include "io/text/embedded.hpp"

namespace hitlab {

std::span<const EmbeddedFile> snippet_files();

namespace {

std::string_view file_of(std::string_view stem, Language language) {
    constexpr std::array<std::string_view, language_names.size()> endings{".js", ".py", ".hpp", ".cs", ".lua", ".gd"};
    return find_file(snippet_files(), std::string(stem).append(endings[static_cast<std::size_t>(language)]));
}

std::string without_imports(std::string_view stem) {
    const std::string_view text = file_of(stem, Language::javascript);
    return std::string(text.starts_with("import") ? text.substr(text.find("\n\n") + 2) : text);
}

}  // namespace

std::string snippet(std::string_view name, Language language) {
    const std::string_view file = file_of(name, language);
    if (file.empty()) return excerpt(file_of("book", language), name);
    if (!name.starts_with("move_")) return std::string(file);
    return without_imports(name) + (name == "move_substeps" ? "\n" + without_imports("move_push") : "") + "\n" +
           without_imports("move_gaps");
}

}  // namespace hitlab
