// A search for the fewest states as text, so that a later call can go on from it.
//
// It is a line of numbers: a version, the search, its counter, and a checksum that also covers the
// opponent. The counter is judged again on reading. The lower bound cannot be checked without
// repeating the search, so there the checksum guards against edits and mix-ups, but not forgery.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "epic/states/fewest_states.h"

namespace epic {

std::string write_checkpoint(const Machine& opponent, const FewestStates& search);

// Nothing, unless this version wrote it for this opponent.
std::optional<FewestStates> read_checkpoint(const Machine& opponent, std::string_view checkpoint);

}  // namespace epic
