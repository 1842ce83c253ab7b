// What counts as a word in written text, and which word it is.
//
//   MIIIIU   miiiiu   M(III)IU   M**III**IU   M I I I I U   MI^4U   MI⁴U   M(II)^{2}U
#pragma once

#include "mu/read.h"
#include "mu/written/pieces.h"
#include "text/diagnostic.h"

namespace mu {

// Nothing but M, I and U, in either case.
bool all_miu(const Piece& piece);

// So nearly that, and so unlike prose, that it must be a slip: MUX, NIIII, Mll, thenMU. `lower` is
// for a text whose words are in lower case.
bool misspelt(const Piece& piece, bool lower);

struct Spelled {
  Word word;
  std::string_view text;
};

// The word that begins with `first`, an M and perhaps more. Its other pieces are taken from `rest`.
// Refuses a power that is not a number, or that would add more letters than `room` has left.
text::Result<Spelled> take_word(std::string_view source, const Piece& first, Pieces& rest,
                                std::size_t& room);

}  // namespace mu
