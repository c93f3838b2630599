#pragma once

#include <filesystem>

#include "gui/model/storage.hpp"

namespace hitlab::desktop {

/// Keeps the shelf in a folder: each document as KEY.json, a file of its own kind, with KEY.card beside it.
class FolderStorage final : public Storage {
public:
    explicit FolderStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] std::string whereabouts() const override;
    void list(std::function<void(Result<std::vector<Item>>)> done) override;
    void read(const std::string& key, std::function<void(Result<std::optional<std::string>>)> done) override;
    void change(const std::optional<Item>& added, const std::vector<std::string>& removed,
                std::function<void(std::optional<Error>)> done) override;

private:
    std::filesystem::path folder_;
};

}  // namespace hitlab::desktop
