#include "epic/states/loops.h"

#include <algorithm>
#include <queue>

#include "epic/states/lassos.h"
#include "epic/states/window.h"

namespace epic {

Machine plant(const Cover& cover, const Alike& alike) {
  Machine counter;
  for (auto lap = cover.loops.begin(); lap != cover.loops.end();) {
    const State first = states(counter);
    const State loop = *lap;
    for (State path = loop; lap != cover.loops.end() && *lap == loop;) {
      Row row{.move = alike.paths[path].move};
      row.next[victim(row.move)] = states(counter) + 1;
      counter.push_back(row);
      path = after_win(alike.paths[path]);
      if (path == loop) ++lap;
    }
    counter.back().next[victim(counter.back().move)] = first;
  }
  return counter;
}

Loops::Loops(const std::vector<Trap>& traps, const Alike& alike, int useful_below) {
  const std::vector<Lasso> lassos = find_lassos(alike.paths);
  std::vector<std::vector<State>> choices;  // For each trap, its loops.
  int longest = 0;
  for (const Trap& trap : traps) {
    std::vector<State>& loops = choices.emplace_back();
    for (const State state : trap) {
      const Lasso& lasso = lassos[alike.class_of[state]];
      if (std::ranges::find(loops, lasso.loop) == loops.end()) loops.push_back(lasso.loop);
      longest = std::max(longest, lasso.size);
    }
  }
  flawless_below = kWindow + 2 - longest;
  std::ranges::stable_sort(choices, {}, &std::vector<State>::size);

  // Uniform-cost search: take the cheapest partial cover, and branch on the first trap it misses.
  // The cheapest left in the queue is a lower bound, even if the budget ends the search.
  struct Partial {
    Cover cover;
    std::size_t trap = 0;  // Those before it are served.
    State newest = kNone;  // The loop added last.
  };
  std::int64_t work = 0;
  const auto skip_covered = [&](Partial& partial) {
    const auto held = [&](State loop) {
      return std::ranges::binary_search(partial.cover.loops, loop);
    };
    for (; partial.trap < choices.size() && std::ranges::any_of(choices[partial.trap], held);
         ++work) {
      ++partial.trap;
    }
    return partial.trap == choices.size();
  };
  const auto with = [&](Partial partial, State loop) {
    std::vector<State>& loops = partial.cover.loops;
    loops.insert(std::ranges::lower_bound(loops, loop), loop);
    partial.cover.size += lassos[loop].size;
    partial.newest = loop;
    work += std::ssize(loops) + 16;
    return partial;
  };
  const auto dearer = [](const Partial& a, const Partial& b) {
    return a.cover.size > b.cover.size;
  };
  std::priority_queue<Partial, std::vector<Partial>, decltype(dearer)> queue;
  queue.emplace();

  constexpr std::size_t kKept = 256;
  constexpr int kBudget = 4'000'000;
  while (covers.size() < kKept && work < kBudget) {
    Partial partial = queue.top();
    queue.pop();
    listed_below = partial.cover.size;
    if (covers.empty()) cheapest = partial.cover.size;
    if (!covers.empty() && listed_below >= useful_below) break;
    if (partial.newest != kNone) queue.push(with(partial, partial.newest));  // One more lap.
    if (!skip_covered(partial)) {
      for (const State loop : choices[partial.trap]) queue.push(with(partial, loop));
    } else if (std::ranges::find(covers, partial.cover.loops, &Cover::loops) == covers.end()) {
      covers.push_back(partial.cover);
    }
  }
  // Out of budget with no cover: any will do for annealing, so finish the cheapest greedily.
  if (covers.empty()) {
    Partial partial = queue.top();
    while (!skip_covered(partial)) {
      const auto size = [&](State loop) { return lassos[loop].size; };
      partial = with(partial, std::ranges::min(choices[partial.trap], {}, size));
    }
    covers.push_back(partial.cover);
  }
}

}  // namespace epic
