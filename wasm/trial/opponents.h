// Kinds of opponent: the families of generate.h, and those that aim at a particular mistake.
#pragma once

#include <cstdint>

#include "epic/generate.h"

namespace trial {

inline constexpr int kKinds = epic::kFamilies + 11;

// Of exactly `size` states.
epic::Machine opponent_of_kind(int kind, int size, std::uint32_t seed);

// A ring that moves on while it is beaten, and otherwise jumps. It shows Paper, but for a Rock in
// each `period` and Scissors at the end. So two starts may look the same for almost a lap, and a
// counter that guesses too soon is thrown off.
epic::Machine patient_ring(int size, int period, std::uint32_t seed);

}  // namespace trial
