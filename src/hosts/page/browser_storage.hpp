#pragma once

#include <map>

#include "gui/model/storage.hpp"

namespace hitlab {

/// Has the script keep the shelf in IndexedDB; web/storage.js is the other side.
class BrowserStorage final : public Storage {
public:
    [[nodiscard]] std::string whereabouts() const override;
    void list(std::function<void(Result<std::vector<Item>>)> done) override;
    void read(const std::string& key, std::function<void(Result<std::optional<std::string>>)> done) override;
    void change(const std::optional<Item>& added, const std::vector<std::string>& removed,
                std::function<void(std::optional<Error>)> done) override;

    /// The script's answer to a request: a text, nothing, or why it failed.
    using Reply = Result<std::optional<std::string>>;
    void deliver(int request, Reply reply);

private:
    void ask(const char* method, std::string_view text, std::string_view bytes, std::function<void(Reply)> done);

    int requests_ = 0;
    std::map<int, std::function<void(Reply)>> waiting_;
};

}  // namespace hitlab
