#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gui/model/messages.hpp"
#include "gui/model/storage.hpp"
#include "io/shelf/shelf_file.hpp"

namespace hitlab {

/// "My work": every document that the user has edited, of whatever kind.
///
/// Nothing is ever overwritten. Each version of a document has a key of its own, and writing one removes only the
/// version that it was made from. So two tabs that edit the same document leave two, with no lock between them.
/// What the storage refuses stays in memory, where it can still be opened and saved as a file.
class Shelf {
public:
    struct Entry {
        std::string key;
        ShelfCard card;
    };
    using Receiver = std::function<void(const ShelvedDocument&)>;

    explicit Shelf(Messages& messages) : messages_(messages) {}
    /// Until then it keeps documents in memory alone.
    void use(Storage& storage) { storage_ = &storage; }
    [[nodiscard]] bool lasts() const { return storage_ != nullptr; }
    [[nodiscard]] std::string whereabouts() const { return lasts() ? storage_->whereabouts() : ""; }

    /// The latest first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const Entry* find(const std::string& key) const;
    /// The latest of a kind, or null.
    [[nodiscard]] const Entry* latest(std::string_view kind) const;
    /// The key of the newest version that this program has made of a document.
    [[nodiscard]] std::string successor(std::string key) const;
    /// Looks for what other tabs have changed.
    void refresh(const std::function<void()>& done = {});
    /// Whether the storage has the document, and not this program's memory alone.
    [[nodiscard]] bool stored(const std::string& key) const { return !held_.contains(key); }
    /// Why the last change could not be stored, if so.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

    /// Returns the new key. A card without a time gets the present. `done` is called only once it is stored.
    std::string put(ShelvedDocument document, const std::string& replaced = {}, const std::function<void()>& done = {});
    /// When the document is gone, the user is told and `receiver` is not called.
    void read(const std::string& key, const Receiver& receiver);

    void remove(const std::string& key);
    /// Without a way back.
    void discard(const std::string& key);
    /// The last that was removed and can be brought back, or null.
    [[nodiscard]] const ShelfCard* last_removed() const { return removed_.empty() ? nullptr : &removed_.back().card; }
    void undo_remove();

    /// Gives the file of all documents.
    void gather(const std::function<void(const std::string&)>& receiver);
    /// Adds those that it does not have yet, and returns how many they are.
    std::size_t merge(std::vector<ShelvedDocument> documents);

private:
    /// A document that the storage has not confirmed.
    struct Held {
        ShelvedDocument document;
        std::vector<std::string> replaced;
    };

    void fetch(const std::string& key, const std::function<void(const Result<ShelvedDocument>&)>& done);
    std::vector<std::string> drop(const std::string& key);
    void list(Entry entry);
    bool succeeded(const std::optional<Error>& error);

    Messages& messages_;
    Storage* storage_ = nullptr;
    std::vector<Entry> entries_;
    std::map<std::string, Held> held_;
    std::map<std::string, std::string> successors_;
    std::vector<ShelvedDocument> removed_;
    std::optional<Error> failure_;
    std::int64_t last_time_ = 0;
};

}  // namespace hitlab
