// Serves a set of states without a single new counter state, where that costs only one loss.
//
// Take a ring that repeats PPPR and ends in one S, and some of its states that are in step. They
// show the same moves for thousands of rounds, and a counter state for each round of each such set
// would make millions. Instead the counter plays as if the opponent were in one of them, the
// leader, along that state's winning path. Each of the others sooner or later shows a move that the
// path does not expect. That edge of the path is free, and can lead to the winning path that fits.
#pragma once

#include <functional>
#include <span>

#include "epic/alike.h"

namespace epic {

// `counter` begins with the winning paths. If some leader that `may_lead` needs only edges that
// are free there or already right, sets those edges and returns the leader's path. Otherwise
// returns kNone, as it also does where the wait is too short to matter. O(size of set · log n).
State follow_leader(const Machine& opponent, const Alike& alike, std::span<const char16_t> set,
                    Machine& counter, const std::function<bool(State)>& may_lead);

}  // namespace epic
