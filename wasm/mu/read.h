// Reads words: one by itself, or the judge's format of a count and then that many. Linear time.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "mu/rules.h"
#include "mu/tally.h"
#include "text/diagnostic.h"

namespace mu {

// Some M, I and U, as the user typed them.
struct Letters {
  std::string_view text;
  Tally tally;

  [[nodiscard]] Word word() const;
};

// ASCII letters, in upper case.
Word upper(std::string letters);

// Points at the first character of `piece`, a part of `source`, that is not M, I or U.
text::Diagnostic misspelling(std::string_view source, std::string_view piece);

text::Result<Letters> read_word(std::string_view source);

// Hands over each word in turn, and returns the notes.
text::Result<std::vector<text::Diagnostic>> read_words(
    std::string_view source, const std::function<void(const Letters&)>& take);

}  // namespace mu
