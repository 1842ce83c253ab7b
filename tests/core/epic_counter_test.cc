#include <gtest/gtest.h>

#include <tuple>

#include "epic/generate.h"
#include "epic/losses/fewest_losses.h"
#include "epic/states/fewest_states.h"
#include "epic/states/loops.h"
#include "reference/epic.h"
#include "reference/opponents.h"

namespace epic {
namespace {

FewestStates search(const Machine& opponent, int turns, FewestStates from = {}) {
  if (from.counter.empty()) from.counter = fewest_losses(opponent)->counter;
  return fewest_states(opponent, from, 1,
                       [&](const FewestStates& now) { return now.turn < turns; });
}

void expect_fewest_losses(const Machine& opponent) {
  const FewestLosses found = *fewest_losses(opponent);
  ASSERT_EQ(found.least_worst, reference::fewest_losses(opponent)) << write(opponent);
  ASSERT_EQ(judge(opponent, found.counter)->worst_losses, found.least_worst) << write(opponent);
}

TEST(Alike, MatchesComparingTheWinningPaths) {
  for (int seed = 0; seed < 200; ++seed) {
    const Machine opponent = archipelago(seed, 3, 12);
    std::vector<std::string> shown(opponent.size());
    for (State first = 0; first < states(opponent); ++first) {
      for (State state = first; shown[first].size() < 2 * opponent.size();) {
        shown[first] += letter(opponent[state].move);
        state = opponent[state].next[beater(opponent[state].move)];
      }
    }
    const Alike alike(opponent);
    for (State a = 0; a < states(opponent); ++a) {
      for (State b = 0; b < a; ++b)
        ASSERT_EQ(alike.class_of[a] == alike.class_of[b], shown[a] == shown[b]);
    }
  }
}

TEST(Alike, FindsWhereTwoStatesPart) {
  for (int seed = 0; seed < 40; ++seed) {
    const Machine opponent =
        seed % 2 == 0 ? archipelago(seed, 3, 12) : patient_ring(seed + 30, 3, 1);
    const Alike alike(opponent);
    for (State a = 0; a < states(opponent); ++a) {
      for (State b = 0; b < a; ++b) {
        if (alike.class_of[a] == alike.class_of[b]) continue;
        auto [first, second, rounds] = std::tuple(a, b, 0);
        for (; opponent[first].move == opponent[second].move; ++rounds) {
          const Move move = beater(opponent[first].move);
          std::tie(first, second) =
              std::pair(opponent[first].next[move], opponent[second].next[move]);
        }
        const Alike::Parting found = alike.parting(a, b);
        ASSERT_EQ(std::tuple(found.first, found.second, found.rounds),
                  std::tuple(first, second, rounds));
      }
    }
  }
}

TEST(FewestLosses, AgreesWithValueIterationOnAllOpponentsOfTwoStates) {
  reference::any_machine(2, [](const Machine& opponent) {
    expect_fewest_losses(opponent);
    return testing::Test::HasFailure();
  });
}

TEST(FewestLosses, AgreesWithValueIterationOnSeededOpponents) {
  for (int seed = 0; seed < 1'500; ++seed) {
    expect_fewest_losses(generate(Family(seed % kFamilies), 3 + seed / kFamilies % 8, seed));
    expect_fewest_losses(archipelago(seed, 2 + seed % 2, 3));
  }
}

TEST(FewestLosses, FallsBackOnHalvingWithoutClaimingAProof) {
  int unproved = 0;
  for (int seed = 0; seed < 60; ++seed) {
    const Machine opponent = generate(Family(seed % kFamilies), 200, seed);
    const FewestLosses found = *fewest_losses(opponent, seed * 100);
    const int losses = judge(opponent, found.counter)->worst_losses;
    EXPECT_LE(losses, 7);
    EXPECT_LE(found.least_worst, fewest_losses(opponent)->least_worst);
    unproved += found.least_worst < losses ? 1 : 0;
  }
  EXPECT_GT(unproved, 10);
}

class Minimality : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(FewestStates, Minimality, testing::Range(0, 4));

TEST_P(Minimality, AgreesWithEnumeratingEveryMachineOfUpToThreeStates) {
  for (int seed = GetParam() * 12; seed < GetParam() * 12 + 12; ++seed) {
    const Machine opponent = archipelago(seed, 1 + seed % 3, 5 - seed % 3);
    const auto passes = [&](const Machine& counter) {
      return reference::passes(opponent, counter);
    };
    int smallest = 1;
    while (smallest <= 3 && !reference::any_machine(smallest, passes)) ++smallest;
    const FewestStates found = search(opponent, 20);
    EXPECT_TRUE(passes(found.counter));
    EXPECT_EQ(std::min(found.least_states, 4), smallest) << write(opponent);
    EXPECT_EQ(std::min(states(found.counter), 4), smallest) << write(opponent);
  }
}

TEST(FewestStates, BoundsFromLoopsAgreeWithBacktrackingThatKnowsNothingOfThem) {
  int checked = 0;
  for (int seed = 0; seed < 150; ++seed) {
    const Machine opponent = archipelago(seed, 1 + seed % 4, 7);
    const int size = search(opponent, 4).least_states - 1;
    if (size < 1 || size > 4) continue;
    Cursor cursor;
    const Backtracked plain = backtrack(opponent, {}, size, cursor, 3'000'000);
    EXPECT_FALSE(plain.counter) << write(opponent);
    checked += plain.exhausted ? 1 : 0;
  }
  EXPECT_GT(checked, 60);
}

TEST(FewestStates, UsesTheAllowanceOnlyWhereItIsEnough) {
  for (const int size : {99, 100}) {
    Machine polygon = generate(Family::kRing, size, 1);
    for (Row& row : polygon) row.move = &row == polygon.data() ? kRock : kPaper;
    const FewestStates found = search(polygon, 4);
    EXPECT_EQ(states(found.counter) == 1, size == 100);
    EXPECT_EQ(found.least_flawless, size);
  }
}

TEST(FewestStates, ResumesExactlyWhereItStopped) {
  const Machine opponent = generate(Family::kRing, 80, 1);
  const FewestStates whole = search(opponent, 6);
  const FewestStates resumed = search(opponent, 6, search(opponent, 3));
  ASSERT_EQ(whole.turn, 6);
  EXPECT_EQ(resumed.counter, whole.counter);
  EXPECT_EQ(resumed.cursor, whole.cursor);
}

TEST(Backtrack, GivesTheSameAnswerInSlices) {
  for (int seed = 0; seed < 20; ++seed) {
    const Machine opponent = generate(Family::kRandom, 30, seed);
    Cursor cursor;
    const Backtracked whole = backtrack(opponent, {}, 3, cursor, 1 << 30);
    Backtracked sliced;
    while (!sliced.counter && !sliced.exhausted) sliced = backtrack(opponent, {}, 3, cursor, 500);
    EXPECT_EQ(sliced.counter, whole.counter);
  }
}

TEST(Textbook, Passes) {
  for (int seed = 0; seed < 60; ++seed) {
    const Machine opponent = generate(Family(seed % kFamilies), 40, seed);
    EXPECT_TRUE(judge(opponent, reference::textbook(opponent).value_or(opponent))->passed);
  }
}

}  // namespace
}  // namespace epic
