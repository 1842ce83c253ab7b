// Whether one word leads to another without doubling. Such a run of steps is a stretch.
//
// The letter counts fix how many steps of each kind a stretch takes. From MIIIIUIIIIU to MIUIU, six
// I's go, so there are two replacements; the weight falls by six, so there is one deletion. Only
// where they happen is in question.
//
// That is a grammar match. Cut the first word into spans, one for each letter of the second:
//
//   I | III | U III I | U
//   I |  U  |       I | U      (U III becomes UU, and vanishes)
//
// A span reduces if it is a U, or three I's with vanishing spans between them, or several of these
// side by side. Its weight, 3m, says to what: U if m is odd, and nothing if m is even. So a mask
// for each position, with bit m set if the span of weight 3m from there reduces, holds all there
// is to know. O(weight · d²) for d deletions.
//
// A shortest stretch appends U at most once (docs/algorithms.md has the argument), so it does so
// just when the two weights differ in parity.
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
Steps shrink(std::string_view from, std::string_view to, Rules rules);

}  // namespace mu
