// Picks the words out of a derivation as somebody wrote it down: one a line, or joined by arrows or
// commas, among line numbers and notes on the rules. Linear time.
//
// Skipping a word could pass a wrong proof, so whatever looks like one is one. The exceptions are
// words in brackets, and a note's mention of the two words of its own step.
#pragma once

#include <string_view>

#include "text/scanner.h"

namespace mu {

class Transcript {
 public:
  explicit Transcript(std::string_view source);

  // Empty at the end. It may be misspelt.
  std::string_view next();

  text::Scanner scanner;

 private:
  // Each is given the token just taken.
  bool opens_with_word(const text::Token& token);
  bool continues_with_word(const text::Token& token);
  [[nodiscard]] bool is_title(std::string_view first) const;

  std::string_view last_token_;
  std::string_view word_;
  std::string_view word_before_;
  bool expecting_ = true;  // At the start of a line, or after an arrow that follows a word.
  bool in_note_ = false;
  int brackets_ = 0;
};

}  // namespace mu
