#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hitlab/files.hpp"
#include "hitlab/scene.hpp"
#include "io/scene/limits.hpp"

namespace hitlab {

/// Chat messages hold about this many characters.
inline constexpr std::size_t comfortable_link_length = 2000;

/// Silhouettes give the same run and hash as the full pictures, in a far shorter link.
enum class LinkArt : std::uint8_t { full, silhouettes };

/// A link's fragment, from its "#" on. A page's address goes before it.
std::string write_link(const Scene& scene, LinkArt art = LinkArt::full);

/// The fragment that carries any JSON, and the JSON that a sound link carries.
std::string pack_link(std::string_view json);
std::optional<std::string> unpack_link(std::string_view link);

/// Whether the scene has pictures that a link must carry, so that LinkArt makes a difference.
bool has_imported_art(const Scene& scene);

/// Whether the text is meant as a link, be it sound or not.
bool looks_like_link(std::string_view text);

/// Reads a whole address or just its fragment, a lesson's link too, as chat and mail leave it.
/// Only a link of the user's own, such as an autosave, may be given the totals of a file.
Result<Scene> read_link(std::string_view link, Warnings& warnings, const limits::Totals& totals = limits::link);

/// Reads a lesson's name, a link, or the text of a scene. Only a scene can reach files, and only by `files`.
Result<Scene> read_source(std::string_view source, Warnings& warnings, const FileReader& files = {});

}  // namespace hitlab
