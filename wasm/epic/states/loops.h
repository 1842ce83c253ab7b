// The winning loops that a counter must hold, and the lower bounds that follow.
//
// A trap is a part of the opponent that can be neither left nor split: a bottom strongly connected
// component. A match that starts there stays there. To end up winning every round, the counter must
// hold one of that trap's winning loops, and different loops lie on separate states. So it holds a
// cover, a set of loops with one for each trap, and has at least as many states as the cheapest.
#pragma once

#include <vector>

#include "epic/alike.h"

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
  Loops(const Machine& opponent, const Alike& alike, int useful_below);

  std::vector<Cover> covers;  // The cheapest few, cheapest first. Never empty.
  int floor = 0;              // No cover is smaller.
  int listed_below = 0;       // Every cover smaller than this is in the list.

  // A counter that passes with fewer states than this ends up winning every round of each match
  // that starts in a trap. So it holds a cover, and the floor binds it. From other starts it may
  // still lose now and then for ever, as their paths can be longer than any trap's.
  //
  // Why: a match that starts in a trap ends in a loop. If that loop has a loss and yet passes, it
  // has 99 wins in a row. While wins go on, each side runs down a tail and round a loop of its own:
  // the counter on a states at most, and the opponent on b, the longest winning path in a trap. Two
  // such sequences that agree for a + b - 1 terms agree for ever (Fine and Wilf, 1965), yet here a
  // loss follows. So a + b - 1 > 99.
  int flawless_below = 0;
};

}  // namespace epic
