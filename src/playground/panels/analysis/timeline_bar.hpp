#pragma once

#include "playground/panels/context.hpp"

namespace hitlab::ui {

/// The run's history: a track to scrub along, with its events, and the ways to jump about in it.
class TimelineBar {
public:
    void update(App& app);
    /// One line, a control high, in the rest of the transport bar's width.
    static void bar(Ui& ui);
    /// At the top of `room`, while a long seek is under way or recorded input stands in for the user's.
    void card(App& app, const Aabb& room) const;

private:
    double seeking_for_ = 0;  ///< seconds
};

}  // namespace hitlab::ui
