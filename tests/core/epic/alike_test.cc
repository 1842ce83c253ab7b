#include "epic/alike.h"

#include <gtest/gtest.h>

#include <tuple>

#include "reference/opponents.h"

namespace epic {
namespace {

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

}  // namespace
}  // namespace epic
