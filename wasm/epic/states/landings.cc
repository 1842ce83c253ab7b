#include "epic/states/landings.h"

#include <algorithm>
#include <utility>

#include "epic/states/lassos.h"

namespace epic {
namespace {

constexpr int kWork = 4'000'000;
constexpr int kMaxDepth = 1'000;  // The stack of a browser's worker is small.

// For each trap, the classes of its landings, but for those whose path holds another's.
std::vector<std::vector<State>> find_landings(const Machine& opponent,
                                              const std::vector<Trap>& traps, const Alike& alike) {
  const std::vector<Lasso> lassos = find_lassos(alike.paths);
  const auto on_loop = [&](State path) {
    return lassos[path].size == lassos[lassos[path].loop].size;
  };
  std::vector<const Trap*> landed(alike.paths.size());  // By class, the last trap to land on it.
  std::vector<std::vector<State>> all;
  for (const Trap& trap : traps) {
    std::vector<State>& landings = all.emplace_back();
    for (const State state : trap) {
      const Row& row = opponent[state];
      for (const Move loser : {row.move, victim(row.move)}) {
        State path = alike.class_of[row.next[loser]];
        if (on_loop(path)) path = lassos[path].loop;  // One state stands for the whole loop.
        if (std::exchange(landed[path], &trap) != &trap) landings.push_back(path);
      }
    }
    std::erase_if(landings, [&](State path) {
      if (on_loop(path)) return false;
      do path = after_win(alike.paths[path]);
      while (landed[path] != &trap && !on_loop(path));
      return landed[path] == &trap || landed[lassos[path].loop] == &trap;
    });
  }
  std::ranges::stable_sort(all, {}, &std::vector<State>::size);  // Branch as late as possible.
  return all;
}

struct Search {
  const Machine& paths;
  std::vector<std::vector<State>> landings;
  std::vector<bool> held = std::vector<bool>(paths.size());
  int work = 0;

  // Whether `room` more classes can serve the traps from `trap` on, or the work has run out.
  bool may_fit(std::size_t trap, int room, int depth) {
    const auto is_held = [&](State path) {
      ++work;
      return held[path];
    };
    while (trap < landings.size() && std::ranges::any_of(landings[trap], is_held)) ++trap;
    if (trap == landings.size() || work > kWork || depth > kMaxDepth) return true;
    for (State path : landings[trap]) {
      int added = 0;
      for (State next = path; !is_held(next); next = after_win(paths[next]), ++added) {
        held[next] = true;
      }
      if (work > kWork || (added <= room && may_fit(trap + 1, room - added, depth + 1)))
        return true;
      for (; added > 0; --added, path = after_win(paths[path])) held[path] = false;
    }
    return false;
  }
};

}  // namespace

int landing_bound(const Machine& opponent, const std::vector<Trap>& traps, const Alike& alike,
                  int known) {
  Search search{alike.paths, find_landings(opponent, traps, alike)};
  while (!search.may_fit(0, known, 0)) ++known;
  return known;
}

}  // namespace epic
