// Accounts for every word of a transcript. Each is the start, or a step, or a mention of a word
// that the derivation itself reaches. The first that is none of these is the fault. Linear time.
//
// A word is a mention only if something marks it as one:
//
//   MIIII from MII             it is named as a source
//   MII → MIIII                it opens a sentence or a pair, and an earlier step made it
//   So MUI is a theorem.       prose repeats the last word
//   Derive MUI from MI.        prose announces it before the first step, and it is then reached
//
// A step follows from the word before it, or from the word or line that it names. So MI, MII, MI is
// not valid: nothing marks the second MI.
#pragma once

#include <deque>
#include <optional>

#include "mu/written/transcript.h"

namespace mu {

// An accepted word. The first is the start, and has no step.
struct Entry {
  std::string_view word;
  int from = 0;  // An earlier entry.
  Step step{};
};

// A written word that is a step. A summary or a note may write one step again.
struct Showing {
  int written;  // An index into the transcript's words.
  int entry;
};

struct Account {
  std::deque<Entry> entries;
  std::deque<Showing> showings;
  int start = 0;  // An index into the transcript's words.
  std::optional<text::Diagnostic> fault;
};

// Refuses a text that has no words, or that announces one and never reaches it.
text::Result<Account> account_for(std::string_view source, const Transcript& transcript,
                                  std::string_view start, Rules rules);

}  // namespace mu
