#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gui/model/messages.hpp"
#include "gui/model/shelf.hpp"

namespace hitlab {

class Jobs;

struct OpenedFile {
    std::string name;
    std::string bytes;
};

enum class FileKind : std::uint8_t { scene, art };

/// Whether a document replaces the open one or is an edit of it.
enum class Change : std::uint8_t { opened, edited };

/// How the last copy to the clipboard went. A browser says so only later.
enum class Copying : std::uint8_t { pending, done, refused };

/// What the playground and the studio ask of the browser or the desktop around them.
class Host {
public:
    virtual ~Host() = default;

    /// What stands before the "#" of a link.
    [[nodiscard]] virtual std::string page_address() const = 0;
    virtual void copy_text(std::string_view text) = 0;
    /// Lets the user choose files. They arrive later, through `Desk::open_files`.
    virtual void pick_files(FileKind kind) = 0;
    /// A download, or a file where the user says. `name` is a suggestion.
    virtual void save_file(std::string_view name, std::string_view bytes) = 0;
    [[nodiscard]] virtual Copying copying() const { return Copying::done; }
    /// The document has changed and come to rest: time for the address bar. `key` is its place on the shelf, if any.
    virtual void remember(std::string_view fragment, std::string_view key, Change change) = 0;
    /// The key of the project that the studio shows; empty while the playground is in view.
    virtual void remember_project(std::string_view /*key*/) {}
    /// Opens an address in a tab of its own.
    virtual void open_address(std::string_view address) = 0;
    virtual Jobs& jobs() = 0;

    /// What the user is being told.
    [[nodiscard]] Messages& messages() { return messages_; }
    [[nodiscard]] Shelf& shelf() { return shelf_; }

private:
    Messages messages_;
    Shelf shelf_{messages_};
};

}  // namespace hitlab
