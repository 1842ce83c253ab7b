// A shortest derivation, by iterative deepening, backwards, a whole doubling at a time.
//
// Stepping back one rule at a time is hopeless, since UU can be put in anywhere. But between two
// doublings the letter counts fix the cost (shrink.h). So ask instead which words can stand before
// the last doubling. Under the contest's rules, is MUIUI within 4 steps of MI?
//
//   - With no deletion after the doubling, the half weighs 4.
//   - A half with no U takes 2 steps to reach (counts.h), and 3 more to the goal: too many.
//   - A half with one U takes at least 3, and 1 more. halves.h lists just one such word, MUI.
//   - So: is MUI within 3 steps? That is the same question, at half the size.
#pragma once

#include <functional>
#include <optional>

#include "mu/rules.h"

namespace mu {

struct Shortest {
  std::optional<Steps> steps;  // If found, no derivation is shorter.
  int lower_bound = 0;
  bool out_of_room = false;  // It stopped at its memory budget, so more time would prove no more.
};

// The work between two calls of `go_on`: a few milliseconds.
inline constexpr int kWorkPerPoll = 200'000;

// Looks for fewer than `fewer_than` steps; if there is no such way, the bound reaches that number.
// `go_on` hears the bound, and returns false to stop the search.
Shortest shortest(const Word& from, const Word& to, Rules rules, int fewer_than,
                  const std::function<bool(int lower_bound)>& go_on);

}  // namespace mu
