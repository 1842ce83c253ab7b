// How people name the rules and number their lines.
#pragma once

#include <optional>

#include "mu/rules.h"
#include "mu/written/pieces.h"

namespace mu {

// A set of rules.
constexpr int bit(Rule rule) { return 1 << static_cast<int>(rule); }
inline constexpr int kAnyRule = 0b1111;

// The rules that this verb can mean, or 0. "Add" can mean any, but does say that one is meant.
int rules_of_verb(std::string_view word);

// The same for one side of a rule as a book writes it: Mxx, xIIIy.
int rules_of_schema(std::string_view word);

// 2, II, ii or two.
std::optional<int> numeral(const Piece& piece);

// II or ii, up to 39.
std::optional<int> roman(const Piece& piece);

// The 2 of "second".
std::optional<int> ordinal(std::string_view word);

}  // namespace mu
