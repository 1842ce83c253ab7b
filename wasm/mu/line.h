// A line of a derivation as it is shown: the change that made its word, with some context. Whole
// words would take quadratic space; the reader can rebuild them by making each change in turn.
#pragma once

#include <optional>
#include <vector>

#include "mu/rules.h"

namespace mu {

struct Line {
  std::optional<Rule> rule;  // None for the first word, which is all `inserted`.
  int at = 0;
  int removed = 0;
  std::string inserted;
  std::string before;  // Up to 64 letters on either side, and "…" if there are more.
  std::string after;
};

Line first_line(std::string_view word);
Line line(std::string_view from, Step step);

std::vector<Line> lines(Word word, const Steps& steps);

}  // namespace mu
