// A trap is a part of the opponent that can be neither left nor split: a bottom strongly connected
// component. A counter must cope with each trap by itself, which is where the lower bounds start.
#pragma once

#include <vector>

#include "epic/machine.h"

namespace epic {

using Trap = std::vector<State>;

// There is at least one. Linear time.
std::vector<Trap> find_traps(const Machine& opponent);

}  // namespace epic
