// Shrinks a counter without changing any match. Most of its edges are never taken, so two states
// with the same move can be one if the edges that both do take can be merged in turn. This is the
// greedy state merging of automata learning (RPNI; Oncina and García, 1992), on a work budget.
#pragma once

#include <cstdint>

#include "epic/machine.h"

namespace epic {

// In pairs of states compared.
inline constexpr std::int64_t kFoldBudget = 30'000'000;

// In `counter`, edges never taken are kNone, and the first `paths` states are known to differ from
// one another. The result starts at state 0.
Machine fold(Machine counter, int paths, State start, std::int64_t budget = kFoldBudget);

}  // namespace epic
