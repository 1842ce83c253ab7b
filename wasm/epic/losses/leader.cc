#include "epic/losses/leader.h"

#include <algorithm>

namespace epic {
namespace {

constexpr int kLongWait = 32;

bool set_exits(const Machine& opponent, const Alike& alike, std::span<const char16_t> set,
               Machine& counter, State leader) {
  std::vector<State*> chosen;
  for (const State state : set) {
    if (alike.class_of[state] == alike.class_of[leader]) continue;
    const auto [expected, real, rounds] = alike.parting(leader, state);
    Row& row = counter[alike.class_of[expected]];
    State& edge = row.next[opponent[real].move];
    const State wanted = alike.class_of[opponent[real].next[row.move]];
    if (edge == kNone) {
      chosen.push_back(&(edge = wanted));
    } else if (edge != wanted) {
      for (State* undone : chosen) *undone = kNone;
      return false;
    }
  }
  return true;
}

}  // namespace

State follow_leader(const Machine& opponent, const Alike& alike, std::span<const char16_t> set,
                    Machine& counter, const std::function<bool(State)>& may_lead) {
  const auto wait = [&](State a, State b) {
    return alike.class_of[a] == alike.class_of[b] ? 0 : alike.parting(a, b).rounds;
  };
  // The others must drop out one by one, so the leader is one of the two that agree longest.
  std::array<State, 2> last = {set[0], set[1]};
  if (opponent[last[0]].move != opponent[last[1]].move) return kNone;
  int longest = wait(last[0], last[1]);
  if (longest < kLongWait) return kNone;
  for (const State state : set) {
    for (const int side : {0, 1}) {
      if (const int rounds = wait(last[side], state); rounds > longest) {
        longest = rounds;
        last[1 - side] = state;
      }
    }
  }
  for (const State leader : last) {
    if (may_lead(leader) && set_exits(opponent, alike, set, counter, leader)) {
      return alike.class_of[leader];
    }
  }
  return kNone;
}

}  // namespace epic
