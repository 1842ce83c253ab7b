// The best derivation of one word from another that there is time to find, checked before it is
// returned; or the reason that there is none.
//
// It starts from way.h. Two searches then take turns, closing in from both sides: beam.h finds
// shorter derivations, and shortest.h proves that there is none below its bound.
#pragma once

#include <functional>
#include <vector>

#include "mu/line.h"
#include "mu/read.h"
#include "mu/recipe.h"

namespace mu {

// A longer theorem gets the recipe in phases. From any start but MI, this is the limit.
inline constexpr int kMaxLettersByLine = 10'000;

struct Derivation {
  bool theorem = false;
  bool decided = true;  // If not, there may be a derivation after all.
  std::string explanation;
  bool other_rules_differ = false;
  int steps = 0;
  int lower_bound = 0;       // It is proved shortest if this equals `steps`.
  bool out_of_room = false;  // More time would not raise the bound.
  std::vector<Line> lines;   // One or the other.
  std::vector<Phase> phases;
};

// `go_on` is as for shortest(). `on_better`, if given, hears of each improvement on the way.
// Refuses a pair past the limit, and a derivation that the checker rejects, which would be a bug.
text::Result<Derivation> derive(const Word& from, const Letters& goal, Rules rules,
                                const std::function<bool(int lower_bound)>& go_on,
                                const std::function<void(const Derivation&)>& on_better = {});

}  // namespace mu
