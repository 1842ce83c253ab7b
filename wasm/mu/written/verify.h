// Checks the derivations in a text that somebody wrote, in any layout. Linear time.
//
// Logic carries the soundness, not English: if every word of a text follows from an earlier one,
// the text proves them all, whatever its prose says. Prose only decides how a word that does not
// follow is reported. Take this text:
//
//   Goal: MUI. From MI we get MII, then MIIII (rule 2 on MII), then MUI. MU is not reachable.
//
//   MUI    is not derived yet, and prose stands before it. So it waits to be reached.
//   MI     is the start.
//   MII    follows from the word in hand: a step.
//   MIIII  is a step too. So ", then" is a *link*, and a word after one is *placed* as a step, as
//          it is after an arrow or at the start of a line. A placed word must follow.
//   MII    is what that step came from: a mention. Had it been placed, it would be a fault.
//   MUI    is a step, and ends the wait.
//   MU     is never reached. In a denial or a question that is a remark, and gets a note. In a
//          sentence that cites a rule, or close to a legal step, it would be a fault. Anywhere
//          else the text is refused as unclear, and nobody is blamed.
//
// pieces.h cuts the text up, outline.h finds the words and how they stand, follow.h does the above,
// and citations.h then checks "rule 2". vocabulary.h has all the language that they know.
#pragma once

#include <optional>
#include <vector>

#include "mu/line.h"
#include "text/diagnostic.h"

namespace mu {

// Later words are checked, but not listed.
inline constexpr int kMaxListedLines = 100'000;
inline constexpr int kMaxParts = 10'000;

struct Task {
  Word from{kAxiom};     // It has one M, at its front.
  std::vector<Word> to;  // Some derivation must end at each.
};

// One derivation.
struct Part {
  std::string label;  // As written, or else its number.
  Word from;          // The task's start, or a word that an earlier part derived.
  int steps = 0;      // The good ones, up to the first fault.
  Word word;          // Where they lead.
  std::vector<Line> lines;
  std::optional<text::Diagnostic> fault;
  bool unclear = false;         // It cannot be read with confidence: `fault` blames no step.
  bool ends_elsewhere = false;  // That is its only fault.
  std::vector<text::Diagnostic> notes;
};

struct Verification {
  std::vector<Part> parts;                // At least one.
  std::vector<Word> missing;              // The words of Task::to that no valid part ends at.
  std::vector<text::Diagnostic> written;  // What was read as a word.
};

text::Result<Verification> verify(std::string_view source, Rules rules, const Task& task = {});

}  // namespace mu
