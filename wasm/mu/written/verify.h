// Checks a derivation that somebody wrote: its words (account.h), and then the rules that it cites
// (citations.h). Linear time.
#pragma once

#include <optional>
#include <vector>

#include "mu/line.h"
#include "text/diagnostic.h"

namespace mu {

// Later steps are checked, but not listed.
inline constexpr int kMaxListedLines = 100'000;

struct Task {
  Word from{kAxiom};       // It has one M, at its front.
  std::optional<Word> to;  // Where it must end.
};

struct Verification {
  int steps = 0;  // The good ones, up to the first fault.
  Word word;      // Where they lead.
  std::vector<Line> lines;
  std::vector<text::Diagnostic> written;  // What was read as a word, as far as lines are listed.
  std::optional<text::Diagnostic> fault;
  bool ends_elsewhere = false;  // That is its only fault.
  std::vector<text::Diagnostic> notes;
};

// A wrong step is a fault. Text that cannot be read in just one way is refused.
text::Result<Verification> verify(std::string_view source, Rules rules, const Task& task = {});

}  // namespace mu
