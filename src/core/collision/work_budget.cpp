#include "core/collision/work_budget.hpp"

namespace hitlab {
namespace {

/// It only grows, so scopes can nest. No query reads it to decide anything.
thread_local std::uint64_t uncertain_answers = 0;

}  // namespace

void note_uncertain() { ++uncertain_answers; }

CertaintyScope::CertaintyScope() : uncertain_before_(uncertain_answers) {}

bool CertaintyScope::certain() const { return uncertain_answers == uncertain_before_; }

}  // namespace hitlab
