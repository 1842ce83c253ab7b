// Help for a player who has come some way: the first step of a shortest way if one is found in
// time, or else of the way that way.h gives.
#pragma once

#include <optional>
#include <vector>

#include "mu/rules.h"
#include "text/diagnostic.h"

namespace mu {

// Play is for words that a person can look at. The way to a target can lead through a run of I's as
// heavy as it is, so the word in play may be longer.
inline constexpr int kMaxTargetLetters = 300;
inline constexpr int kMaxPlayLetters = 1'000;

// A well-formed word of at most that many letters.
text::Result<Word> read_playable(std::string_view source, int max_letters);

struct Hint {
  std::optional<Steps> way;  // From the last word, and never through one too long to play.
  bool shortest = false;
  std::optional<std::string> impossible;  // The proof that there is no way, in plain words.
  std::optional<int> back;                // Failing a way, the latest earlier word that has one.
};

// `history` is not empty. The usual effort takes about a second, where no shortest way is found.
Hint hint(const std::vector<Word>& history, const Word& target, Rules rules, int effort = 200);

}  // namespace mu
