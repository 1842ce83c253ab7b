// The hardest opponent that a fixed amount of search can find: the one that costs the best counter
// the most rounds in total (fewest_in_total.h).
//
// It climbs from a ring of Rock, Paper and Scissors. Each try changes or swaps a move, an edge or a
// row, and is priced exactly. As in annealing, a try that is no easier is kept, and now and then an
// easier one. Nothing says that no machine is harder still.
#pragma once

#include <cstdint>
#include <functional>

#include "epic/machine.h"

namespace epic {

// Pricing takes about n² work, so above this there would be too few tries to get anywhere.
inline constexpr int kMaxHardStates = 100;

// In states looked at. About 15 seconds; docs/benchmarks.md has the times.
inline constexpr std::int64_t kHardWork = 2'000'000'000;

struct Hard {
  Machine opponent;
  int total_losses = 0;  // Of the best counter to it.
};

// `go_on` hears the best so far and the share of the work done, up to a hundred times.
Hard hard_opponent(int size, std::uint32_t seed,
                   const std::function<bool(const Hard&, double done)>& go_on,
                   std::int64_t work = kHardWork);

}  // namespace epic
