// Cuts a text into words, prose, numbers and marks. What only dresses these up is left out: spaces,
// emphasis, quotes, and most of LaTeX and HTML. Each of these is the one word MIIIIU:
//
//   miiiiu   M(III)IU   M**III**IU   M I I I I U   MI^4U   MI⁴U   \texttt{M(II)^{2}U}
#pragma once

#include <deque>

#include "mu/rules.h"
#include "mu/written/vocabulary.h"
#include "text/diagnostic.h"

namespace mu {

// Writing out the powers of a text may add this many letters.
inline constexpr std::size_t kMaxLettersByPower = 32 << 20;

// kLetters is a run of M, I and U that is no word, such as III, and kMisspelt one such as MUX.
// kPause ends a clause or a table's cell. The last three are never kept.
// clang-format off
enum class Kind : std::uint8_t {
  kWord, kLetters, kMisspelt, kProse, kNumber,
  kArrow, kBackArrow, kPause, kLine, kStop, kOpen, kClose, kMark, kSpace, kDress, kPower
};
// clang-format on

struct Piece {
  std::string_view text;
  Kind kind = Kind::kLine;
  Role role = Role::kNone;
  int value = 0;  // Of a number or a listed word; or where `spelt` has the letters.
};

struct Pieces {
  static constexpr int kMargin = 8;  // Line breaks at either end, so that one can look around.

  std::deque<Piece> all;
  std::deque<Word> spelt;  // In upper case, with powers written out.
};

// Refuses a power that is not a number, or is too large.
text::Result<Pieces> cut(std::string_view source);

}  // namespace mu
