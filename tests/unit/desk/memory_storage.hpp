#pragma once

#include <deque>
#include <map>
#include <string>
#include <utility>

#include "gui/model/storage.hpp"

namespace hitlab {

/// Answers when it is told to, as a browser's does, and can be shared by several tabs.
struct MemoryStorage final : Storage {
    [[nodiscard]] std::string whereabouts() const override { return "In memory."; }

    void list(std::function<void(Result<std::vector<Item>>)> done) override {
        waiting.emplace_back([this, done] {
            std::vector<Item> all;
            all.reserve(items.size());
            for (const auto& [key, item] : items) all.push_back({key, item.card});
            done(all);
        });
    }

    void read(const std::string& key, std::function<void(Result<std::optional<std::string>>)> done) override {
        waiting.emplace_back(
            [this, key, done] { done(items.contains(key) ? std::optional(items[key].text) : std::nullopt); });
    }

    void change(const std::optional<Item>& added, const std::vector<std::string>& removed,
                std::function<void(std::optional<Error>)> done) override {
        waiting.emplace_back([this, added, removed, done] {
            if (full && added) return done(Error{"The storage is full."});
            if (added) items[added->key] = *added;
            for (const std::string& key : removed) items.erase(key);
            done({});
        });
    }

    void answer() {
        for (; !waiting.empty(); waiting.pop_front()) waiting.front()();
    }

    std::map<std::string, Item> items;
    std::deque<std::function<void()>> waiting;
    bool full = false;
};

}  // namespace hitlab
