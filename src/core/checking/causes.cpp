#include "core/checking/causes.hpp"

#include <algorithm>
#include <numeric>

namespace hitlab::checking {
namespace {

constexpr std::size_t most_causes = 3;
constexpr std::size_t most_groups = 3;
/// With fewer, what they lack is not known.
constexpr std::size_t least_passing = 25;
/// Of some fifty traits, one is shared by chance in about one check of a thousand.
constexpr double most_chance = 2e-5;

/// The share that have it, pulled a little towards a half so that few cases prove little.
double share_with(const std::vector<Traits>& cases, std::size_t trait) {
    const auto count = std::ranges::count_if(cases, [&](const Traits& traits) { return traits[trait]; });
    return static_cast<double>(count + 1) / static_cast<double>(cases.size() + 2);
}

/// Whether so many cases would not all have a trait by chance.
bool is_telling(double usual_share, std::size_t count) {
    double chance = 1;
    for (std::size_t i = 0; i < count && chance > most_chance; ++i) chance *= usual_share;
    return usual_share < 0.88 && chance <= most_chance;
}

/// Cases on the very border of a trait of geometry may lack it, as long as they are far rarer than among passing ones.
bool is_shared(const std::vector<Traits>& cases, std::size_t trait, double usual_share) {
    const auto lacking = std::ranges::count_if(cases, [&](const Traits& traits) { return !traits[trait]; });
    const double spare = all_traits()[trait].sort == Trait::Sort::numbers ? 0 : (1 - usual_share) / 20;
    return static_cast<double>(lacking) <= spare * static_cast<double>(cases.size());
}

bool same_cause(std::size_t one, std::size_t other) { return all_traits()[one].cause == all_traits()[other].cause; }

/// Each next cause must tell the failing cases from those passing ones that have the causes so far.
std::vector<Cause> shared_causes(const std::vector<Traits>& failing, std::vector<Traits> passing) {
    std::vector<Cause> causes;
    while (causes.size() < most_causes && passing.size() >= least_passing) {
        std::vector<std::tuple<bool, double, std::size_t>> telling;
        for (std::size_t trait = 0; trait < all_traits().size(); ++trait) {
            const bool named = std::ranges::any_of(causes, [&](Cause cause) { return same_cause(cause.trait, trait); });
            const double usual = share_with(passing, trait);
            if (named || !is_shared(failing, trait, usual)) continue;
            const bool minor = all_traits()[trait].sort == Trait::Sort::minor;
            if (is_telling(usual, failing.size()) && (!minor || causes.empty()))
                telling.emplace_back(minor, usual, trait);
        }
        if (telling.empty()) break;
        std::ranges::sort(telling);
        const auto [best_is_minor, best_share, best] = telling.front();
        causes.push_back({best});
        if (best_is_minor) break;
        // Two that come to the same thing for this pair are both named.
        for (const auto& [minor, usual, trait] : telling) {
            const bool twin =
                !minor && !same_cause(trait, causes.back().trait) && usual > 0.05 && usual < 1.2 * best_share;
            const auto differ = std::ranges::count_if(
                passing, [one = best, other = trait](const Traits& traits) { return traits[one] != traits[other]; });
            if (twin && differ * 20 < std::ssize(passing) && causes.size() < most_causes)
                causes.push_back({trait, true});
        }
        std::erase_if(passing, [&](const Traits& traits) { return !traits[causes.back().trait]; });
    }
    return causes;
}

/// Takes, one after another, the trait that is most above its usual share among the cases that are left. Nothing unless
/// a few such traits account for all failing cases and for few passing ones.
std::vector<std::size_t> covering_traits(std::vector<Traits> failing, std::vector<Traits> passing) {
    const std::size_t all_failing = failing.size();
    const std::size_t all_passing = passing.size();
    std::vector<std::size_t> cover;
    if (all_passing < least_passing) return cover;
    while (cover.size() < most_groups && failing.size() > all_failing / 100) {
        std::pair<double, std::size_t> best{0, 0};
        for (std::size_t trait = 0; trait < all_traits().size(); ++trait) {
            if (all_traits()[trait].sort == Trait::Sort::minor) continue;
            const double share = share_with(failing, trait);
            const double usual = share_with(passing, trait);
            if (share > 2.5 * usual) best = std::max(best, {share - 2 * usual, trait});
        }
        if (best.first < 0.05) return {};
        cover.push_back(best.second);
        for (auto* cases : {&failing, &passing})
            std::erase_if(*cases, [&](const Traits& it) { return it[best.second]; });
    }
    const double usual = 1 - static_cast<double>(passing.size()) / static_cast<double>(all_passing + 1);
    const bool explains = failing.size() <= all_failing / 100 && usual < 0.4 && is_telling(usual, all_failing / 2);
    return explains ? cover : std::vector<std::size_t>{};
}

}  // namespace

std::vector<Group> find_causes(const std::vector<Traits>& failing, const std::vector<Traits>& passing) {
    Group all{std::vector<std::size_t>(failing.size()), shared_causes(failing, passing)};
    std::iota(all.members.begin(), all.members.end(), 0);
    const bool explained = !all.causes.empty() && all_traits()[all.causes[0].trait].sort != Trait::Sort::minor;
    std::vector<Group> groups;
    for (const std::size_t trait : explained ? std::vector<std::size_t>{} : covering_traits(failing, passing)) {
        Group& group = groups.emplace_back(Group{{}, {{trait}}});
        std::erase_if(all.members, [&](std::size_t member) {
            if (failing[member][trait]) group.members.push_back(member);
            return failing[member][trait];
        });
    }
    return groups.empty() ? std::vector{all} : groups;
}

}  // namespace hitlab::checking
