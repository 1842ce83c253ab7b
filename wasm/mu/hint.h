// Help for a player who has come some way from MI: the first step of a path that was really found.
#pragma once

#include <optional>
#include <vector>

#include "mu/rules.h"
#include "text/diagnostic.h"

namespace mu {

// Play is for words that a person can look at.
inline constexpr int kMaxPlayLetters = 300;

// A word of that size, with one M at its front.
text::Result<Word> read_playable(std::string_view source);

struct Hint {
  std::optional<Steps> way;  // From the last word.
  bool shortest = false;
  bool impossible = false;  // Proved.
  std::optional<int> back;  // Failing a way, the latest earlier word that has one.
};

// `history` is not empty. The usual effort takes about a second, where nothing is found.
Hint hint(const std::vector<Word>& history, const Word& target, Rules rules, int effort = 200);

}  // namespace mu
