#pragma once

#include <cstring>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <type_traits>

#include "core/geometry/tiles.hpp"
#include "core/methods/owned_subject.hpp"

namespace hitlab {

/// Carries values between two instances of one program that share no memory. The same calls pack and unpack. Plain
/// structs go member by member, and what is shared stays shared; nothing may point into the sender's memory.
class Wire {
public:
    /// A list longer than this many bytes can follow in parts, so that taking in no one message holds up a frame.
    static constexpr std::size_t part_size = std::size_t{4} << 20;

    /// To pack.
    explicit Wire(bool in_parts) : in_parts_(in_parts) {}
    /// To unpack. The values must stay where they are until every part has been given to its taker.
    Wire(std::string_view packed, bool in_parts) : rest_(packed), in_parts_(in_parts), unpacking_(true) {}

    template <class... Values>
    void operator()(Values&... values) {
        (carry(const_cast<std::remove_const_t<Values>&>(values)), ...);
    }

    std::string bytes;
    std::vector<std::string_view> parts;
    std::deque<std::function<void(std::string_view)>> takers;

private:
    void copy(void* place, std::size_t size) {
        if (size == 0) return;
        if (!unpacking_) return void(bytes.append(static_cast<const char*>(place), size));
        std::memcpy(place, rest_.data(), size);
        rest_.remove_prefix(size);
    }

    /// What the sender said.
    template <class Plain>
    Plain said(Plain value) {
        copy(&value, sizeof value);
        return value;
    }

    template <class T>
    void carry(T& value) {
        static_assert(!std::is_pointer_v<T>);
        // clang-format off
        if constexpr (std::is_trivially_copyable_v<T>) copy(&value, sizeof value);
        else if constexpr (requires { value.resize(0); }) carry_list(value);
        else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}}; })
            { auto& [a, b, c, d, e, f, g, h, i, j] = value; (*this)(a, b, c, d, e, f, g, h, i, j); }
        else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}}; })
            { auto& [a, b, c, d, e, f, g, h, i] = value; (*this)(a, b, c, d, e, f, g, h, i); }
        else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}, {}}; })
            { auto& [a, b, c, d, e, f, g, h] = value; (*this)(a, b, c, d, e, f, g, h); }
        else if constexpr (requires { T{{}, {}, {}, {}, {}, {}, {}}; })
            { auto& [a, b, c, d, e, f, g] = value; (*this)(a, b, c, d, e, f, g); }
        else if constexpr (requires { T{{}, {}, {}, {}, {}, {}}; })
            { auto& [a, b, c, d, e, f] = value; (*this)(a, b, c, d, e, f); }
        else if constexpr (requires { T{{}, {}, {}, {}, {}}; })
            { auto& [a, b, c, d, e] = value; (*this)(a, b, c, d, e); }
        else if constexpr (requires { T{{}, {}, {}, {}}; }) { auto& [a, b, c, d] = value; (*this)(a, b, c, d); }
        else if constexpr (requires { T{{}, {}, {}}; }) { auto& [a, b, c] = value; (*this)(a, b, c); }
        else if constexpr (requires { T{{}, {}}; }) { auto& [a, b] = value; (*this)(a, b); }
        else if constexpr (requires { T{{}}; }) { auto& [a] = value; (*this)(a); }
        else static_assert(sizeof(T) == 0, "it needs an overload of its own");
        // clang-format on
    }

    template <class List>
    void carry_list(List& list) {
        using Item = typename List::value_type;
        const std::size_t count = said(list.size());
        if constexpr (std::is_trivially_copyable_v<Item>) {
            constexpr std::size_t step = part_size / sizeof(Item);
            if (!in_parts_ || count <= step) {
                if (unpacking_) list.resize(count);
                return copy(list.data(), count * sizeof(Item));
            }
            if (unpacking_) list.reserve(count);
            for (std::size_t from = 0; from < count; from += step) {
                const std::size_t to = std::min(from + step, count);
                if (!unpacking_)
                    parts.emplace_back(reinterpret_cast<const char*>(&list[from]), (to - from) * sizeof(Item));
                if (unpacking_)
                    takers.emplace_back([&list, from, to](std::string_view part) {
                        list.resize(to);
                        std::memcpy(static_cast<void*>(&list[from]), part.data(), part.size());
                    });
            }
        } else {
            if (unpacking_) list.resize(count);
            for (Item& item : list) carry(item);
        }
    }

    template <class T>
    void carry(std::optional<T>& value) {
        if (!said(value.has_value())) return;
        if (unpacking_) value = T{};
        carry(*value);
    }

    template <class T>
    void carry(std::shared_ptr<const T>& value) {
        const auto address = said(reinterpret_cast<std::uintptr_t>(value.get()));
        if (address == 0) return;
        const auto [known, fresh] = shared_.try_emplace(address, value);
        if (unpacking_ && fresh) known->second = std::make_shared<T>();
        if (unpacking_) value = std::static_pointer_cast<const T>(known->second);
        if (fresh) (*this)(*value);
    }

    void carry(Mask& mask) {
        const int width = said(mask.width());
        const int height = said(mask.height());
        if (unpacking_) mask = Mask(width, height);
        for (int y = 0; y < height; ++y) copy(mask.row(y).data(), mask.row(y).size_bytes());
    }

    void carry(Shape& shape) {
        const std::size_t kind = said(shape.index());
        if (unpacking_) shape = blank_shape(kind);
        std::visit([this](auto& alternative) { carry(alternative); }, shape);
    }

    /// Its art stays behind.
    void carry(Sprite& sprite) { carry(sprite.mask); }

    void carry(OwnedSubject& subject) {
        Shape shape = subject.collider.shape();
        std::optional<Shape> hitbox = subject.hitbox ? std::optional(subject.hitbox->shape()) : std::nullopt;
        (*this)(shape, hitbox, subject.pose, subject.probes);
        if (unpacking_) subject.collider = *make_collider(shape);
        if (unpacking_ && hitbox) subject.hitbox = *make_collider(*hitbox);
    }

    std::string_view rest_;
    std::map<std::uintptr_t, std::shared_ptr<const void>> shared_;
    bool in_parts_;
    bool unpacking_ = false;
};

}  // namespace hitlab
