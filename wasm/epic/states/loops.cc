#include "epic/states/loops.h"

#include <algorithm>
#include <queue>

namespace epic {
namespace {

// A loop that has a loss and passes has this many wins in a row, if the counter is small.
constexpr int kWinsInARow = kRoundsPerLoss - 1;
// A loop without such a run has a loss in every kWinsInARow rounds. That must be too many, even
// after the longest tail that a counter of up to kRoundsPerLoss states can have.
constexpr int kLongestTail = kRoundsPerLoss * kMaxOpponentStates;
static_assert((kRounds - kLongestTail) / kWinsInARow > kAllowedLosses);
static_assert(kRounds == 1'000'000'000 && kRoundsPerLoss == 100,
              "loops.h and docs/algorithms.md argue from 1% of 10^9 rounds");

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

// Floods backwards from each state not yet marked. No root reaches an earlier one, so the last lies
// in a trap, as does each earlier one that reaches no trap found so far.
std::vector<std::vector<State>> find_traps(const Machine& opponent) {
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
  std::vector<std::vector<State>> traps;
  std::vector<bool> reaches_trap(opponent.size());
  std::vector<bool> trapped(opponent.size());
  for (; !roots.empty(); roots.pop_back()) {
    if (reaches_trap[roots.back()]) continue;
    flood(roots.back(), reaches_trap, backwards);
    traps.push_back(flood(roots.back(), trapped, forwards));
  }
  return traps;
}

// Where wins lead from a state of the winning paths.
struct Lasso {
  State loop = kNone;  // One state of the loop, the same for all that lead into it.
  int size = 0;        // Tail and loop together.
};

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

}  // namespace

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

Loops::Loops(const Machine& opponent, const Alike& alike, int useful_below) {
  const std::vector<Lasso> lassos = find_lassos(alike.paths);
  std::vector<std::vector<State>> choices;  // For each trap, its loops.
  int longest = 0;
  for (const std::vector<State>& trap : find_traps(opponent)) {
    std::vector<State>& loops = choices.emplace_back();
    for (const State state : trap) {
      const Lasso& lasso = lassos[alike.class_of[state]];
      if (std::ranges::find(loops, lasso.loop) == loops.end()) loops.push_back(lasso.loop);
      longest = std::max(longest, lasso.size);
    }
  }
  flawless_below = kWinsInARow + 2 - longest;
  std::ranges::stable_sort(choices, {}, &std::vector<State>::size);

  // Uniform-cost search: take the cheapest partial cover, and branch on the first trap it misses.
  // The cheapest left in the queue is a lower bound, even if the budget ends the search.
  struct Partial {
    Cover cover;
    std::size_t trap = 0;
    State newest = kNone;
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
    if (covers.empty()) floor = partial.cover.size;
    if (!covers.empty() && listed_below >= useful_below) break;
    if (partial.newest != kNone) queue.push(with(partial, partial.newest));
    if (!skip_covered(partial)) {
      for (const State loop : choices[partial.trap]) queue.push(with(partial, loop));
    } else if (std::ranges::find(covers, partial.cover.loops, &Cover::loops) == covers.end()) {
      covers.push_back(partial.cover);
    }
  }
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
