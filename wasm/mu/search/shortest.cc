#include "mu/search/shortest.h"

#include <algorithm>
#include <unordered_map>

#include "mu/search/counts.h"
#include "mu/search/halves.h"
#include "mu/search/lower_bound.h"
#include "mu/search/shrink.h"

namespace mu {
namespace {

// The memory budget: the table of counts, one graph of halves, and the words remembered. The first
// also bounds the depth of every recursion here, whatever the input.
constexpr int kMaxWeight = 4'500;
constexpr int kMaxHalvesNodes = 2'000'000;
constexpr std::size_t kMaxRemembered = 32'000'000;

class Search {
 public:
  Search(const Word& from, Rules rules, int max_weight, const std::function<bool(int)>& go_on)
      : from_(from), rules_(rules), counts_(from, rules, max_weight), go_on_(go_on) {}

  Shortest run(const Word& to, int least, int fewer_than) {
    int& bound = result_.lower_bound;
    bound = std::min(std::max(least, counts_.to(weight(to), count_u(to))), fewer_than);
    for (; bound < fewer_than; ++bound) {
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
      if (shrinks(from_, goal, rules_)) {
        steps_.clear();
        shrink(from_, goal, rules_, steps_);
        return true;
      }
    }
    for (int deletions = 0; deletions < steps && !stopped_; ++deletions) {
      const Leap leap(goal, deletions);
      if (leap.appends == 1 && rules_ == Rules::kContest) return false;
      if (by_leap(goal, leap, steps)) return true;
    }
    return false;
  }

  // The same, where the derivation ends with `leap`.
  bool by_leap(const Word& goal, const Leap& leap, int steps) {
    // A U in the half saves two steps of the leap and costs at most one, so more is better.
    const auto affordable = [&](int u) {
      return u <= leap.most_u() && counts_.to(leap.half_weight, u) + leap.steps(u) <= steps;
    };
    int least_u = 0;
    while (least_u <= leap.most_u() && !affordable(least_u)) ++least_u;
    if (!affordable(least_u)) return false;
    const int deletions = leap.deletions;
    if (leap.half_weight * 9 * deletions * deletions > kMaxHalvesNodes) {
      return out_of_room();
    }

    bool found = false;
    const auto take = [&](const Word& half, int u) {
      if (spend(2 * leap.half_weight * (deletions + 1))) return true;
      return found = affordable(u) && through(half, goal, steps - leap.steps(u));
    };
    Halves(goal, leap).each(least_u, take, [&](int work) { return spend(work); });
    return found;
  }

  // Whether `half` is at most `steps` away, and its double shrinks to `goal`.
  bool through(const Word& half, const Word& goal, int steps) {
    const auto known = failed_.find(half);
    if (known != failed_.end() && known->second >= steps) return false;
    if (!shrinks(doubled(half), goal, rules_)) return false;
    if (within(half, steps)) {
      add_leap(steps_, half, goal, rules_);
      return true;
    }
    if (remembered_ < kMaxRemembered) {
      if (failed_.insert_or_assign(half, steps).second) remembered_ += half.size() + 64;
    }
    return false;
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
  Steps steps_;
  Shortest result_;
};

}  // namespace

Shortest shortest(const Word& from, const Word& to, Rules rules, int fewer_than,
                  const std::function<bool(int)>& go_on) {
  // Each step sheds at most six, so no word on a short enough path is heavier than this.
  const int max_weight = weight(to) + 6 * fewer_than;
  const int least = steps_at_least(from, to, rules);
  if (max_weight > kMaxWeight) return {.steps = {}, .lower_bound = least, .out_of_room = true};
  return Search(from, rules, max_weight, go_on).run(to, least, fewer_than);
}

}  // namespace mu
