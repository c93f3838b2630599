#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "hitlab/scene.hpp"

namespace hitlab {

/// What it takes to do as a lesson's hint says.
enum class HintNeeds : std::uint8_t { pointer, dragging, transport, panels };

struct Lesson {
    std::string_view name;
    std::string_view chapter;
    HintNeeds hint_needs = HintNeeds::panels;
};

/// In teaching order, a chapter's lessons together.
const std::vector<Lesson>& lessons();

Result<Scene> load_lesson(std::string_view name);

}  // namespace hitlab
