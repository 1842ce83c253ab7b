// Local search for a counter of a given size that ends up winning every round.
//
// The loops of a cover are fixed in the counter, and the other states are free. The cost is the
// number of starts that never settle into winning. As in WalkSAT, each step follows one such start
// and changes an edge that it takes; as in annealing, a worse machine is sometimes kept.
#pragma once

#include <optional>

#include "epic/random.h"
#include "epic/states/loops.h"

namespace epic {

// Plays about `work` rounds. Needs a cover of single laps and at most `size` states.
std::optional<Machine> anneal(const Machine& opponent, const Alike& alike, const Cover& cover,
                              int size, Random& random, int work);

}  // namespace epic
