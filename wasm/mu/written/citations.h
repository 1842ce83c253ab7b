// Checks the rules that a derivation cites. Linear time.
//
// A citation between two steps may be about either. It is read as about the step in its own
// sentence, or else the next. A text may instead cite every rule on one side of its step: before,
// if it has a citation ahead of the first step and none behind the last, and after, if the reverse.
// It is read in the way that finds the fewest faults.
#pragma once

#include "mu/written/account.h"

namespace mu {

struct Citing {
  std::optional<text::Diagnostic> fault;
  int entry = 0;  // The step at fault.
  std::optional<text::Diagnostic> note;
};

// Refuses a citation that has no step to be about.
text::Result<Citing> check_citations(std::string_view source, const Transcript& transcript,
                                     const Account& account, Rules rules);

}  // namespace mu
