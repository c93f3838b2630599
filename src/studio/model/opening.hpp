#pragma once

#include "gui/model/host.hpp"
#include "hitlab/progress.hpp"
#include "studio/model/document.hpp"

namespace hitlab {

/// A project whose art is yet to be decoded.
struct Opening {
    enum class Kind : std::uint8_t {
        other_project,
        new_art,    ///< for the open project
        new_source  ///< the same files, read otherwise
    };
    Kind kind = Kind::other_project;
    Project project;  ///< without hitboxes, it gets the first ones
    ArtFiles files;   ///< may have more than it needs
    std::string title;
    std::string key;  ///< if it comes from the shelf
    std::string mark;
    bool own = true;       ///< the user brought it, so it is kept even before an edit
    std::string stand_in;  ///< the file for an image that is not there
    Warnings warnings;
};

/// What dropped files mean: a project; new art for the open one, if they share a name with its files; or a new project.
Result<Opening> opening_of(std::span<const OpenedFile> given, const StudioDocument& open);

/// Whether an atlas or a project has this file's name in it.
bool mentions(const OpenedFile& text, std::string_view name);
/// Also an image that is called like it.
bool belongs_to(const OpenedFile& file, const OpenedFile& text);

struct SheetRequest {
    struct File {
        std::string name;
        std::shared_ptr<const std::string> bytes;
    };
    ArtSource art;
    std::vector<File> files;
    std::string stand_in;
};

struct OpenedSheet {
    struct Use {
        std::string name;
        std::string given;
    };
    std::optional<Sheet> sheet;
    Error error;  ///< without a sheet
    Warnings warnings;
    std::vector<Use> used;
};

SheetRequest request_for(const Opening& opening);
OpenedSheet decode_sheet(const SheetRequest& request, const Drafting<OpenedSheet>& progress);
/// It needs the sheet.
StudioDocument document_of(const Opening& opening, OpenedSheet opened);

}  // namespace hitlab
