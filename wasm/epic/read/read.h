// Reads machines from the contest's text: a count, then a row `move r p s` for each state.
// Linear time; memory follows the rows that are there, never the count that is claimed.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "epic/machine.h"
#include "text/diagnostic.h"

namespace epic {

// Decides the limit on states, and whether the start matters.
enum class Role : std::uint8_t { kOpponent, kCounter, kEither };

struct Reading {
  std::vector<Machine> machines;  // At least one.
  std::vector<text::Diagnostic> notes;
  std::vector<std::size_t> row_offsets;  // Where each row of each machine begins in the source.
};

text::Result<Reading> read(std::string_view source, Role role);

// "R" or "Rock", in any case.
std::optional<Move> read_move(std::string_view word);

// Why a machine of this size is refused, if it is.
std::optional<std::string> oversize(int size, Role role);

// Why a machine of this size is outside the contest's bounds, if it is.
std::optional<std::string> outside_contest(int size, Role role);

}  // namespace epic
