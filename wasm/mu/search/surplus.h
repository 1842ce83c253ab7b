// What rules out a way from one word to another, without a search. Linear time.
//
// A word's core is what follows its M once every UU is deleted. Its score is the core's I's, less
// three for each of its U's: to be rid of a lone U, one must spend three I's on another beside it.
// No replacement or deletion raises the score.
//
// The surplus is the score that doubling will double. U's at the two ends of the core then meet,
// so they add 6. Under Hofstadter's rules a U at the front alone adds 3, as its partner can be
// appended. MUIIUIU scores 3 − 9, and has a surplus of 0.
//
// No step but doubling raises the surplus, and doubling at most doubles it. So a surplus of 0 or
// less never rises. docs/algorithms.md has the proofs.
#pragma once

#include <optional>

#include "mu/rules.h"

namespace mu {

// The score of some letters, read one at a time from either end.
struct Score {
  void add(char letter) {
    value += letter == 'I' ? 1 : lone_u ? 3 : -3;
    lone_u = letter == 'U' && !lone_u;
  }

  int value = 0;
  bool lone_u = false;  // The core ends with U, on the side last read.
};

inline int score(std::string_view word) {
  Score whole;
  for (const char letter : word.substr(1)) whole.add(letter);
  return whole.value;
}

// 0 for a word with no I.
int surplus(std::string_view word, Rules rules);

// The sum for a start's surplus, and how to do it. Another sentence is to follow.
std::string explain_surplus(std::string_view from, Rules rules);

// The most doublings that a way can have, if that is limited. For a pair with no obstacle.
struct Doublings {
  int most;
  std::string reason;
};
std::optional<Doublings> doublings(std::string_view from, std::string_view to, Rules rules);

// Why there is no way, if a count shows it. Like every reason, it is to follow a colon.
std::optional<std::string> obstacle(const Word& from, const Word& to, Rules rules);

}  // namespace mu
