#include <gtest/gtest.h>

#include "epic/counters.h"
#include "epic/losses/fewest_in_total.h"
#include "epic/losses/hard.h"
#include "epic/states/checkpoint.h"
#include "reference/epic.h"
#include "reference/opponents.h"

namespace epic {
namespace {

Counter solve(const Machine& opponent, Goal goal, int turns = 4) {
  return find_counters({&opponent, 1}, goal, {.turns = turns})->front();
}

// Says whether the two goals differ on this opponent.
bool expect_both_goals(const Machine& opponent) {
  SCOPED_TRACE(write(opponent));
  const Counter safest = solve(opponent, Goal::kLosses);
  EXPECT_EQ(safest.claim, Claim::kWorstAndTotalBest);
  EXPECT_EQ(safest.worst_losses, reference::fewest_losses(opponent));
  EXPECT_EQ(safest.total_losses, reference::fewest_in_total(opponent, safest.worst_losses));
  const Counter cheapest = solve(opponent, Goal::kAverage);
  EXPECT_EQ(cheapest.claim, Claim::kTotalBest);
  EXPECT_EQ(cheapest.total_losses, reference::fewest_in_total(opponent, -1));
  return cheapest.total_losses < safest.total_losses;
}

TEST(Goals, AgreeWithValueIterationOnAllOpponentsOfTwoStates) {
  reference::any_machine(2, [](const Machine& opponent) {
    expect_both_goals(opponent);
    return testing::Test::HasFailure();
  });
}

// Renumbering the states changes nothing, so their moves may as well be in order.
TEST(Goals, AgreeWithValueIterationOnAllOpponentsOfThreeStates) {
  reference::any_machine(3, [](const Machine& opponent) {
    // So does renaming R, P, S as P, S, R. That leaves RRR, which costs nothing, and these.
    if (opponent[0].move != kRock || opponent[1].move == kScissors ||
        opponent[2].move <= opponent[1].move) {
      return false;
    }
    EXPECT_EQ(price(opponent, 10'000).least_total, reference::fewest_in_total(opponent, -1));
    EXPECT_EQ(
        std::min(fewest_in_total(opponent, {.allowance = 1, .budget = 10'000}).least_total, 9),
        reference::fewest_in_total(opponent, 1));
    return testing::Test::HasFailure();
  });
}

TEST(Goals, AgreeWithValueIterationOnSeededOpponents) {
  int differing = 0;
  for (int seed = 0; seed < 900 && !HasFailure(); ++seed) {
    differing +=
        expect_both_goals(generate(Family(seed % kFamilies), 3 + seed / kFamilies % 10, seed));
    differing += expect_both_goals(archipelago(seed, 2 + seed % 2, 3));
  }
  EXPECT_GT(differing, 0);
}

TEST(Goals, AreProvedOnEveryFamilyAtTheContestsSize) {
  for (int seed = 0; seed < 48; ++seed) {
    const Machine opponent = seed < 36 ? generate(Family(seed % kFamilies), 100, seed)
                                       : patient_ring(100, seed - 35, seed);
    EXPECT_EQ(solve(opponent, Goal::kLosses).claim, Claim::kWorstAndTotalBest) << seed;
    EXPECT_EQ(solve(opponent, Goal::kAverage).claim, Claim::kTotalBest) << seed;
  }
}

TEST(Goals, ALongWaitCostsNoStates) {
  for (const int period : {2, 3, 4, 7}) {
    const Counter found = solve(patient_ring(600, period, 1), Goal::kLosses);
    EXPECT_TRUE(found.proved);
    EXPECT_LE(states(found.machine), 3 * 600);
  }
}

TEST(FewestInTotal, ABoundIsTrueHoweverEarlyTheBudgetEnds) {
  int unfinished = 0;
  for (int seed = 0; seed < 120; ++seed) {
    const Machine opponent = generate(Family(seed % kFamilies), 60, seed);
    const int least = price(opponent, 1 << 30).least_total.value_or(0);
    const FewestInTotal found = fewest_in_total(opponent, {.budget = seed * 40});
    EXPECT_LE(found.least_total, least);
    if (found.counter) EXPECT_GE(judge(opponent, *found.counter)->total_losses, least);
    unfinished += found.least_total < least ? 1 : 0;
  }
  EXPECT_GT(unfinished, 20);
}

TEST(FindCounters, SharesOutTurnsAndStopsWhenTold) {
  const std::vector opponents = {generate(Family::kRing, 80, 1), generate(Family::kRing, 90, 1)};
  const auto go_on = [](const Progress& now) { return now.best[0].search.turn < 3; };
  const auto found = *find_counters(opponents, Goal::kStates, {.go_on = go_on});
  EXPECT_EQ(found[0].search.turn, 3);
  EXPECT_EQ(found[1].search.turn, 2);
}

TEST(Checkpoint, ReadsBackAndRefusesEveryEdit) {
  const Machine opponent = generate(Family::kRandom, 40, 2);
  const FewestStates search = solve(opponent, Goal::kStates, 1).search;
  const std::string saved = write_checkpoint(opponent, search);
  EXPECT_EQ(read_checkpoint(opponent, saved).value_or(FewestStates{}).counter, search.counter);
  EXPECT_FALSE(read_checkpoint(generate(Family::kRandom, 40, 3), saved));
  for (std::size_t at = 0; at < saved.size(); ++at) {
    std::string edited = saved;
    edited[at] = saved[at] == '1' ? '2' : '1';
    EXPECT_FALSE(read_checkpoint(opponent, edited)) << edited;
    EXPECT_FALSE(read_checkpoint(opponent, saved.substr(0, at)));
  }
}

TEST(Checkpoint, NonsenseWithARightChecksumDoesNoHarm) {
  const Machine opponent = generate(Family::kRandom, 30, 2);
  const Counter honest = solve(opponent, Goal::kStates, 0);
  EXPECT_FALSE(read_checkpoint(opponent, write_checkpoint(opponent, {.counter = opponent})));
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    FewestStates search = honest.search;
    search.cover = random.below(3) * random.below(300);
    search.cursor.resize(random.below(30));
    for (int& choice : search.cursor) choice = random.below(6);
    const auto found = find_counters({&opponent, 1}, Goal::kStates, {.turns = 1}, {search});
    EXPECT_TRUE(reference::passes(opponent, found->front().machine));
  }
}

TEST(Hard, IsPricedRightAndRepeatable) {
  const auto always = [](const Hard&, double) { return true; };
  for (const int size : {1, 2, 5, 9}) {
    const Hard hard = hard_opponent(size, 7, always, 2'000'000);
    EXPECT_EQ(hard.total_losses, reference::fewest_in_total(hard.opponent, -1));
    EXPECT_GE(hard.total_losses, size - 1);
    EXPECT_EQ(hard.opponent, hard_opponent(size, 7, always, 2'000'000).opponent);
  }
}

}  // namespace
}  // namespace epic
