#include "epic/losses/fold.h"

#include <numeric>
#include <utility>

#include "epic/alike.h"

namespace epic {
namespace {

// Union-find over states, in which a merge that fails is undone.
class Merger {
 public:
  Merger(Machine& counter, int paths) : counter_(counter), paths_(paths), parent_(counter.size()) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  [[nodiscard]] State find(State state) const {
    while (parent_[state] != state) state = parent_[state];
    return state;
  }

  // The move that a state plays after a win, or kNone. Merging keeps it once it is known.
  [[nodiscard]] int second_move(State state) const {
    const State next = after_win(counter_[state]);
    return next == kNone ? kNone : counter_[next].move;
  }

  bool merge(State first, State second) {
    pending_.assign(1, {first, second});
    undo_.clear();
    for (std::size_t done = 0; done < pending_.size(); ++done, ++work) {
      State kept = find(pending_[done].first);
      State gone = find(pending_[done].second);
      if (kept == gone) continue;
      if (kept > gone) std::swap(kept, gone);
      if (gone < paths_) return roll_back();
      set(parent_[gone], kept);
      for (const Move seen : kMoves) {
        State& ours = counter_[kept].next[seen];
        const State theirs = counter_[gone].next[seen];
        if (theirs == kNone) continue;
        if (ours == kNone) {
          set(ours, theirs);
        } else if (counter_[ours].move == counter_[theirs].move) {
          pending_.emplace_back(ours, theirs);
        } else {
          return roll_back();
        }
      }
    }
    return true;
  }

  int work = 0;

 private:
  void set(State& slot, State value) { undo_.emplace_back(&slot, std::exchange(slot, value)); }

  bool roll_back() {
    for (const auto& [slot, value] : undo_) *slot = value;
    return false;
  }

  Machine& counter_;
  int paths_;
  std::vector<State> parent_;
  std::vector<std::pair<State, State>> pending_;
  std::vector<std::pair<State*, State>> undo_;  // No slot is set twice in one merge.
};

}  // namespace

Machine fold(Machine counter, int paths, State start, std::int64_t budget) {
  Merger merger(counter, paths);

  // States that stay, by their move. Winning paths that no match enters are no use as hosts.
  std::array<std::vector<State>, 3> hosts;
  std::vector<bool> entered(paths);
  for (State state = paths; state < states(counter); ++state) {
    for (State path : counter[state].next) {
      for (; path != kNone && path < paths && !entered[path]; path = after_win(counter[path])) {
        entered[path] = true;
        hosts[counter[path].move].push_back(path);
      }
    }
  }

  for (State state = paths; state < states(counter) && merger.work < budget; ++state) {
    if (merger.find(state) != state) continue;
    std::vector<State>& candidates = hosts[counter[state].move];
    const int second = merger.second_move(state);
    bool merged = false;
    for (auto host = candidates.begin(); host != candidates.end() && !merged; ++host) {
      ++merger.work;
      const int theirs = merger.second_move(*host);
      merged =
          (second == theirs || second == kNone || theirs == kNone) && merger.merge(*host, state);
    }
    if (!merged) candidates.push_back(state);
  }

  for (Row& row : counter) {
    for (State& target : row.next) target = target == kNone ? kNone : merger.find(target);
  }
  return reachable(counter, merger.find(start));
}

}  // namespace epic
