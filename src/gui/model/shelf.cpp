#include "gui/model/shelf.hpp"

#include <algorithm>
#include <chrono>
#include <memory>
#include <random>

#include "core/text/format.hpp"

namespace hitlab {
namespace {

std::int64_t milliseconds_now() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
}

std::string fresh_key() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}", device(), device());
}

}  // namespace

const Shelf::Entry* Shelf::find(const std::string& key) const {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return found == entries_.end() ? nullptr : &*found;
}

const Shelf::Entry* Shelf::latest(std::string_view kind) const {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.card.kind == kind; });
    return found == entries_.end() ? nullptr : &*found;
}

std::string Shelf::successor(std::string key) const {
    while (successors_.contains(key)) key = successors_.at(key);
    return key;
}

void Shelf::list(Entry entry) {
    const auto later = [&](const Entry& other) { return other.card.time >= entry.card.time; };
    const auto place = std::ranges::partition_point(entries_, later);
    entries_.insert(place, std::move(entry));
}

void Shelf::refresh(const std::function<void()>& done) {
    const auto take = [this, done](const Result<std::vector<Storage::Item>>& items) {
        // A storage that cannot be read is reported by `put`, once there is something to lose.
        if (items) {
            entries_.clear();
            for (const Storage::Item& item : *items) {
                const Result<ShelfCard> card = read_card(item.card);
                // A damaged card does not hide its document.
                if (stored(item.key)) list({item.key, card ? *card : ShelfCard{"scene", "Recovered"}});
            }
            for (const auto& [key, held] : held_) {
                const std::vector<std::string>& replaced = held.replaced;
                std::erase_if(entries_,
                              [&](const Entry& entry) { return std::ranges::count(replaced, entry.key) > 0; });
                list({key, held.document.card});
            }
        }
        if (done) done();
    };
    storage_ != nullptr ? storage_->list(take) : take(Error{});
}

/// Returns the keys that the storage must lose with it: a version that may never have been stored stands for those
/// that it was to replace as well.
std::vector<std::string> Shelf::drop(const std::string& key) {
    if (key.empty()) return {};
    std::erase_if(entries_, [&](const Entry& entry) { return entry.key == key; });
    const auto held = held_.extract(key);
    std::vector<std::string> keys = held ? std::move(held.mapped().replaced) : std::vector<std::string>{};
    keys.push_back(key);
    return keys;
}

bool Shelf::succeeded(const std::optional<Error>& error) {
    if (error && !failure_) messages_.notify(error->message, Severity::error);
    if (!error && failure_) messages_.withdraw(failure_->message);
    failure_ = error;
    return !error;
}

std::string Shelf::put(ShelvedDocument document, const std::string& replaced, const std::function<void()>& done) {
    // A card is read back with a title of up to 1,000 bytes.
    document.card.title.resize(std::min<std::size_t>(document.card.title.size(), 1000));
    if (document.card.time == 0) document.card.time = last_time_ = std::max(milliseconds_now(), last_time_ + 1);
    const Storage::Item item{fresh_key(), write_card(document.card), document.text};
    const std::vector<std::string> removed = drop(replaced);
    if (!replaced.empty()) successors_[replaced] = item.key;
    list({item.key, document.card});
    held_[item.key] = {std::move(document), storage_ != nullptr ? removed : std::vector<std::string>{}};
    if (storage_ == nullptr) return item.key;
    storage_->change(item, removed, [this, key = item.key, done](const std::optional<Error>& error) {
        if (!succeeded(error)) return;
        held_.erase(key);
        if (done) done();
    });
    return item.key;
}

void Shelf::fetch(const std::string& key, const std::function<void(const Result<ShelvedDocument>&)>& done) {
    const Error gone{"That document has been changed or deleted elsewhere. The list shows what there is now."};
    const Entry* entry = find(key);
    if (const auto held = held_.find(key); held != held_.end()) return done(held->second.document);
    if (entry == nullptr || storage_ == nullptr) return done(gone);
    storage_->read(key, [this, card = entry->card, gone, done](const Result<std::optional<std::string>>& text) {
        if (!text) return done(text.error());
        if (const std::optional<std::string>& found = *text) return done(ShelvedDocument{card, *found});
        refresh([gone, done] { done(gone); });
    });
}

void Shelf::read(const std::string& key, const Receiver& receiver) {
    fetch(key, [this, receiver](const Result<ShelvedDocument>& document) {
        document ? receiver(*document) : messages_.notify(document.error().message, Severity::warning);
    });
}

void Shelf::remove(const std::string& key) {
    read(key, [this, key](const ShelvedDocument& document) {
        removed_.push_back(document);
        discard(key);
    });
}

void Shelf::discard(const std::string& key) {
    const std::vector<std::string> keys = drop(key);
    if (storage_ == nullptr) return;
    storage_->change({}, keys, [this](const std::optional<Error>& error) {
        if (error) succeeded(error);
        refresh();
    });
}

void Shelf::undo_remove() {
    if (removed_.empty()) return;
    put(std::move(removed_.back()));
    removed_.pop_back();
}

void Shelf::gather(const std::function<void(const std::string&)>& receiver) {
    const std::vector<Entry> wanted = entries_;
    const auto documents = std::make_shared<std::vector<ShelvedDocument>>();
    const auto awaited = std::make_shared<std::size_t>(wanted.size());
    for (const Entry& entry : wanted) {
        fetch(entry.key, [this, documents, awaited, receiver, title = entry.card.title](const auto& document) {
            if (document) documents->push_back(*document);
            if (!document)
                messages_.notify(fmt::format("“{}” is not in the file. {}", title, document.error().message),
                                 Severity::error);
            if (--*awaited == 0) receiver(write_shelf_file(*documents));
        });
    }
}

std::size_t Shelf::merge(std::vector<ShelvedDocument> documents) {
    std::erase_if(documents, [&](const ShelvedDocument& document) {
        return std::ranges::any_of(entries_, [&](const Entry& entry) {
            return entry.card.time == document.card.time && entry.card.title == document.card.title;
        });
    });
    for (ShelvedDocument& document : documents) put(std::move(document));
    return documents.size();
}

}  // namespace hitlab
