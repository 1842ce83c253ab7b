// The counter that loses the fewest rounds from the opponent's worst start.
//
// All that a counter can know is the set of states the opponent may be in. It plays a move, the
// reply splits the set into as many as three parts, and every part but the beaten one costs a loss.
// A set is winnable within k losses if some move leaves every part winnable within what remains.
// We try k = 0, 1, 2, ... with a memo, so the first success comes with its proof.
//
// Beating the set's most common move at least halves it with each loss, so a set of fewer than
// 2^(k+1) states needs no search. The same rule takes over when the work budget runs out.
#pragma once

#include <functional>

#include "epic/machine.h"
#include "text/diagnostic.h"

namespace epic {

struct FewestLosses {
  Machine counter;
  int least_worst = 0;  // Every machine loses at least this many rounds from some start.
};

// Counted in states looked at, so that the result does not depend on the computer.
inline constexpr int kLossesBudget = 40'000'000;

// The counter loses `least_worst` rounds if the search finished, and never more than log2(n).
// `report` hears of each rise in the lower bound.
text::Result<FewestLosses> fewest_losses(const Machine& opponent, int budget = kLossesBudget,
                                         const std::function<void(int)>& report = {});

}  // namespace epic
