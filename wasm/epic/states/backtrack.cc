#include "epic/states/backtrack.h"

#include <algorithm>

#include "epic/judge.h"

namespace epic {
namespace {

class Backtracker {
 public:
  Backtracker(const Machine& opponent, const Machine& planted, int size)
      : opponent_(opponent),
        size_(size),
        counter_(size + 1),
        visits_(counter_.size() * opponent.size()),
        demand_(counter_.size() * 3) {
    std::ranges::copy(planted, counter_.begin());
    // The start is chosen like any other edge: out of an extra state, where every match waits.
    for (State start = 0; start < states(opponent); ++start) waiting_.push_back({start, size * 3});
    levels_.push_back({.edge = size * 3, .used = states(planted), .end = states(opponent)});
  }

  Backtracked run(Cursor& cursor, int work) {
    for (std::size_t depth = 0; depth < cursor.size(); ++depth) {
      Level& level = levels_.back();
      level.choice = cursor[depth];
      if (depth + 1 == cursor.size()) break;
      if (level.choice >= choices(level) || !descend() ||
          levels_.back().begin == levels_.back().end) {
        cursor.clear();  // Only a forged checkpoint gets here. Starting over is always sound.
        return {};
      }
    }
    for (work_ = 0; work_ < work;) {
      Level& level = levels_.back();
      if (level.choice >= choices(level)) {
        target(level.edge) = kNone;
        levels_.pop_back();
        if (levels_.empty()) return {.counter = {}, .exhausted = true};
        ++levels_.back().choice;
      } else if (!descend()) {
        ++levels_.back().choice;
      } else if (levels_.back().begin == levels_.back().end) {
        // Every loop is good enough. The judge has the last word, since tails count too.
        Machine counter = reachable(counter_, target(levels_.front().edge));
        const auto judgement = judge(opponent_, counter);
        if (judgement && judgement->passed) return {.counter = std::move(counter)};
        work_ += 50 * states(opponent_);
        levels_.pop_back();
        ++levels_.back().choice;
      }
    }
    cursor.clear();
    for (const Level& level : levels_) cursor.push_back(level.choice);
    return {};
  }

 private:
  // A match that waits for `edge`, after which the opponent is in `state`.
  struct Waiting {
    State state;
    int edge;
  };

  // One branching. Choices below `used` are old states; the next three are a new state's move.
  struct Level {
    int edge = 0;
    int choice = 0;
    int used = 0;
    int begin = 0;  // Its matches, in `waiting_`.
    int end = 0;
  };

  struct Visit {
    std::int64_t time = 0;
    int losses = 0;
  };

  [[nodiscard]] int choices(const Level& level) const {
    return level.used + (level.used < size_ ? 3 : 0);
  }

  State& target(int edge) { return counter_[edge / 3].next[edge % 3]; }

  // Makes the last level's choice and plays on. Adds a level, unless some match is lost.
  bool descend() {
    const Level level = levels_.back();
    const State chosen = target(level.edge) = std::min(level.choice, level.used);
    if (chosen == level.used) counter_[chosen].move = kMoves[level.choice - level.used];

    waiting_.resize(level.end);
    const std::int64_t since = time_;
    for (int at = level.begin; at < level.end; ++at, ++work_) {
      if (waiting_[at].edge == level.edge && !play({waiting_[at].state, chosen}, since))
        return false;
    }
    for (int at = level.begin; at < level.end; ++at) {
      if (const Waiting other = waiting_[at]; other.edge != level.edge) waiting_.push_back(other);
    }

    Level next{.used = std::max(level.used, chosen + 1),
               .begin = level.end,
               .end = static_cast<int>(waiting_.size())};
    std::ranges::fill(demand_, 0);
    for (int at = next.begin; at < next.end; ++at, ++work_) ++demand_[waiting_[at].edge];
    next.edge = static_cast<int>(std::ranges::max_element(demand_) - demand_.begin());
    levels_.push_back(next);
    return true;
  }

  // Plays until the match waits, loops, or joins one that was played after `since`.
  bool play(Pair pair, std::int64_t since) {
    const std::int64_t began = time_;
    for (int losses = 0;; ++work_) {
      Visit& visit = visits_[pair.counter * opponent_.size() + pair.opponent];
      if (visit.time > began) return may_pass(losses - visit.losses, time_ + 1 - visit.time);
      if (visit.time > since) return true;
      visit = {++time_, losses};
      const Row& theirs = opponent_[pair.opponent];
      const Row& ours = counter_[pair.counter];
      losses += ours.move == beater(theirs.move) ? 0 : 1;
      if (ours.next[theirs.move] == kNone) {
        waiting_.push_back({theirs.next[ours.move], pair.counter * 3 + theirs.move});
        return true;
      }
      pair = {theirs.next[ours.move], ours.next[theirs.move]};
    }
  }

  // Whether a loop's whole laps stay within the allowance, after the longest tail there can be.
  [[nodiscard]] bool may_pass(std::int64_t losses, std::int64_t length) const {
    return (kRounds - std::ssize(visits_) - length) * losses <= kAllowedLosses * length;
  }

  const Machine& opponent_;
  int size_;
  Machine counter_;
  std::vector<Visit> visits_;
  std::vector<int> demand_;
  std::vector<Waiting> waiting_;
  std::vector<Level> levels_;
  std::int64_t time_ = 0;
  int work_ = 0;
};

}  // namespace

Backtracked backtrack(const Machine& opponent, const Machine& planted, int size, Cursor& cursor,
                      int work) {
  return Backtracker(opponent, planted, size).run(cursor, work);
}

}  // namespace epic
