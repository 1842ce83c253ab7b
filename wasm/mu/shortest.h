// A shortest derivation, by iterative deepening, backwards, a whole doubling at a time.
//
// Stepping back one rule at a time is hopeless, since UU can be put in anywhere. But between two
// doublings the letter counts fix the cost (shrink.h). So ask instead which words can stand before
// the last doubling: the counts say how many U's such a word needs to keep within the bound
// (counts.h), halves.h lists just those, and each is the same problem at about half the size.
#pragma once

#include <functional>
#include <optional>

#include "mu/rules.h"

namespace mu {

struct Shortest {
  std::optional<Steps> steps;  // If found, no derivation is shorter.
  int lower_bound = 0;
  bool out_of_room = false;  // It stopped at its memory budget, so more time would not help.
};

// Looks for fewer than `fewer_than` steps; if there is no such way, the bound reaches that number.
// `go_on` hears the bound every few milliseconds, and returns false to stop the search.
Shortest shortest(const Word& from, const Word& to, Rules rules, int fewer_than,
                  const std::function<bool(int lower_bound)>& go_on);

}  // namespace mu
