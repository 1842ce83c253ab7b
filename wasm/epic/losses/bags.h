// The bags of fewest_in_total.h, each kept once, with what is known about it.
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
  int begin = 0;  // Its shares, in no order.
  int size = 0;
  std::uint32_t hash = 0;
  int at_least = 0;  // Its total.
  State built = kNone;
  std::uint8_t allowance = 0;
  bool solved = false;  // Its total is `at_least`, by playing `move`.
  Move move = kRock;
};

// What a move leaves after one reply, before it is worth a place among the bags.
struct Outline {
  int shares = 0;
  int starts = 0;
  int floor = 0;
};

class Bags {
 public:
  using Id = int;

  // Bag 0 has one start in each state.
  Bags(const Machine& opponent, const Alike& alike, std::uint8_t allowance);

  // These last until the next call of part().
  Bag& operator[](Id id) { return bags_[id]; }
  [[nodiscard]] std::span<const Share> shares(Id id) const {
    return {shares_.data() + bags_[id].begin, std::size_t(bags_[id].size)};
  }

  // Each is linear in the bag's size. Outlines are by reply.
  int floor(Id id);
  std::array<Outline, 3> outlines(Id id, Move move);
  Id part(Id id, Move move, Move reply, std::uint8_t allowance);

  std::int64_t work = 0;  // Shares looked at. It bounds the memory too.

 private:
  Id intern(int begin, std::uint8_t allowance);
  Id& slot_for(std::uint32_t hash, const auto& matches);

  const Machine& opponent_;
  const Alike& alike_;
  std::vector<Share> shares_;
  std::vector<Bag> bags_;
  std::vector<Id> table_;  // Open addressing. The size is a power of two.
  // Scratch, all zero between calls.
  std::vector<std::uint16_t> by_state_;
  std::vector<std::array<std::uint16_t, 4>> by_class_;  // And by reply.
};

}  // namespace epic
