#pragma once

#include "hitlab/query.hpp"

namespace hitlab {

/// Tells each CertaintyScope of this thread that a query is answering without having done all its work.
void note_uncertain();

/// The answer to a query, marked if the work for it ran out.
template <class Query>
auto with_certainty(const Query& query) {
    const CertaintyScope scope;
    auto answer = query();
    if (answer) answer->certain = scope.certain();
    return answer;
}

/// The comparisons that a query has left. Thousands of pieces piled up beside thousands of others can need every pair
/// compared, which would hang; a query that runs out answers from the pairs that it has seen.
/// A copy draws on its original, which must outlive it.
class WorkBudget {
public:
    explicit WorkBudget(double comparisons) : own_(comparisons) {}

    void spend(double comparisons) const { *left_ -= comparisons; }
    [[nodiscard]] bool spent() const { return *left_ < 0; }

private:
    mutable double own_;
    double* left_ = &own_;
};

}  // namespace hitlab
