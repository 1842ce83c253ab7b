#include "epic/replay.h"

#include <gtest/gtest.h>

#include <set>

#include "epic/generate.h"
#include "reference/epic.h"

namespace epic {
namespace {

Machine seeded(int seed, int max_size) {
  constexpr std::array kKinds = {Family::kRandom, Family::kRing, Family::kLock, Family::kSparse};
  return generate(kKinds[seed % kKinds.size()], 1 + seed * 7 % max_size, seed);
}

TEST(Replay, AgreesWithSimulation) {
  constexpr int kShown = 1'500;
  for (int seed = 0; seed < 100; ++seed) {
    const Machine opponent = seeded(seed, 11);
    const Machine counter = seeded(seed / 6 + 500, 9);
    const State start = seed % states(opponent);
    const Replay match = *replay(opponent, counter, start, 0, kShown);
    const std::vector<Round>& rounds = match.rounds;

    EXPECT_EQ(std::ranges::count(rounds, Outcome::kWon, &Round::outcome),
              reference::wins(opponent, counter, start, kShown));
    int repeat = 0;
    while (std::ranges::find(rounds, rounds[repeat].pair, &Round::pair) == rounds.begin() + repeat)
      ++repeat;
    EXPECT_EQ(repeat, match.tail + match.loop);
    EXPECT_EQ(rounds[repeat].pair, rounds[match.tail].pair);
    EXPECT_EQ(replay(opponent, counter, start, 1'234, 1)->rounds[0].pair, rounds[1'234].pair);

    const auto loss_from = [&](int round) {
      while (round < kShown && rounds[round].outcome == Outcome::kWon) ++round;
      return round == kShown ? kNone : round;
    };
    EXPECT_EQ(match.first_loss, loss_from(0));
    EXPECT_EQ(match.first_loop_loss, loss_from(match.tail));

    for (State rival = 0; rival < states(opponent); ++rival) {
      int round = 0;
      for (State now = rival; round < kShown && opponent[now].move == rounds[round].theirs;
           ++round) {
        now = opponent[now].next[rounds[round].ours];
      }
      EXPECT_EQ(match.ruled_out[rival], round == kShown ? kNone : round);
    }
  }
}

// Plays each start for as many rounds as there are pairs of states, which is enough to meet all.
void expect_facing(const Machine& opponent, const Machine& counter) {
  std::vector<std::set<State>> met(counter.size());
  for (State start = 0; start < states(opponent); ++start) {
    State theirs = start;
    State ours = 0;
    for (int round = 0; round < states(opponent) * states(counter); ++round) {
      met[ours].insert(theirs);
      const Move seen = opponent[theirs].move;
      theirs = opponent[theirs].next[counter[ours].move];
      ours = counter[ours].next[seen];
    }
  }
  for (State state = 0; state < states(counter); ++state) {
    ASSERT_EQ(*facing(opponent, counter, state), std::vector(met[state].begin(), met[state].end()))
        << write(opponent) << write(counter) << state;
  }
}

TEST(Facing, AgreesWithSimulationOnAllCountersOfTwoStates) {
  for (int seed = 0; seed < 12; ++seed) {
    reference::any_machine(2, [&](const Machine& counter) {
      expect_facing(seeded(seed, 5), counter);
      return testing::Test::HasFailure();
    });
  }
}

TEST(Facing, AgreesWithSimulationOnSeededMachines) {
  for (int seed = 0; seed < 200; ++seed)
    expect_facing(seeded(seed, 31), seeded(seed / 4 + 900, 23));
}

}  // namespace
}  // namespace epic
