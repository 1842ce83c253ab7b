// Two of the opponent's states are alike if they show the same moves for ever while being beaten.
// A counter that knows only the class of the opponent's state already wins every round.
//
// Found by prefix doubling, as for a suffix array: O(n log n).
#pragma once

#include <vector>

#include "epic/machine.h"

namespace epic {

struct Alike {
  explicit Alike(const Machine& opponent);

  std::vector<State> class_of;  // By the opponent's state.
  // The winning paths: a counter with a state for each class, and only its winning edges chosen.
  Machine paths;
};

// Where a counter goes after a win.
inline State after_win(const Row& row) { return row.next[victim(row.move)]; }

}  // namespace epic
