// Slow, obvious answers for Epic Win. Linked only into tests and benchmarks.
#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <vector>

#include "epic/judge.h"

namespace reference {

using epic::kMoves;
using epic::kNone;
using epic::Machine;
using epic::Move;
using epic::State;

// For each start, plays until the counter lacks an edge, and attaches there a fresh chain that
// beats the opponent from its present state. Up to n^2 states; nothing if more than `max_states`.
inline std::optional<Machine> textbook(const Machine& opponent,
                                       int max_states = epic::kMaxCounterStates) {
  Machine counter;
  std::vector<State> chained(opponent.size(), kNone);  // The newest state aimed at each.
  const auto attach = [&](State state) {
    const State first = epic::states(counter);
    while (chained[state] < first) {
      chained[state] = epic::states(counter);
      const Move move = epic::beater(opponent[state].move);
      const State next = opponent[state].next[move];
      epic::Row& row = counter.emplace_back(epic::Row{.move = move});
      row.next[opponent[state].move] =
          chained[next] < first ? epic::states(counter) : chained[next];
      state = next;
    }
    return first;
  };
  attach(0);
  for (State start = 1; start < epic::states(opponent); ++start) {
    State theirs = start;
    State ours = 0;
    // 2n wins in a row on one chain go on for ever.
    for (int wins = 0; wins < 2 * epic::states(opponent);) {
      const Move seen = opponent[theirs].move;
      wins = counter[ours].move == epic::beater(seen) ? wins + 1 : 0;
      theirs = opponent[theirs].next[counter[ours].move];
      if (counter[ours].next[seen] == kNone) {
        const State chain = attach(theirs);
        counter[ours].next[seen] = chain;
        break;
      }
      ours = counter[ours].next[seen];
    }
    if (epic::states(counter) > max_states) return std::nullopt;
  }
  for (epic::Row& row : counter) std::ranges::replace(row.next, kNone, 0);
  return counter;
}

// Wins in `rounds` rounds, from a full record of the match up to its first repeat.
inline int wins(const Machine& opponent, const Machine& counter, State start, int rounds) {
  std::vector<int> first_seen(opponent.size() * counter.size(), -1);
  std::vector<int> total = {0};
  State theirs = start;
  State ours = 0;
  for (int round = 0; round < rounds; ++round) {
    int& seen = first_seen[theirs * counter.size() + ours];
    if (seen >= 0) {
      const int loop = round - seen;
      return (rounds - seen) / loop * (total[round] - total[seen]) +
             total[seen + (rounds - seen) % loop];
    }
    seen = round;
    const int a = opponent[theirs].move;
    const int b = counter[ours].move;
    total.push_back(total.back() + ((a + 1) % 3 == b ? 1 : 0));
    theirs = opponent[theirs].next[b];
    ours = counter[ours].next[a];
  }
  return total.back();
}

// The fewest losses, by value iteration over all 2^n sets of states.
inline int fewest_losses(const Machine& opponent) {
  const int size = epic::states(opponent);
  std::vector<int> value(std::size_t{1} << size);
  for (bool changed = true; changed;) {
    changed = false;
    for (unsigned set = 1; set < value.size(); ++set) {
      int best = size;
      for (const Move move : kMoves) {
        std::array<unsigned, 3> parts{};
        for (State state = 0; state < size; ++state) {
          if ((set >> state & 1) != 0)
            parts[opponent[state].move] |= 1U << opponent[state].next[move];
        }
        int worst = 0;
        for (const Move reply : kMoves) {
          if (parts[reply] == 0) continue;
          worst = std::max(worst, value[parts[reply]] + (move == epic::beater(reply) ? 0 : 1));
        }
        best = std::min(best, worst);
      }
      changed = changed || best != value[set];
      value[set] = best;
    }
  }
  return value.back();
}

// The fewest losses in total, by value iteration over every bag that any play can reach. No start
// may lose more than `allowance` rounds, unless that is negative.
inline int fewest_in_total(const Machine& opponent, int allowance) {
  constexpr int kNever = 1'000'000;
  using Bag = std::vector<int>;  // The starts in each state, and then the allowance.
  struct Part {
    int cost, bag;
  };
  std::vector<Bag> bags = {Bag(opponent.size(), 1)};
  bags[0].push_back(allowance);
  std::map<Bag, int> indices = {{bags[0], 0}};
  std::vector<std::array<std::vector<Part>, 3>> parts;  // By bag and move.
  for (std::size_t done = 0; done < bags.size(); ++done) {
    parts.emplace_back();
    for (const Move move : kMoves) {
      for (const Move reply : kMoves) {
        const bool lost = move != epic::beater(reply);
        Bag next(opponent.size());
        for (State state = 0; state < epic::states(opponent); ++state) {
          if (opponent[state].move == reply) next[opponent[state].next[move]] += bags[done][state];
        }
        const int starts = std::accumulate(next.begin(), next.end(), 0);
        const int left = bags[done].back();
        if (starts == 0) continue;
        next.push_back(lost && left > 0 ? left - 1 : left);
        const auto [entry, is_new] = indices.try_emplace(next, bags.size());
        if (is_new) bags.push_back(next);
        parts[done][move].push_back({!lost ? 0 : left == 0 ? kNever : starts, entry->second});
      }
    }
  }
  std::vector<int> value(bags.size());
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t bag = 0; bag < bags.size(); ++bag) {
      int best = kNever;
      for (const std::vector<Part>& split : parts[bag]) {
        int total = 0;
        for (const Part part : split) total += part.cost + value[part.bag];
        best = std::min(best, total);
      }
      changed = changed || best != value[bag];
      value[bag] = best;
    }
  }
  return value[0];
}

// Calls `visit` on all 3^k * k^(3k) machines of k states, until it returns true.
template <class Visit>
bool any_machine(int size, const Visit& visit) {
  Machine machine(size, {epic::kRock, {0, 0, 0}});
  const auto advance = [&] {
    for (epic::Row& row : machine) {
      for (State& target : row.next) {
        target = (target + 1) % size;
        if (target != 0) return true;
      }
      row.move = epic::beater(row.move);
      if (row.move != epic::kRock) return true;
    }
    return false;
  };
  while (!visit(machine)) {
    if (!advance()) return false;
  }
  return true;
}

inline bool passes(const Machine& opponent, const Machine& counter) {
  for (State start = 0; start < epic::states(opponent); ++start) {
    if (wins(opponent, counter, start, epic::kRounds) < 990'000'000) return false;
  }
  return true;
}

// Whether some counter of at most `size` states keeps within `allowed` losses in `rounds` rounds,
// from every start. Plays the matches in turn, and tries every target for each edge that is taken.
inline bool some_counter_passes(const Machine& opponent, int size, int rounds, int allowed) {
  Machine counter(size);
  const auto play = [&](const auto& self, int used, State start, int round, int losses,
                        epic::Pair pair) -> bool {
    if (losses > allowed) return false;
    if (round == rounds) {
      return start + 1 == epic::states(opponent) ||
             self(self, used, start + 1, 0, 0, {start + 1, 0});
    }
    const epic::Row& theirs = opponent[pair.opponent];
    const Move move = counter[pair.counter].move;
    State& edge = counter[pair.counter].next[theirs.move];
    const auto go_on = [&](int now_used) {
      return self(self, now_used, start, round + 1,
                  losses + (move == epic::beater(theirs.move) ? 0 : 1), {theirs.next[move], edge});
    };
    if (edge != kNone) return go_on(used);
    for (edge = 0; edge < used; ++edge) {
      if (go_on(used)) return true;
    }
    for (const Move fresh : kMoves) {
      if (used == size) break;
      counter[used] = {.move = fresh};
      if (go_on(used + 1)) return true;
    }
    edge = kNone;
    return false;
  };
  return std::ranges::any_of(kMoves, [&](Move first) {
    counter[0] = {.move = first};
    return play(play, 1, 0, 0, 0, {0, 0});
  });
}

}  // namespace reference
