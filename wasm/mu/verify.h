// Checks a derivation that somebody wrote. Linear time.
#pragma once

#include <optional>
#include <vector>

#include "mu/line.h"
#include "text/diagnostic.h"

namespace mu {

// Later steps are checked, but not listed.
inline constexpr int kMaxListedLines = 100'000;

struct Verification {
  int steps = 0;  // The good ones, up to the first fault.
  Word word;      // Where they lead.
  std::vector<Line> lines;
  std::optional<text::Diagnostic> fault;
  std::vector<text::Diagnostic> notes;
};

// A wrong step is a fault. Text that is no derivation at all is refused.
text::Result<Verification> verify(std::string_view source, Rules rules);

}  // namespace mu
