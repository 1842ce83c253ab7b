#include "mu/search/counts.h"

#include <algorithm>
#include <utility>

namespace mu {

CountDistances::CountDistances(std::string_view from, Rules rules, int max_weight)
    : max_weight_(max_weight), steps_(index(max_weight + 1, 0), kFar) {
  // A shortest derivation appends at most once between doublings (shrink.h).
  struct Counts {
    int weight, u;
    bool may_append;
  };
  const bool appends = rules == Rules::kHofstadter;
  std::vector<bool> seen(2 * steps_.size());
  std::vector<Counts> frontier;
  std::int16_t steps = 0;
  const auto reach = [&](Counts counts) {
    if (counts.weight > max_weight) return;
    const int at = index(counts.weight, counts.u);
    auto reached = seen[2 * at + (counts.may_append ? 1 : 0)];
    if (reached) return;
    reached = true;
    steps_[at] = std::min(steps_[at], steps);
    frontier.push_back(counts);
  };
  reach({weight(from), count_u(from), appends});
  while (!frontier.empty()) {
    ++steps;
    for (const auto& [weight, u, may_append] : std::exchange(frontier, {})) {
      const int i = weight - 3 * u;
      reach({2 * weight, 2 * u, appends});
      if (i >= 3) reach({weight, u + 1, may_append});
      if (u >= 2) reach({weight - 6, u - 2, may_append});
      if (i >= 1 && may_append) reach({weight + 3, u + 1, false});
    }
  }
}

}  // namespace mu
