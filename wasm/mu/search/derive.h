// The best derivation of a theorem that there is time to find, checked before it is returned.
//
// It starts from the recipe. Two searches then take turns, closing in from both sides: beam.h finds
// shorter derivations, and shortest.h proves that there is none below its bound.
#pragma once

#include <functional>
#include <vector>

#include "mu/line.h"
#include "mu/read.h"
#include "mu/recipe.h"

namespace mu {

// Longer words get the recipe in phases.
inline constexpr int kMaxLettersByLine = 10'000;

struct Derivation {
  int steps = 0;
  int lower_bound = 0;       // It is proved shortest if this equals `steps`.
  bool out_of_room = false;  // More time would not raise the bound.
  std::vector<Line> lines;   // One or the other.
  std::vector<Phase> phases;
};

// `go_on` is as for shortest(). `on_better`, if given, hears of each improvement on the way.
// Refuses only if the checker does, which would be a bug.
text::Result<Derivation> derive(const Letters& theorem, Rules rules,
                                const std::function<bool(int lower_bound)>& go_on,
                                const std::function<void(const Derivation&)>& on_better = {});

}  // namespace mu
