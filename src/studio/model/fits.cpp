#include "studio/model/fits.hpp"

#include "core/math/random.hpp"
#include "hitlab/query.hpp"
#include "io/system/clock.hpp"

namespace hitlab {

namespace {

/// What one job takes on, so that making its masks does not hold up a frame.
constexpr std::int64_t most_pixels_asked = 2'000'000;
constexpr int timings_a_shape = 7;

struct FitTask {
    std::shared_ptr<const Pixels> pixels;
    FitSettings settings;
    FitKind kind = FitKind::box;
    Purpose purpose = Purpose::hurt;
    double ground = 0;
};

std::vector<Fit> fit_all(const std::vector<FitTask>& tasks, const Drafting<std::vector<Fit>>& progress) {
    std::vector<Fit> fits;
    const Progress going_on = [&](double share) {
        return progress((static_cast<double>(fits.size()) + share) / static_cast<double>(tasks.size()),
                        [&] { return fits; });
    };
    std::optional<Fitter> fitter;
    for (std::size_t i = 0; i < tasks.size() && going_on(0); ++i) {
        if (i == 0 || tasks[i].pixels != tasks[i - 1].pixels || tasks[i].settings != tasks[i - 1].settings)
            fitter.emplace(tasks[i].pixels->mask, tasks[i].settings);
        fits.push_back(fit_for(tasks[i].purpose, *fitter, tasks[i].kind, tasks[i].ground, going_on));
    }
    return fits;
}

/// One timing, of a millisecond or two.
std::optional<double> time_shape(const Result<Collider>& collider, const Pose& pose) {
    if (!collider) return std::nullopt;
    const Placed still{&*collider, pose};
    const Vec2 reach = bounds(still).size();
    Random random(1);
    std::array<Placed, 64> moved;
    for (Placed& other : moved) {
        other = still;
        other.pose.position.x += std::round(random.between(-reach.x, reach.x));
        other.pose.position.y += std::round(random.between(-reach.y, reach.y));
    }
    std::size_t next = 0;
    [[maybe_unused]] volatile Relation relation = relate(still, moved[0]);
    const auto test = [&] { relation = relate(still, moved[next++ % moved.size()]); };
    return 1e6 * time_calls(1.0, test);
}

}  // namespace

/// Other programs only ever add to a timing, so the shapes take turns and each keeps its shortest.
ShapeCosts time_shapes(const std::vector<Part>& parts, const Drafting<ShapeCosts>& progress) {
    std::vector<Result<Collider>> colliders;
    colliders.reserve(parts.size());
    for (const Part& part : parts) colliders.push_back(make_collider(part.shape));
    ShapeCosts costs(parts.size());
    for (int round = 0; round < timings_a_shape && progress(1.0 * round / timings_a_shape, {}); ++round) {
        for (std::size_t i = 0; i < parts.size(); ++i) {
            const std::optional<double> timing = time_shape(colliders[i], parts[i].pose);
            costs[i] = round == 0 ? timing : std::min(costs[i], timing);
        }
    }
    return costs;
}

void FitStore::use(const StudioDocument& document) {
    if (cache.is_for(document.sheet, document.project.cutout)) return;
    *this = {};
    cache = {document.sheet, document.project.cutout};
}

bool FitStore::work(std::span<const FitOrder> orders, Jobs& jobs) {
    const std::vector<Fit> found = job_.take().value_or(std::vector<Fit>{});
    for (std::size_t i = 0; i < found.size(); ++i) cache.keep(asked_[i], found[i]);
    std::vector<FitTask> tasks;
    std::vector<FitRecipe> asked;
    std::int64_t pixels = 0;
    for (const FitOrder& order : orders) {
        const FitRecipe& recipe = order.recipe;
        if (cache.ready(order) || std::ranges::count(asked, recipe) > 0) continue;
        const bool same_mask = !asked.empty() && asked.back().target == recipe.target;
        if (!same_mask && pixels > most_pixels_asked) break;
        if (tasks.empty()) {
            const bool is_asked = std::ranges::count(asked_, recipe) > 0;
            if (job_.young() || (is_asked && (job_.running() || job_.failed()))) return job_.running();
        }
        const std::shared_ptr<const Pixels> solid = cache.pixels(recipe.target);
        if (!same_mask) pixels += std::int64_t{solid->mask.width()} * solid->mask.height();
        if (solid->mask.count() == 0) {
            cache.keep(recipe, {});
            continue;
        }
        tasks.push_back({solid, recipe.settings(), recipe.kind, recipe.purpose, recipe.ground.value_or(solid->ground)});
        asked.push_back(recipe);
    }
    // With nothing left to ask for, a job that is still running is for what is no longer wanted.
    if (!job_.young()) job_ = tasks.empty() ? Job<std::vector<Fit>>{} : jobs.start<fit_all>(tasks);
    if (!tasks.empty()) asked_ = std::move(asked);
    return pixels > 0 || job_.running();
}

}  // namespace hitlab
