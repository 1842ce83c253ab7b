#include "trial/epic_cases.h"

#include <array>

#include "epic/losses/hard.h"
#include "epic/random.h"

namespace trial {
namespace {

using namespace epic;

constexpr std::array kLadder = {1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 10, 15, 20, 30, 50, 75, 99};
static_assert(kLadder.size() + kKinds == kEpicOpening);

std::uint32_t next_seed(Random& random) { return random.below(1 << 30); }

Machine any_family(int size, Random& random) {
  const auto family = static_cast<Family>(random.below(kFamilies));
  return generate(family, size, next_seed(random));
}

// A few milliseconds of the search for a hard one.
Machine hard(int size, Random& random) {
  const auto go_on = [](const Hard&, double) { return true; };
  return hard_opponent(size, next_seed(random), go_on, kHardWork / 5'000).opponent;
}

// Separate machines side by side: state 1 reaches few of the states, and no moves bring all the
// starts together.
Machine islands(int size, Random& random) {
  Machine all;
  while (states(all) < size) {
    const int offset = states(all);
    for (Row row : any_family(1 + random.below((size - offset + 1) / 2), random)) {
      for (State& target : row.next) target += offset;
      all.push_back(row);
    }
  }
  return all;
}

// Copies of a smaller machine's states, which no moves tell apart.
Machine duplicates(int size, Random& random) {
  const Machine model = any_family(1 + random.below((size + 1) / 2), random);
  const int period = states(model);
  Machine all(size);
  for (State state = 0; state < size; ++state) {
    all[state] = model[state % period];
    for (State& target : all[state].next) {
      target += period * random.below((size - target + period - 1) / period);
    }
  }
  return all;
}

// A ring of nearly all Paper that moves on while it is beaten, and otherwise jumps. Two starts may
// look the same for almost a lap, and a counter that guesses too soon is thrown off.
Machine patient(int size, Random& random) {
  Machine ring = generate(Family::kRandom, size, next_seed(random));
  const int period = 2 + random.below(size);
  for (State state = 0; state < size; ++state) {
    Row& row = ring[state];
    row.move = state == size - 1 ? kScissors : (state + 1) % period == 0 ? kRock : kPaper;
    row.next[beater(row.move)] = (state + 1) % size;
  }
  return ring;
}

// A ring that shows Rock, a long run of Paper, and Scissors, beside decoys that show Rock and then
// Paper for ever. A counter that looks less than a lap ahead takes the ring for a decoy, lap after
// lap. There is a decoy at each end, for whichever candidate it prefers.
Machine decoys(int size, Random& random) {
  if (size < 7) return any_family(size, random);
  Machine all;
  const auto add = [&](Move move, State next) { all.push_back({move, {next, next, next}}); };
  const auto add_decoy = [&] {
    const State paper = states(all) + 1;
    add(kRock, paper);
    add(kPaper, paper);
  };
  add_decoy();
  const State ring = states(all);
  add(kRock, ring + 1);
  while (states(all) < size - 3) add(kPaper, states(all) + 1);
  add(kScissors, ring);
  add_decoy();
  return all;
}

// No two states merge and few show anything but Paper, so the starts are ruled out one by one, and
// a counter with a fresh chain for each grows long.
Machine secretive(int size, Random& random) {
  Machine machine = generate(Family::kPermutation, size, next_seed(random));
  for (Row& row : machine) row.move = kPaper;
  machine[random.below(size)].move = kRock;
  machine[random.below(size)].move = kScissors;
  return machine;
}

// Rings of Paper with prime lengths, each entered from a Rock. Always playing Scissors wins. But
// after Rock the opponent is in one known state of each ring, and that set comes round again only
// after 2·3·5·…·19 rounds: too many for a counter that has a state for each set.
Machine primes(int size, Random& random) {
  Machine all;
  for (const int length : {2, 3, 5, 7, 11, 13, 17, 19}) {
    const State first = states(all) + 1;
    if (first + length > size) break;
    all.push_back({kRock, {first, first, first}});
    for (int at = 1; at <= length; ++at) {
      const State next = first + at % length;
      all.push_back({kPaper, {next, next, next}});
    }
  }
  while (states(all) < size) {
    const State any = random.below(size);
    all.push_back({kScissors, {any, any, any}});
  }
  return all;
}

constexpr std::array kAimed = {islands, duplicates, patient, decoys, secretive, primes, hard};
static_assert(kFamilies + kAimed.size() == kKinds);

}  // namespace

Machine opponent_of_kind(int kind, int size, std::uint32_t seed) {
  if (kind < kFamilies) return generate(static_cast<Family>(kind), size, seed);
  Random random(seed);
  return kAimed[kind - kFamilies](size, random);
}

Machine epic_case(int index, std::uint32_t seed) {
  if (index < std::ssize(kMoves)) return {{kMoves[index], {0, 0, 0}}};
  Random random(std::uint64_t{seed} << 32 | index);
  int size = kContestOpponentStates;
  if (index < std::ssize(kLadder)) {
    size = kLadder[index];
  } else if (index >= kEpicOpening && random.below(6) > 0) {
    size = 2 + random.below(random.pick(std::array{3, 6, 12, 30, kContestOpponentStates - 1}));
  }
  return opponent_of_kind(index % kKinds, size, next_seed(random));
}

}  // namespace trial
