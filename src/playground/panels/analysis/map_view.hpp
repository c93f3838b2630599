#pragma once

#include <array>
#include <memory>
#include <optional>

#include "playground/panels/analysis/pair_tracker.hpp"

namespace hitlab::ui {

/// The error map on the stage, with its legend.
class MapView {
public:
    void update(const App& app, const SelectedPair& pair);
    /// Shows that of the user's function in place of the mode's.
    void follow(const std::shared_ptr<const CodeCheck::Map>& map, const SelectedPair& pair);
    void clear() { *this = {}; }
    [[nodiscard]] bool shown() const { return tracker_.request || function_map_; }
    [[nodiscard]] bool busy() const { return job_.running() || rest_; }

    void draw(Painter& painter, const SelectedPair& pair) const;
    /// Marks the spot of the map that B is on. On a picture that is being saved, it adds the legend.
    void draw_over(const Ui& ui, Painter& painter, const SelectedPair& pair) const;
    /// Stands on the bottom right of `room`, and says where.
    Aabb card(Ui& ui, const Aabb& room, const SelectedPair& pair) const;
    void save(Ui& ui, const SelectedPair& pair) const;

    [[nodiscard]] bool covers(const SelectedPair& pair, Vec2 world) const;
    /// To the position of the map nearest that point.
    void move_b(App& app, const SelectedPair& pair, Vec2 world) const;

private:
    void show(MapAnswer answer);
    [[nodiscard]] Aabb area(const SelectedPair& pair) const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::string_view legend_of(Verdict verdict) const;
    void draw_legend(Aabb box) const;
    void draw_short_legend(Aabb box) const;

    PairTracker tracker_;
    Job<MapAnswer> job_;
    std::optional<Deadline> rest_;  ///< after which a map that was left as a draft is begun in full
    std::optional<Error> refusal_;
    std::shared_ptr<const CodeCheck::Map> function_map_;

    // The last picture. It stays while the next is being worked out, so that the map does not flicker.
    std::array<std::shared_ptr<const Mask>, 3> layers_;
    Aabb extent_;  ///< from A's position
    Vec2 anchor_;  ///< one of its positions, from A's
    std::optional<VerdictCounts> counts_;
};

}  // namespace hitlab::ui
