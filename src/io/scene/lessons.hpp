#pragma once

#include <string_view>
#include <vector>

#include "hitlab/scene.hpp"

namespace hitlab {

struct Lesson {
    std::string_view name;
    std::string_view chapter;
};

/// In teaching order, a chapter's lessons together.
const std::vector<Lesson>& lessons();

/// In any letter case; null if there is none.
const Lesson* find_lesson(std::string_view name);

Result<Scene> load_lesson(std::string_view name);

}  // namespace hitlab
