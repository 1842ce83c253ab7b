#include "epic/states/traps.h"

namespace epic {
namespace {

// Marks and returns the unmarked states that `edges` leads to from `start`.
template <class Edges>
std::vector<State> flood(State start, std::vector<bool>& marked, const Edges& edges) {
  std::vector<State> found = {start};
  marked[start] = true;
  for (std::size_t done = 0; done < found.size(); ++done) {
    for (const State next : edges(found[done])) {
      if (!marked[next]) found.push_back(next);
      marked[next] = true;
    }
  }
  return found;
}

}  // namespace

// Floods backwards from each state not yet marked. No root reaches an earlier one, so the last lies
// in a trap, as does each earlier one that reaches no trap found so far.
std::vector<Trap> find_traps(const Machine& opponent) {
  std::vector<std::vector<State>> sources(opponent.size());
  for (State state = 0; state < states(opponent); ++state) {
    for (const State next : opponent[state].next) sources[next].push_back(state);
  }
  const auto backwards = [&](State state) -> const auto& { return sources[state]; };
  const auto forwards = [&](State state) -> const auto& { return opponent[state].next; };

  std::vector<State> roots;
  std::vector<bool> marked(opponent.size());
  for (State state = 0; state < states(opponent); ++state) {
    if (!marked[state]) roots.push_back(flood(state, marked, backwards).front());
  }
  std::vector<Trap> traps;
  std::vector<bool> reaches_trap(opponent.size());
  std::vector<bool> trapped(opponent.size());
  for (; !roots.empty(); roots.pop_back()) {
    if (reaches_trap[roots.back()]) continue;
    flood(roots.back(), reaches_trap, backwards);
    traps.push_back(flood(roots.back(), trapped, forwards));
  }
  return traps;
}

}  // namespace epic
