// One match, round by round, for people to watch. Constant memory beyond the rounds asked for.
#pragma once

#include <vector>

#include "epic/machine.h"
#include "text/diagnostic.h"

namespace epic {

enum class Outcome : std::uint8_t { kWon, kDrawn, kLost };

struct Round {
  Pair pair;
  Move theirs;
  Move ours;
  Outcome outcome;
};

// Rounds count from 0. Round `tail + loop` is round `tail` again.
struct Replay {
  int tail = 0;
  int loop = 0;
  int loop_losses = 0;
  std::vector<Round> rounds;
  // By start: the first round in which it would have shown another move, or kNone if it never does.
  std::vector<int> ruled_out;
  // `ruled_out` was followed this far. kRounds, unless the match is extremely long.
  int followed = 0;
};

// Gives the rounds [first, first + count). Takes time linear in tail + loop + count.
text::Result<Replay> replay(const Machine& opponent, const Machine& counter, State start, int first,
                            int count);

}  // namespace epic
