// Shrinks a counter without changing any match. Most of its edges are never taken, so two states
// with the same move can be one if the edges that both do take can be merged in turn. This is the
// greedy state merging of automata learning (RPNI; Oncina and García, 1992), on a work budget.
#pragma once

#include "epic/machine.h"

namespace epic {

// In `counter`, edges never taken are kNone, and the first `paths` states are known to differ from
// one another. The result starts at state 0.
Machine fold(Machine counter, int paths, State start);

}  // namespace epic
