// The fields of the contest's text: counts, moves and targets, and the numbers of numbered rows.
#pragma once

#include <optional>
#include <string_view>

#include "text/scanner.h"

namespace epic {

// Liberties that would misread some sound texts, so they are tried only on one that fails without.
struct Spelling {
  bool loose = false;    // Rows may be numbered, and fields need no space between them.
  bool slashes = false;  // A slash ends a line, as in "2 / R 1 1 2 / P 2 2 1".
};

inline constexpr std::string_view kSqueezed =
    "missing spaces were put back, in the only way possible";

// A scanner that, if loose, gives "2:R121" as "2:", "R" and "121". Copy it to look ahead.
class Fields {
 public:
  Fields(std::string_view source, Spelling spelling);

  [[nodiscard]] bool loose() const { return loose_; }
  [[nodiscard]] const text::Token& peek() const { return next_; }
  [[nodiscard]] bool line_continues() const { return next_ && !next_.starts_line; }
  text::Token take();

  // The source from the start of `first` to the end of the last field taken.
  [[nodiscard]] std::string_view since(const text::Token& first) const {
    return {first.text.begin(), last_.end()};
  }

  // For its notes and refusals.
  text::Scanner& scanner() { return scanner_; }

 private:
  void start_token();

  text::Scanner scanner_;
  bool loose_;
  bool slashes_;
  text::Token next_;  // Part or all of the scanner's next token.
  std::string_view last_;
};

// The value of "2", "2:", "2.", "2)", "(2)" or "[2]".
std::optional<int> row_number(std::string_view field);

}  // namespace epic
