#include "epic/states/lassos.h"

#include <algorithm>

#include "epic/alike.h"

namespace epic {

std::vector<Lasso> find_lassos(const Machine& paths) {
  std::vector<Lasso> lassos(paths.size());
  std::vector<bool> seen(paths.size());
  std::vector<State> trail;
  for (State first = 0; first < states(paths); ++first) {
    State state = first;
    for (; !seen[state]; state = after_win(paths[state])) {
      seen[state] = true;
      trail.push_back(state);
    }
    if (lassos[state].loop == kNone) {
      const auto begin = std::ranges::find(trail, state);
      const Lasso loop{state, static_cast<int>(trail.end() - begin)};
      std::for_each(begin, trail.end(), [&](State member) { lassos[member] = loop; });
      trail.erase(begin, trail.end());
    }
    for (; !trail.empty(); trail.pop_back()) {
      const Lasso& onward = lassos[after_win(paths[trail.back()])];
      lassos[trail.back()] = {onward.loop, onward.size + 1};
    }
  }
  return lassos;
}

}  // namespace epic
