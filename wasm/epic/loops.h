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
  Loops(const Machine& opponent, const Alike& alike);

  std::vector<Cover> covers;  // The cheapest few, cheapest first. Never empty.
  int floor = 0;              // No cover is smaller.
  int listed_below = 0;       // Every cover smaller than this is in the list.

  // A counter with fewer states than this passes only by ending up winning every round.
  //
  // A loop that loses some rounds, yet at most 1%, has 99 wins in a row. While wins go on, each
  // side runs down a tail and round a loop of its own. Two such sequences, on a and b states, that
  // agree for a + b - 1 terms agree for ever (Fine and Wilf, 1965). So a + b > 100 where a loss
  // follows.
  int flawless_below = 0;
};

}  // namespace epic
