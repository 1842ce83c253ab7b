// The winning loops that a counter must hold, to end up winning every round in each trap.
//
// A match that starts in a trap stays there. To end up winning every round of it, the counter needs
// a cycle of winning edges that goes round one of that trap's winning loops, once or in several
// laps. A state has only one winning edge, so two such cycles share no state. So the counter holds
// a cover, a set of loops with one for each trap, and has at least as many states as the cheapest.
#pragma once

#include <vector>

#include "epic/alike.h"
#include "epic/states/traps.h"

namespace epic {

struct Cover {
  int size = 0;  // States, in all.
  // Sorted: a state of the winning paths on each loop. A counter may lay a loop out over several
  // laps, and then it is listed once for each.
  std::vector<State> loops;
};

// A counter that is nothing but the cover's loops, with only their winning edges chosen.
Machine plant(const Cover& cover, const Alike& alike);

struct Loops {
  // Covers of `useful_below` states or more are not listed, once there is one.
  Loops(const std::vector<Trap>& traps, const Alike& alike, int useful_below);

  std::vector<Cover> covers;  // The cheapest few, cheapest first. Never empty.
  int cheapest = 0;           // No cover is smaller.
  int listed_below = 0;       // Every cover smaller than this is in the list.

  // A counter that passes with fewer states than this ends up winning every round of each match
  // that starts in a trap. From other starts it may still lose now and then for ever.
  //
  // Why: it wins 99 rounds in a row (window.h). While wins go on, each side follows a lasso: the
  // counter's has a states at most, and the opponent's b, the largest in a trap. Two such sequences
  // that agree for a + b - 1 terms agree for ever (Fine and Wilf, 1965). So a + b - 1 <= 99 will
  // do.
  int flawless_below = 0;
};

}  // namespace epic
