// The memo of fewest_in_total.h: each bag that the search meets, kept once, with what it has
// learnt.
//
// A bag says how many of the opponent's starts have come to each state. Say that starts 1 and 2
// both show Rock and go to state 1, while start 3 shows Paper. Then the part that showed Rock is
// the bag {state 1: 2 starts}, which has one share.
//
// A search may meet millions of bags, so all their shares lie end to end in one array, and a hash
// table finds a bag by its contents.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "epic/alike.h"

namespace epic {

// Some starts that have all come to one state.
struct Share {
  std::uint16_t state;
  std::uint16_t starts;
};
static_assert(kMaxOpponentStates <= 0xFFFF);

struct Bag {
  int begin = 0;  // Where its shares are in the array of all. They are in no order.
  int size = 0;   // How many it has.
  std::uint32_t hash = 0;
  int at_least = 0;     // The search has shown that its starts lose this many rounds in total.
  State built = kNone;  // The counter's state for this bag, once there is one.
  std::uint8_t allowance = 0;  // The losses that each of its starts may still have.
  bool solved = false;         // Playing `move` makes the total exactly `at_least`.
  Move move = kRock;
};

// A part of a bag, measured but not stored. Most parts are ruled out on these figures alone.
struct Outline {
  int shares = 0;  // At most: two of them may have come to the same state.
  int starts = 0;
  int lower_bound = 0;  // As Bags::lower_bound().
};

class Bags {
 public:
  using Id = int;  // Bags are numbered in the order in which they are first met.

  // Bag 0 has one start in each state.
  Bags(const Machine& opponent, const Alike& alike, std::uint8_t allowance);

  [[nodiscard]] int size() const { return static_cast<int>(bags_.size()); }

  // A call of part() may move what these refer to.
  Bag& operator[](Id id) { return bags_[id]; }
  [[nodiscard]] std::span<const Share> shares(Id id) const {
    return {shares_.data() + bags_[id].begin, std::size_t(bags_[id].size)};
  }

  // The next three take time linear in the bag's size.

  // Its starts, less its largest class of alike ones. Only one class can avoid every further loss.
  int lower_bound(Id id);
  // What `move` would leave, for each reply.
  std::array<Outline, 3> outlines(Id id, Move move);
  // The bag that `move` leaves if the opponent shows `reply`.
  Id part(Id id, Move move, Move reply, std::uint8_t allowance);

  // Drops the bags from `first` on.
  void forget(Id first);

  std::int64_t work = 0;  // Shares looked at.

 private:
  Id intern(int begin, std::uint8_t allowance);
  Id& slot_for(std::uint32_t hash, const auto& matches);

  const Machine& opponent_;
  const Alike& alike_;
  std::vector<Share> shares_;
  std::vector<Bag> bags_;
  std::vector<Id> table_;  // Linear probing. The size is a power of two.
  // Counts of starts, used within one call and left at zero.
  std::vector<std::uint16_t> by_state_;
  std::vector<std::array<std::uint16_t, 4>> by_class_;  // Then by reply; 4 clears in one store.
};

}  // namespace epic
