// One row as it stands in the text, and what is wrong with it.
#pragma once

#include <array>
#include <expected>
#include <string>

#include "epic/machine.h"
#include "epic/read/fields.h"

namespace epic {

struct Fault {
  std::string_view where;
  std::string message;
};

struct WrittenRow {
  std::string_view whole;
  std::string_view number;  // Empty if the row is not numbered.
  std::string_view move;
  std::array<std::string_view, 3> targets;
  int size = 0;           // Fewer than three targets, if the row is squeezed.
  bool own_line = false;  // Such a row ends with its line. In a run-on paste, lines break anywhere.
};

// Whether a row's number lies ahead. A bare number also needs a word after it, unless the row
// before was `numbered`: "2 R 1 1 1" has one, but "2 1 1" only lacks its move.
bool row_number_ahead(const Fields& fields, bool numbered = false);

// For a line that is one number, where no count belongs.
Fault stray_number(std::string_view number);

// Takes a row: a move, then three numbers or, if loose, fewer that have three digits between them.
std::expected<WrittenRow, Fault> take_row(Fields& fields, bool numbered = false);

// The only way to cut a squeezed row into three targets from 1 to `size`. With 12 states, "R1210"
// is 1, 2, 10. But "R1112" has three readings, and "R 12 3" may be a row that lacks a target.
std::expected<std::array<State, 3>, Fault> unsqueeze(const WrittenRow& row, int size);

// Checks that a machine's rows are all numbered, in order from 1, or that none is.
class Numbering {
 public:
  void add(const WrittenRow& row);
  [[nodiscard]] std::optional<Fault> fault() const;

 private:
  int numbered_ = 0;
  int bare_ = 0;
  std::string_view first_number_, first_bare_;
  std::optional<Fault> out_of_order_;
};

}  // namespace epic
