#pragma once

#include "core/checking/causes.hpp"
#include "core/checking/exam.hpp"
#include "core/checking/report.hpp"
#include "core/math/random.hpp"

namespace hitlab::checking {

/// Tries a function on many cases, groups those that it gets wrong by their cause, and shrinks each group to its
/// simplest case. It sees only answers, and the same ones give the same report.
class Checker final : public Exam {
public:
    explicit Checker(const Settings& settings) : settings_(settings), random_(settings.seed) {}

    std::vector<Case> next(std::span<const Answer> answers) override;
    /// Once the exam has ended.
    [[nodiscard]] Report report() const;

private:
    enum class Stage : std::uint8_t { sampling, shrinking, hunting, done };

    /// A failing case on its way down.
    struct Lead {
        Exchange failure;
        std::size_t tried = 0;  ///< how many cases of the batch are its own
        bool ended = false;
    };

    struct Finding {
        Flaw flaw = Flaw::miss;
        std::vector<Cause> causes;
        std::int64_t count = 0;
        bool mostly = false;   ///< hardly any case of its sort passes
        bool grazing = false;  ///< its shapes only touch
        std::vector<Lead> leads;

        [[nodiscard]] const Exchange& simplest() const;
    };

    [[nodiscard]] std::vector<Case> sample();
    void weigh_frail_rulings();
    void diagnose();
    void add_findings(Flaw flaw, std::vector<std::optional<Traits>>& traits);
    [[nodiscard]] std::vector<Case> shrink();
    void follow_leads(std::span<const Answer> answers);
    [[nodiscard]] std::vector<Case> hunt();
    void add_leads(std::span<const Answer> answers);
    [[nodiscard]] bool shows(const Finding& finding, const Case& asked, const Answer& said) const;
    [[nodiscard]] bool counts(const Ruling& ruling) const;
    [[nodiscard]] Habit habit() const;
    [[nodiscard]] Fault fault_of(const Finding& finding) const;

    Settings settings_;
    Random random_;
    Stage stage_ = Stage::sampling;
    std::vector<Case> batch_;
    std::int64_t asked_ = 0;
    int rounds_ = 0;
    int hunts_ = 0;
    std::vector<Exchange> sample_;
    std::vector<Ruling> rulings_;  ///< of the sample
    /// For shapes that touch, and for lines that lie in each other: whether it says the same in nearly all frail cases.
    std::array<std::optional<bool>, 2> frail_habits_;
    std::vector<Finding> findings_;
    std::optional<ConventionFit> convention_;
};

}  // namespace hitlab::checking
