#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace hitlab {

/// Undo and redo over whole values.
template <class T>
class History {
public:
    /// Beyond `most_steps`, the oldest give way.
    explicit History(T first, std::size_t most_steps) : values_{std::move(first)}, most_steps_(most_steps) {}

    [[nodiscard]] const T& current() const { return values_[position_]; }
    /// Where undo and redo would lead; null at either end.
    [[nodiscard]] const T* earlier() const { return position_ > 0 ? &values_[position_ - 1] : nullptr; }
    [[nodiscard]] const T* later() const { return position_ + 1 < values_.size() ? &values_[position_ + 1] : nullptr; }

    /// A step of its own.
    void push(T value) {
        values_.resize(++position_);
        values_.push_back(std::move(value));
        keep_while([steps = most_steps_](const T&) mutable { return steps-- > 0; });
        end_gesture();
    }

    /// Edits with the same action are one step until `end_gesture`, so that a whole drag is undone at once.
    void edit(T value, std::string_view action = {}) {
        continues(action) ? replace(std::move(value)) : push(std::move(value));
        gesture_ = action;
    }
    void end_gesture() { gesture_.reset(); }
    [[nodiscard]] bool continues(std::string_view action) const { return gesture_ == action; }

    /// Without a step.
    void replace(T value) { values_[position_] = std::move(value); }

    void back() { go_to(earlier() != nullptr ? position_ - 1 : position_); }
    void forward() { go_to(later() != nullptr ? position_ + 1 : position_); }

    /// Visits all other values, the nearest to the present first.
    template <class Visit>
    void outwards(Visit visit) {
        for (std::size_t distance = 1; distance < values_.size(); ++distance) {
            if (distance <= position_) visit(values_[position_ - distance]);
            if (position_ + distance < values_.size()) visit(values_[position_ + distance]);
        }
    }

    /// Asks about the earlier values from the latest back, and forgets all from the first that is not to be kept.
    template <class Keep>
    void keep_while(Keep keep) {
        std::size_t first = position_;
        while (first > 0 && keep(values_[first - 1])) --first;
        values_.erase(values_.begin(), values_.begin() + static_cast<std::ptrdiff_t>(first));
        position_ -= first;
    }

private:
    void go_to(std::size_t position) {
        position_ = position;
        end_gesture();
    }

    std::deque<T> values_;
    std::size_t position_ = 0;
    std::size_t most_steps_;
    std::optional<std::string> gesture_;
};

}  // namespace hitlab
