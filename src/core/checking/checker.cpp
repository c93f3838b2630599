#include "core/checking/checker.hpp"

#include <algorithm>

#include "core/checking/cases.hpp"
#include "core/checking/shrink.hpp"

namespace hitlab::checking {
namespace {

using Edge = Ruling::Edge;

constexpr std::size_t sample_size = 6000;
/// The first cases are small, so that a program that dies on most does so on one that is easy to read.
constexpr std::size_t small_first = 2500;
/// A function that has failed so often by then has shown enough, and ruling on a wrong answer costs the most.
constexpr std::size_t short_sample_size = 3500;
constexpr std::ptrdiff_t enough_failures = 600;
constexpr std::size_t batch_size = 875;
/// Of the failing and of the passing cases, when causes are sought.
constexpr std::size_t most_compared = 500;
constexpr std::size_t leads_per_finding = 3;
constexpr int most_rounds = 40;
constexpr int most_hunts = 4;

std::size_t frail_index(const Ruling& ruling) { return ruling.relation == Relation::touching ? 0 : 1; }

/// Whether a case could have had this flaw, going by its true answer.
bool is_comparable(Flaw flaw, Relation relation) {
    if (flaw == Flaw::error || flaw == Flaw::not_a_number) return true;
    if (flaw == Flaw::touching) return relation == Relation::touching;
    return relation == (flaw == Flaw::false_hit ? Relation::apart : Relation::overlapping);
}

/// Spread evenly.
std::vector<std::size_t> at_most(std::size_t count, const std::vector<std::size_t>& all) {
    if (all.size() <= count) return all;
    std::vector<std::size_t> chosen(count);
    for (std::size_t i = 0; i < count; ++i) chosen[i] = all[i * all.size() / count];
    return chosen;
}

/// Those that a simpler case must still have.
Traits kept_traits(const std::vector<Cause>& causes) {
    Traits traits;
    for (const auto [trait, twin] : causes) traits[trait] = !twin && all_traits()[trait].sort != Trait::Sort::numbers;
    return traits;
}

}  // namespace

std::string_view deed_of(Flaw flaw) {
    constexpr std::array<std::string_view, flaw_names.size()> deeds{
        "It misses",
        "It reports a false hit",
        "Its push leaves the shapes overlapping",
        "Its push is longer than it need be",
        "Its time is too early",
        "Its time is too late",
        "Its answer is not a finite number",
        "It throws an error",
        "It breaks the rule for touching",
    };
    return deeds[static_cast<std::size_t>(flaw)];
}

const Exchange& Checker::Finding::simplest() const {
    return std::ranges::min_element(leads, {}, [](const Lead& lead) { return complexity(lead.failure.asked); })
        ->failure;
}

std::vector<Case> Checker::next(std::span<const Answer> answers) {
    asked_ += std::ssize(answers);
    if (stage_ == Stage::sampling) {
        for (std::size_t i = 0; i < answers.size(); ++i) {
            rulings_.push_back(Truth(batch_[i], settings_.query).judge(answers[i], settings_.touching));
            sample_.push_back({std::move(batch_[i]), answers[i]});
        }
        const auto failures =
            std::ranges::count_if(rulings_, [](const Ruling& it) { return it.flaw && it.edge == Edge::none; });
        if (sample_.size() < (failures < enough_failures ? sample_size : short_sample_size)) return batch_ = sample();
        diagnose();
    }
    if (stage_ == Stage::shrinking) follow_leads(answers);
    if (stage_ == Stage::hunting) add_leads(answers);
    stage_ = Stage::shrinking;
    if (!(batch_ = shrink()).empty()) return batch_;
    stage_ = Stage::hunting;
    if (!(batch_ = hunt()).empty()) return batch_;
    stage_ = Stage::done;
    return {};
}

/// The first batches are single cases: a program that answers one with two lines is then caught at once.
std::vector<Case> Checker::sample() {
    std::vector<Case> cases(sample_.size() < 3 ? 1 : std::min(batch_size, sample_size - sample_.size()));
    for (std::size_t i = 0; i < cases.size(); ++i) {
        cases[i] =
            random_case(random_, settings_, sample_.size() + i < small_first ? Numbers::small_whole : Numbers::any);
    }
    return cases;
}

/// Rounding sends frail cases both ways. Only a function that nearly always says the same of them means it.
void Checker::weigh_frail_rulings() {
    std::array<std::array<int, 2>, 2> said{};
    for (std::size_t i = 0; i < sample_.size(); ++i) {
        if (rulings_[i].edge == Edge::frail) ++said[frail_index(rulings_[i])][sample_[i].said.hit ? 1 : 0];
    }
    for (const std::size_t sort : {0, 1}) {
        const auto [misses, hits] = said[sort];
        if (std::max(misses, hits) >= 12 + 20 * std::min(misses, hits)) frail_habits_[sort] = hits > misses;
    }
}

bool Checker::counts(const Ruling& ruling) const {
    if (ruling.edge != Edge::frail || (ruling.flaw != Flaw::miss && ruling.flaw != Flaw::touching)) return true;
    const bool wrong_habit = ruling.flaw == Flaw::touching && settings_.touching == Touching::miss;
    return frail_habits_[frail_index(ruling)] == wrong_habit;
}

void Checker::diagnose() {
    weigh_frail_rulings();
    double wrong = 0;
    for (Ruling& ruling : rulings_) {
        if (!counts(ruling)) ruling = {.relation = ruling.relation, .edge = ruling.edge, .excused = true};
        wrong += ruling.flaw && ruling.flaw != Flaw::touching ? 1 : 0;
    }
    convention_ = find_convention(sample_, wrong / static_cast<double>(sample_.size()), settings_);
    std::vector<std::optional<Traits>> traits(sample_.size());
    for (std::size_t flaw = 0; flaw < flaw_names.size(); ++flaw) add_findings(static_cast<Flaw>(flaw), traits);
}

/// `traits` keeps those of the sample that have been worked out.
void Checker::add_findings(Flaw flaw, std::vector<std::optional<Traits>>& traits) {
    std::vector<std::size_t> failing;
    std::vector<std::size_t> passing;
    for (std::size_t i = 0; i < rulings_.size(); ++i) {
        const Ruling& ruling = rulings_[i];
        if (ruling.flaw == flaw) failing.push_back(i);
        const bool judged = !ruling.excused && (flaw != Flaw::touching || ruling.edge != Edge::none);
        if (!ruling.flaw && judged && is_comparable(flaw, ruling.relation)) passing.push_back(i);
    }
    if (failing.empty()) return;
    // Where shapes only graze, their traits are on the edge too, and would blur the others'.
    const auto grazes = [&](std::size_t i) { return rulings_[i].relation == Relation::touching; };
    const bool grazing = std::ranges::all_of(failing, grazes);
    if (!grazing) std::erase_if(failing, grazes);
    const auto traits_at = [&](const std::vector<std::size_t>& indices) {
        std::vector<Traits> found;
        for (const std::size_t i : indices) {
            if (!traits[i]) traits[i] = traits_of(Truth(sample_[i].asked, settings_.query));
            found.push_back(*traits[i]);
        }
        return found;
    };
    const std::vector<std::size_t> compared = at_most(most_compared, failing);
    for (const Group& group : find_causes(traits_at(compared), traits_at(at_most(most_compared, passing)))) {
        const Traits needed = kept_traits(group.causes);
        std::vector<std::pair<double, std::size_t>> starts;
        for (const std::size_t member : group.members) {
            const std::size_t i = compared[member];
            if ((*traits[i] & needed) == needed) starts.emplace_back(complexity(sample_[i].asked), i);
        }
        if (starts.empty()) continue;
        std::ranges::sort(starts);
        starts.resize(std::min(starts.size(), leads_per_finding));
        const auto count = static_cast<std::int64_t>(group.members.size() * failing.size() / compared.size());
        Finding& finding =
            findings_.emplace_back(Finding{flaw, group.causes, count, passing.size() * 20 < failing.size(), grazing});
        for (const auto& [cost, i] : starts) finding.leads.push_back({sample_[i]});
    }
}

bool Checker::shows(const Finding& finding, const Case& asked, const Answer& said) const {
    const Truth truth(asked, settings_.query);
    const Ruling ruling = truth.judge(said, settings_.touching);
    if (ruling.flaw != finding.flaw || !counts(ruling)) return false;
    if (finding.grazing != (ruling.relation == Relation::touching)) return false;
    const Traits needed = kept_traits(finding.causes);
    return traits_of(truth, needed) == needed;
}

std::vector<Case> Checker::shrink() {
    std::vector<Case> cases;
    const bool tired = ++rounds_ > most_rounds;
    for (Finding& finding : findings_) {
        for (Lead& lead : finding.leads) {
            const std::size_t before = cases.size();
            for (Case& simpler : lead.ended || tired ? std::vector<Case>{} : simpler_cases(lead.failure.asked)) {
                if (is_valid(simpler, settings_)) cases.push_back(std::move(simpler));
            }
            lead.tried = cases.size() - before;
            lead.ended = lead.tried == 0;
        }
    }
    return cases;
}

void Checker::follow_leads(std::span<const Answer> answers) {
    std::size_t first = 0;
    for (Finding& finding : findings_) {
        for (Lead& lead : finding.leads) {
            const std::size_t end = first + lead.tried;
            while (first < end && !shows(finding, batch_[first], answers[first])) ++first;
            lead.ended = first == end;
            if (!lead.ended) lead.failure = {batch_[first], answers[first]};
            first = end;
        }
    }
}

/// Shrinking can get stuck among fractions though a small whole case exists, so more of those are tried.
std::vector<Case> Checker::hunt() {
    const auto tidy = [](const Finding& finding) { return is_small_and_whole(finding.simplest().asked); };
    if (std::ranges::all_of(findings_, tidy) || hunts_++ >= most_hunts) return {};
    std::vector<Case> cases(batch_size);
    for (Case& asked : cases) asked = random_case(random_, settings_, Numbers::small_whole);
    return cases;
}

void Checker::add_leads(std::span<const Answer> answers) {
    for (Finding& finding : findings_) {
        for (std::size_t i = 0; i < answers.size() && !is_small_and_whole(finding.simplest().asked); ++i) {
            while (i < answers.size() && !shows(finding, batch_[i], answers[i])) ++i;
            if (i == answers.size()) break;
            finding.leads.push_back({{batch_[i], answers[i]}});
            rounds_ = 0;
        }
    }
}

Habit Checker::habit() const {
    std::array<bool, 2> said{};
    for (std::size_t i = 0; i < sample_.size(); ++i) {
        const bool firm = rulings_[i].relation == Relation::touching && rulings_[i].edge == Edge::firm;
        if (firm) said[sample_[i].said.hit ? 1 : 0] = true;
    }
    if (frail_habits_[0]) said[*frail_habits_[0] ? 1 : 0] = true;
    return !said[0] ? Habit::hit : said[1] ? Habit::mixed : Habit::miss;
}

Fault Checker::fault_of(const Finding& finding) const {
    const auto& [asked, said] = finding.simplest();
    const Truth truth(asked, settings_.query);
    const Touching rule = finding.flaw == Flaw::touching ? *settings_.touching : Touching::miss;
    Fault fault{finding.flaw, {}, std::string(deed_of(finding.flaw)), finding.count, asked, truth.answer(rule), said};
    const Traits left = traits_of(truth);
    for (const auto [cause, twin] : finding.causes) {
        if (!left[cause]) continue;
        if (!twin || fault.causes.empty())
            fault.sentence += (fault.causes.empty() ? " when " : ", and ") + clause_of(all_traits()[cause], settings_);
        fault.causes.emplace_back(all_traits()[cause].cause);
    }
    if (fault.causes.empty()) fault.sentence += finding.mostly ? " nearly every time" : " in some cases";
    fault.sentence += '.';
    return fault;
}

Report Checker::report() const {
    Report report{asked_, habit(), {}, convention_};
    for (const Finding& finding : findings_) report.faults.push_back(fault_of(finding));
    std::ranges::sort(report.faults, {},
                      [](const Fault& it) { return std::tuple(complexity(it.asked), it.flaw, it.sentence); });
    return report;
}

}  // namespace hitlab::checking
