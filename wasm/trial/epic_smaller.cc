#include "trial/epic_smaller.h"

#include <algorithm>
#include <tuple>

#include "trial/opponents.h"

namespace trial {
namespace {

using namespace epic;

// Above this, trying every edge would take too many runs.
constexpr int kFewStates = 10;
constexpr int kFreshSizes = 5;

struct Opponent {
  Machine rows;

  [[nodiscard]] std::string text() const { return write(rows); }
  bool operator<(const Opponent& other) const {
    if (rows.size() != other.rows.size()) return rows.size() < other.rows.size();
    const auto key = [](const Row& row) { return std::tie(row.move, row.next); };
    return std::ranges::lexicographical_compare(rows, other.rows, {}, key, key);
  }
};

// Without the states [first, first + count). An edge into them goes on to where winning every round
// would lead out, so a ring closes up; if that never leads out, the edge stays where it is.
Machine without(const Machine& machine, State first, int count) {
  const auto dropped = [&](State state) { return state >= first && state < first + count; };
  Machine rest;
  for (State state = 0; state < states(machine); ++state) {
    if (dropped(state)) continue;
    for (State& target : rest.emplace_back(machine[state]).next) {
      for (int step = 0; step < count && dropped(target); ++step) {
        target = machine[target].next[beater(machine[target].move)];
      }
      if (dropped(target)) target = state;
      if (target >= first) target -= count;
    }
  }
  return rest;
}

void drop_states(const Machine& machine, Candidates<Opponent>& candidates) {
  const int size = states(machine);
  for (int count = size / 2; count > 0; count /= 2) {
    for_each_place(size, count, [&](State first) {
      candidates.offer([&](Opponent& one) { one.rows = without(machine, first, count); });
    });
  }
  for_each_place(size, 1, [&](State start) {
    candidates.offer([&](Opponent& one) {
      if (Machine part = reachable(machine, start); states(part) < size) one.rows = part;
    });
  });
}

// The plainest row is "R 1 1 1".
void simplify_rows(int size, Candidates<Opponent>& candidates) {
  for (int count = size; count > 0; count /= 2) {
    for_each_place(size, count, [&](State first) {
      candidates.offer([&](Opponent& one) {
        std::fill_n(one.rows.begin() + first, count, Row{kRock, {0, 0, 0}});
      });
    });
  }
  for (State state = 0; size <= kFewStates && state < size; ++state) {
    for (const Move move : kMoves) {
      candidates.offer([&](Opponent& one) { one.rows[state].move = move; });
      candidates.offer([&](Opponent& one) { one.rows[state].next[move] = 0; });
    }
  }
}

// Every kind, at 1/6 of the size, 2/6, and so on. The opening has had all those of one state.
void start_afresh(int size, Candidates<Opponent>& candidates) {
  for (int index = 0; size > 2 && index < kFreshSizes * kKinds; ++index) {
    const int fewer = std::max(2, size * (1 + index / kKinds) / (1 + kFreshSizes));
    candidates.offer(
        [&](Opponent& one) { one.rows = opponent_of_kind(index % kKinds, fewer, index); });
  }
}

}  // namespace

std::optional<Candidate> epic_smaller(const Machine& opponent, int from) {
  const Opponent original{opponent};
  Candidates candidates(original, from);
  drop_states(opponent, candidates);
  start_afresh(states(opponent), candidates);
  simplify_rows(states(opponent), candidates);
  return std::move(candidates).first();
}

}  // namespace trial
