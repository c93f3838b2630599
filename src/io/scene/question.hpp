#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "core/methods/owned_subject.hpp"
#include "hitlab/files.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

/// One line of `hitlab query` or `hitlab errors`.
struct Question {
    OwnedSubject a;
    OwnedSubject b;
    Motion a_motion;
    Motion b_motion;
    Detection detection;
    bool sweep = false;
    std::optional<Ray> ray;  ///< in place of b, which is then the point where the ray starts
};

struct SpriteCache;

/// Keeps the images that its questions name, so that each is decoded once.
class QuestionReader {
public:
    explicit QuestionReader(FileReader files);

    Result<Question> read(std::string_view line, Warnings& warnings);

private:
    FileReader files_;
    std::shared_ptr<SpriteCache> cache_;
};

}  // namespace hitlab
