#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "math/result.hpp"

namespace hitlab {

struct JsonLimits {
    std::size_t bytes = std::size_t{256} << 20;  ///< a quarter of it for what is not UTF-8, which converting can triple
    std::size_t values = 24'000'000;             ///< each takes 16 bytes
    std::size_t list_length = 16'000'000;
    std::size_t object_size = 1'000'000;
    std::size_t depth = 100;
    std::size_t top_list_length = 16'000'000;  ///< of a list directly within the root
    // The parser keeps several copies of all that it has read since the last text or number began.
    std::size_t text_bytes = std::size_t{100} << 20;
    std::size_t gap_bytes = std::size_t{8} << 20;  ///< from one text or number to the next
};

struct JsonTape;

/// A value within a JsonDocument, which must outlive it. Asking it for what it is not gives zero, empty or missing.
class Json {
public:
    enum class Kind : std::uint8_t { missing, null, flag, number, text, list, object };

    /// Goes through the items of a list or the members of an object, in the order of the file.
    class Iterator;

    Json() = default;

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] bool is(Kind wanted) const { return kind() == wanted; }
    /// Neither missing nor null.
    explicit operator bool() const { return kind() > Kind::null; }

    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number() const;  ///< always finite
    [[nodiscard]] std::string_view text() const;
    /// Of a member of an object.
    [[nodiscard]] std::string_view key() const;

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] Iterator end() const;
    /// The last member whose key is the `same_name`. It looks through them all.
    [[nodiscard]] Json operator[](std::string_view name) const;

    /// Such as: line 12, bodies[3].shape.radius. It walks the document, so keep it for messages.
    [[nodiscard]] std::string place() const;
    /// The place, then the cause.
    [[nodiscard]] Error error(std::string_view cause) const;
    /// For messages: the value itself if it is short, else "a list" or the like.
    [[nodiscard]] std::string describe() const;

    friend bool operator==(Json, Json) = default;

private:
    friend class JsonDocument;
    Json(const JsonTape* tape, std::uint32_t index) : tape_(tape), index_(index) {}
    [[nodiscard]] Json after() const;

    const JsonTape* tape_ = nullptr;
    std::uint32_t index_ = 0;
};

class Json::Iterator {
public:
    explicit Iterator(Json at) : at_(at) {}
    Json operator*() const { return at_; }
    void operator++() { at_ = at_.after(); }
    friend bool operator==(Iterator, Iterator) = default;

private:
    Json at_;
};

class JsonDocument {
public:
    explicit JsonDocument(std::shared_ptr<const JsonTape> tape) : tape_(std::move(tape)) {}
    [[nodiscard]] Json root() const { return {tape_.get(), 0}; }

private:
    std::shared_ptr<const JsonTape> tape_;
};

/// Lets a fault late in a large text be refused without parsing all that comes before it. The judge gets the document
/// with 0 in place of each ordinary object of one top-level list. An object is not ordinary if it has a number of ten
/// digits or more, or an object with more than `points` lists within its lists.
struct JsonScreening {
    std::string_view list;
    std::size_t points = 0;
    std::function<std::optional<Error>(Json excerpt)> judge;
};

/// Reads JSON as people save it: in any encoding of `decode_text`, with any line ends, comments and trailing commas.
/// Errors give the line and column. The limits are checked before memory is spent.
Result<JsonDocument> parse_json(std::string_view bytes, const JsonLimits& limits = {},
                                const JsonScreening& screening = {});

}  // namespace hitlab
