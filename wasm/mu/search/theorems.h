// The tree of all that a word leads to, level by level, as in Figure 11 of "Gödel, Escher, Bach".
//
// It is a breadth-first search, so a word is first met at its least depth. Leaving out long words
// spoils that: a step removes two letters at most, so a word of n letters that was left out at
// depth d might lead to one of m letters as soon as depth d + (n − m) / 2.
#pragma once

#include <functional>
#include <optional>

#include "mu/rules.h"

namespace mu {

// The listing stops before it would pass either of these, in all its branches together.
inline constexpr int kMaxBranches = 1'000'000;
inline constexpr int kMaxLettersInTree = 200'000'000;

// Steps that turn one word into the same other word are one branch.
struct Branch {
  int depth = 0;
  std::string_view word;
  std::string_view parent;
  std::optional<Step> step;  // None for the start.
  bool repeated = false;     // An earlier branch has this word.
  bool proved = true;        // No word that was left out can be a shorter way to this one.
};

struct Tree {
  int depth = 0;             // Of the last level that was listed whole.
  bool out_of_room = false;  // It stopped at a limit.
  bool may_hide = false;     // Words that were left out may lead back, within that depth.
};

// Offers each branch to `take`, by depth, until it returns false. Words of over `max_letters` are
// left out, unless it is the start.
Tree theorems(const Word& from, Rules rules, int depth, int max_letters,
              const std::function<bool(const Branch&)>& take);

}  // namespace mu
