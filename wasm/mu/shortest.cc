#include "mu/shortest.h"

#include <algorithm>
#include <unordered_map>

#include "mu/counts.h"
#include "mu/halves.h"
#include "mu/shrink.h"

namespace mu {
namespace {

// The memory budget: the table of counts, one memo of halves, and the words remembered. The first
// also bounds the depth of every recursion here, whatever the input.
constexpr int kMaxWeight = 4'500;
constexpr int kMaxHalvesMemo = 2'000'000;
constexpr std::size_t kMaxRemembered = 32'000'000;

constexpr int kWorkPerPoll = 200'000;

Word doubled(const Word& word) { return word + word.substr(1); }

class Search {
 public:
  Search(const Word& from, Rules rules, int max_weight, const std::function<bool(int)>& go_on)
      : from_(from), rules_(rules), counts_(from, rules, max_weight), go_on_(go_on) {}

  Shortest run(const Word& to, int fewer_than) {
    int& bound = result_.lower_bound;
    for (bound = std::min(counts_.to(weight(to), count_u(to)), fewer_than); bound < fewer_than;
         ++bound) {
      stopped_ = !go_on_(bound);
      if (within(to, bound)) result_.steps = steps_;
      if (result_.steps || stopped_) break;
    }
    return result_;
  }

 private:
  // Whether `goal` is at most `steps` away. If so, the way there is left in `steps_`.
  bool within(const Word& goal, int steps) {
    if (const auto direct = stretch(from_, goal, rules_); direct && direct->steps() <= steps) {
      if (direct->deletions > kMaxDeletions) return out_of_room();
      if (shrinks(from_, goal, rules_)) return finish(from_, goal);
    }
    const int goal_weight = weight(goal);
    const int goal_u = count_u(goal);
    const int appends = goal_weight % 2;
    if (appends == 1 && rules_ == Rules::kContest) return false;

    for (int deletions = 0; deletions < steps && !stopped_; ++deletions) {
      const int half = (goal_weight - 3 * appends + 6 * deletions) / 2;
      if (half < 0) continue;
      // Every U in the half saves two replacements, and costs at most one.
      const int replacements = goal_u + 2 * deletions - appends;
      const auto left = [&](int u) {
        return steps - 1 - appends - deletions - replacements + 2 * u;
      };
      const auto affordable = [&](int u) {
        return 2 * u <= replacements && counts_.to(half, u) <= left(u);
      };
      int least_u = 0;
      while (2 * least_u <= replacements && !affordable(least_u)) ++least_u;
      if (!affordable(least_u)) continue;
      if (deletions > kMaxDeletions || half * 9 * deletions * deletions > kMaxHalvesMemo) {
        return out_of_room();
      }

      const auto take = [&](const Word& word, int u) {
        return spend(goal_weight * (deletions + 1)) ||
               (affordable(u) && through(word, goal, left(u)));
      };
      if (Halves(goal, half).any(least_u, take, [&](int work) { return spend(work); }))
        return !steps_.empty();
    }
    return false;
  }

  // Whether `half` is at most `steps` away, and its double shrinks to `goal`.
  bool through(const Word& half, const Word& goal, int steps) {
    const auto known = failed_.find(half);
    if (known != failed_.end() && known->second >= steps) return false;
    if (!shrinks(doubled(half), goal, rules_)) return false;
    if (within(half, steps)) {
      steps_.push_back({Rule::kDouble, static_cast<int>(half.size())});
      return finish(doubled(half), goal);
    }
    if (remembered_ < kMaxRemembered) {
      if (failed_.insert_or_assign(half, steps).second) remembered_ += half.size() + 64;
    }
    return false;
  }

  bool finish(const Word& word, const Word& goal) {
    std::ranges::copy(shrink(word, goal, rules_), std::back_inserter(steps_));
    return true;
  }

  bool out_of_room() {
    stopped_ = result_.out_of_room = true;
    return false;
  }

  // Says whether the search has been stopped.
  bool spend(int work) {
    for (work_ += work; work_ >= kWorkPerPoll && !stopped_; work_ -= kWorkPerPoll) {
      stopped_ = !go_on_(result_.lower_bound);
    }
    return stopped_;
  }

  const Word& from_;
  Rules rules_;
  CountDistances counts_;
  const std::function<bool(int)>& go_on_;
  std::unordered_map<Word, int> failed_;  // The most steps known not to be enough.
  std::size_t remembered_ = 0;
  int work_ = 0;
  bool stopped_ = false;
  Steps steps_;  // Empty until a way is found.
  Shortest result_;
};

// No step does more to the weight than double it, or add three.
int steps_to_grow(int from, int to, Rules rules) {
  int steps = 0;
  for (; from < to && from > 0; ++steps) from += std::max(from, rules == Rules::kContest ? 0 : 3);
  return steps;
}

}  // namespace

Shortest shortest(const Word& from, const Word& to, Rules rules, int fewer_than,
                  const std::function<bool(int)>& go_on) {
  // Each step sheds at most six, so no word on a short enough path is heavier than this.
  const int max_weight = weight(to) + 6 * fewer_than;
  if (max_weight > kMaxWeight) {
    return {.steps = {},
            .lower_bound = steps_to_grow(weight(from), weight(to), rules),
            .out_of_room = true};
  }
  return Search(from, rules, max_weight, go_on).run(to, fewer_than);
}

}  // namespace mu
