#include "hosts/desktop/folder_storage.hpp"

#include "hosts/desktop/disk.hpp"

namespace hitlab::desktop {
namespace fs = std::filesystem;

std::string FolderStorage::whereabouts() const { return "These are kept in " + folder_.string() + "."; }

void FolderStorage::list(std::function<void(Result<std::vector<Item>>)> done) {
    std::vector<Item> items;
    std::error_code failure;
    for (fs::directory_iterator file(folder_, failure); !failure && file != fs::directory_iterator();
         file.increment(failure)) {
        if (file->path().extension() != ".json") continue;
        const Result<std::string> card = read_whole(fs::path(file->path()).replace_extension(".card"));
        items.push_back({file->path().stem(), card ? *card : ""});
    }
    done(std::move(items));
}

void FolderStorage::read(const std::string& key, std::function<void(Result<std::optional<std::string>>)> done) {
    const fs::path file = folder_ / (key + ".json");
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return done(std::optional<std::string>{});
    const Result<std::string> text = read_whole(file);
    if (!text) return done(Error{file.string() + ": " + text.error().message});
    done(std::optional(*text));
}

void FolderStorage::change(const std::optional<Item>& added, const std::vector<std::string>& removed,
                           std::function<void(std::optional<Error>)> done) {
    std::error_code failure;
    std::optional<Error> error;
    if (added) {
        fs::create_directories(folder_, failure);
        // The card goes first, since it is the document that makes an entry.
        error = replace_file(folder_ / (added->key + ".card"), added->card);
        if (!error) error = replace_file(folder_ / (added->key + ".json"), added->text);
        if (error) fs::remove(folder_ / (added->key + ".card"), failure);
    }
    for (const std::string& key : removed) {
        for (const char* ending : {".json", ".card"}) {
            if (!error && !fs::remove(folder_ / (key + ending), failure) && failure) error = {failure.message()};
        }
    }
    if (error)
        error->message =
            "My work cannot be kept in " + folder_.string() + ": " + error->message + ". Save it as a file.";
    done(error);
}

}  // namespace hitlab::desktop
