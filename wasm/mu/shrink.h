// Whether one word leads to another without doubling.
//
// The letter counts fix how many steps of each kind that takes, so only the order is in question.
// It is a grammar match. A span reduces to U, or to nothing, if it is a U, or three I's with
// vanishing spans between them, or such spans side by side; its weight says which. So one mask for
// each position, with bit m for the span of weight 3m, holds all there is to know. O(weight · d²)
// for d deletions.
//
// A shortest stretch appends U at most once, so it does so just when the weights differ in parity.
#pragma once

#include <optional>

#include "mu/rules.h"

namespace mu {

// What fits in the masks.
inline constexpr int kMaxDeletions = 31;

struct Stretch {
  int appends;
  int deletions;
  int replacements;

  [[nodiscard]] int steps() const { return appends + deletions + replacements; }
};

// The steps that would lead from `from` to `to`, if the counts allow it at all.
std::optional<Stretch> stretch(std::string_view from, std::string_view to, Rules rules);

// Says no, too, where it would take more than kMaxDeletions.
bool shrinks(std::string_view from, std::string_view to, Rules rules);

// The steps themselves. Needs shrinks(from, to, rules).
Steps shrink(Word from, std::string_view to, Rules rules);

}  // namespace mu
