#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "hitlab/result.hpp"

namespace hitlab {

/// Where a shelf outlasts the program: under each key a card and a text. Each request is answered once, at once or
/// later, and in the order of asking. An error is a sentence for the user.
class Storage {
public:
    struct Item {
        std::string key;
        std::string card;
        std::string text;  ///< left out of a list
    };

    virtual ~Storage() = default;

    /// Tells the user where the documents are, and how safe.
    [[nodiscard]] virtual std::string whereabouts() const = 0;

    virtual void list(std::function<void(Result<std::vector<Item>>)> done) = 0;
    /// Gives nothing when there is no such key.
    virtual void read(const std::string& key, std::function<void(Result<std::optional<std::string>>)> done) = 0;
    /// Adds an item, and only then removes the others.
    virtual void change(const std::optional<Item>& added, const std::vector<std::string>& removed,
                        std::function<void(std::optional<Error>)> done) = 0;
};

}  // namespace hitlab
