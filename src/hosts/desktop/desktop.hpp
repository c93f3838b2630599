#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "hosts/desk/desk.hpp"
#include "hosts/desk/thread_jobs.hpp"
#include "hosts/desktop/disk.hpp"
#include "hosts/desktop/file_dialog.hpp"
#include "hosts/desktop/folder_storage.hpp"

namespace hitlab::desktop {

/// The playground's dealings with the disk and the rest of the desktop.
class Desktop : public Host, public Examiner {
public:
    Desktop() {
        shelf().use(storage_);
        desk.check.use(*this);
    }

    /// Opens the sources: files, or one lesson or link. Without any, the scene that was last edited.
    std::optional<Error> start(const std::vector<std::string>& sources);
    std::optional<Error> open_paths(const std::vector<std::filesystem::path>& paths);
    /// Lays out the file dialog, and acts on its choice.
    void dialogs();

    [[nodiscard]] std::string page_address() const override;
    void copy_text(std::string_view text) override;
    void pick_files(FileKind kind) override;
    void save_file(std::string_view name, std::string_view bytes) override;
    /// A window has no address bar.
    void remember(std::string_view /*fragment*/, std::string_view /*key*/, Change /*change*/) override {}
    void open_address(std::string_view address) override;

    Jobs& jobs() override { return threads; }

    [[nodiscard]] bool runs_commands() const override { return true; }
    Job<checking::ExamResult> examine(const checking::ExamRequest& request, const checking::Source& source) override;

    ThreadJobs threads;
    Desk desk{*this};
    App& app = desk.app;

private:
    std::optional<Error> take_in_autosave();

    FileDialog dialog_;
    std::string unsaved_bytes_;  ///< until the dialog has a place for them
    FolderStorage storage_{shelf_folder()};
};

}  // namespace hitlab::desktop
