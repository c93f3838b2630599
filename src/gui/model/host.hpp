#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gui/model/messages.hpp"
#include "gui/model/preferences.hpp"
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
    /// For the page around an embedded view. `link` is the one to hand in.
    virtual void tell_goal_met(std::string_view /*task*/, std::string_view /*title*/, std::string_view /*link*/) {}
    virtual Jobs& jobs() = 0;

    /// Opens a page of the book or the manual, which are published beside the playground.
    void open_page(std::string_view path) {
        const std::string page = page_address();
        open_address(page.substr(0, page.rfind('/') + 1).append(path));
    }

    /// What the user is being told.
    [[nodiscard]] Messages& messages() { return messages_; }
    [[nodiscard]] Shelf& shelf() { return shelf_; }
    [[nodiscard]] Preferences& preferences() { return preferences_; }

private:
    Messages messages_;
    Shelf shelf_{messages_};
    Preferences preferences_;
};

}  // namespace hitlab
