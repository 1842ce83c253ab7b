// Exact distances in the system that tracks only (#I, #U), by breadth-first search. Real steps also
// need their letters to be neighbours, so these are lower bounds.
#pragma once

#include <cstdint>
#include <vector>

#include "mu/rules.h"

namespace mu {

class CountDistances {
 public:
  static constexpr int kFar = 0x7FFF;

  // Paths through words heavier than `max_weight` are left out. Takes max_weight² · 2/3 bytes.
  CountDistances(std::string_view from, Rules rules, int max_weight);

  [[nodiscard]] int to(int weight, int u) const {
    return weight <= max_weight_ && 3 * u <= weight ? steps_[index(weight, u)] : kFar;
  }

 private:
  [[nodiscard]] int index(int weight, int u) const { return weight * (max_weight_ / 3 + 1) + u; }

  int max_weight_;
  std::vector<std::int16_t> steps_;
};

}  // namespace mu
