#include "epic/states/anneal.h"

#include <algorithm>
#include <utility>

namespace epic {
namespace {

class Annealer {
 public:
  Annealer(const Machine& opponent, const Alike& alike, const Cover& cover, int size,
           Random& random)
      : opponent_(opponent),
        alike_(alike),
        random_(random),
        fixed_(cover.size),
        planted_(alike.paths.size(), kNone),
        counter_(plant(cover, alike)),
        visits_(size * opponent.size()) {
    State state = 0;
    for (const State loop : cover.loops) {
      for (State path = loop; planted_[path] == kNone; path = after_win(alike.paths[path])) {
        planted_[path] = state++;
      }
    }
    while (states(counter_) < size) counter_.push_back({.move = random.pick(kMoves)});
    for (Row& row : counter_) {
      for (State& target : row.next) target = target == kNone ? random.below(size) : target;
    }
    start_ = random.below(size);
  }

  std::optional<Machine> run(int work) {
    const int odds = 3 << random_.below(4);  // A step may add k failing starts once in odds^k.
    evaluate(states(opponent_));
    while (!failing_.empty()) {
      if (work_ > work) return std::nullopt;
      int allowed = static_cast<int>(failing_.size());
      while (random_.below(odds) == 0) ++allowed;

      const auto [state, seen, wanted] = pick_edge(random_.pick(failing_));
      const State old_start = start_;
      const Row old_row = counter_[state];
      if (random_.below(64) == 0) {
        start_ = random_.below(states(counter_));
      } else if (state >= fixed_ && random_.below(4) == 0) {
        counter_[state].move = random_.pick(kMoves);
      } else {
        const bool aim = wanted != kNone && random_.below(2) == 0;
        counter_[state].next[seen] = aim ? wanted : random_.below(states(counter_));
      }
      if (!evaluate(allowed)) {
        start_ = old_start;
        counter_[state] = old_row;
      }
    }
    return reachable(counter_, start_);
  }

 private:
  struct Visit {
    int time = 0;
    State start = 0;
  };

  // An edge of the counter, and the target that would settle the match at once, if any would.
  struct Edge {
    State state;
    Move seen;
    State wanted;
  };

  Visit& visit(Pair pair) { return visits_[pair.counter * opponent_.size() + pair.opponent]; }
  [[nodiscard]] State settled(State opponent) const { return planted_[alike_.class_of[opponent]]; }

  // Plays one round, and says whether it was won.
  bool play(Pair& pair) {
    ++work_;
    const Row& theirs = opponent_[pair.opponent];
    const Row& ours = counter_[pair.counter];
    pair = {theirs.next[ours.move], ours.next[theirs.move]};
    return ours.move == beater(theirs.move);
  }

  // A random edge, among those free to change, that the match from `start` takes.
  Edge pick_edge(State start) {
    edges_.clear();
    const int began = work_;
    for (Pair pair{start, start_}; visit(pair).time <= began;) {
      visit(pair).time = work_ + 1;
      const Pair before = pair;
      if (!play(pair) || before.counter >= fixed_) {
        edges_.push_back({before.counter, opponent_[before.opponent].move, settled(pair.opponent)});
      }
    }
    return random_.pick(edges_);
  }

  // Finds the failing starts and keeps them, unless there are more than `allowed`.
  bool evaluate(int allowed) {
    found_.clear();
    const int since = work_;
    for (State start = 0; start < states(opponent_); ++start) {
      const int began = ++work_;
      int last_loss = 0;
      bool fails = false;
      for (Pair pair{start, start_}; pair.counter != settled(pair.opponent);) {
        Visit& earlier = visit(pair);
        if (earlier.time > since) {
          fails = earlier.time > began ? last_loss >= earlier.time : fails_[earlier.start] != 0;
          break;
        }
        earlier = {work_ + 1, start};
        if (!play(pair)) last_loss = work_;
      }
      fails_[start] = fails ? 1 : 0;
      if (fails) found_.push_back(start);
      if (std::ssize(found_) > allowed) return false;
    }
    failing_.swap(found_);
    return true;
  }

  const Machine& opponent_;
  const Alike& alike_;
  Random& random_;
  int fixed_;                   // The counter's first states are the cover's loops.
  std::vector<State> planted_;  // By class, its state on those loops, or kNone.
  Machine counter_;
  State start_ = 0;
  std::vector<Visit> visits_;
  std::vector<char> fails_ = std::vector<char>(opponent_.size());
  std::vector<State> failing_, found_;
  std::vector<Edge> edges_;
  int work_ = 0;  // Also the clock for `visits_`.
};

}  // namespace

std::optional<Machine> anneal(const Machine& opponent, const Alike& alike, const Cover& cover,
                              int size, Random& random, int work) {
  return Annealer(opponent, alike, cover, size, random).run(work);
}

}  // namespace epic
