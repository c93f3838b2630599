#pragma once

#include <memory>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "io/text/json.hpp"

namespace hitlab {

/// A file of a level, in XML or JSON.
struct LevelFile {
    std::string name;  ///< from the level's folder; empty for the level itself
    std::string text;  ///< of XML
    pugi::xml_document xml;
    JsonDocument json;
};

/// An element of XML or an object of JSON, since Tiled writes the same things in both. Its file must outlive it.
struct Element {
    const LevelFile* file = nullptr;
    pugi::xml_node xml;
    Json json;

    explicit operator bool() const { return xml || json; }
    /// An attribute or a member, as it would be written in XML.
    [[nodiscard]] std::optional<std::string> value(const char* key) const;
    [[nodiscard]] std::string text(const char* key) const { return value(key).value_or(""); }
    [[nodiscard]] bool flag(const char* key, bool usual) const;
    [[nodiscard]] Element child(const char* name) const;
    /// Without a tag, all the elements within it.
    [[nodiscard]] std::vector<Element> children(const char* tag, const char* list) const;
    /// The file, the place in it, and then the cause.
    [[nodiscard]] Error error(std::string_view cause) const;
};

Result<std::unique_ptr<LevelFile>> parse_level_file(std::string name, std::string_view bytes);
Element root_of(const LevelFile& file);

}  // namespace hitlab
