#include "mu/verdict.h"

#include <algorithm>

namespace mu {
namespace {

using text::cat;
using text::grouped;

bool starts_with_m(const Letters& letters) { return letters.text.find_first_of("Mm") == 0; }

std::string describe(Tally tally) {
  return cat(grouped(tally.i), tally.i == 1 ? " I" : " I's", " and ", grouped(tally.u),
             tally.u == 1 ? " U" : " U's");
}

std::string explain_m(const Letters& letters) {
  const std::size_t misplaced = letters.text.find_first_of("Mm", 1);
  return cat(letters.tally.m == 0
                 ? "It has no M"
                 : cat("It has an M at letter ", grouped(std::int64_t(misplaced) + 1)),
             ". Every word that the rules make has exactly one M, at the front.");
}

std::string explain_weight(Tally tally) {
  const int weight = tally.weight();
  if (weight == 1) return "It is where every derivation starts.";
  std::string moral = "From MI, the rules reach every word that leaves 2 or 4.";
  if (!derivable(weight, Rules::kContest)) {
    moral = "After the first step from MI, the remainder is always 2 or 4.";
  }
  return cat("Count each I as 1 and each U as 3. With ", describe(tally), " it weighs ",
             grouped(weight), ", which leaves ", weight % 6, " when divided by 6. ", moral);
}

std::string explain_i_count(Tally tally) {
  return cat("It has ", describe(tally), ". The number of I's leaves ", tally.i % 3,
             " when divided by 3. ",
             tally.i % 3 == 0 ? "From MI, the remainder is always 1 or 2."
                              : "From MI, the rules reach every word that leaves 1 or 2.");
}

}  // namespace

bool derivable(int weight, Rules rules) {
  return weight % 3 != 0 && (rules == Rules::kHofstadter || weight == 1 || weight % 2 == 0);
}

Reason decide(const Letters& letters, Rules rules) {
  if (letters.tally.m != 1 || !starts_with_m(letters)) return Reason::kMisplacedM;
  return derivable(letters.tally.weight(), rules) ? Reason::kTheorem : Reason::kRemainder;
}

bool other_rules_differ(const Letters& letters) {
  return decide(letters, Rules::kContest) != decide(letters, Rules::kHofstadter);
}

text::Result<Word> read_well_formed(std::string_view source) {
  const auto letters = read_word(source);
  if (!letters) return std::unexpected(letters.error());
  if (decide(*letters, Rules::kContest) == Reason::kMisplacedM) {
    return text::refuse("the rules work only on a word with one M, at its front");
  }
  return letters->word();
}

std::string explain(const Letters& letters, Rules rules) {
  if (decide(letters, rules) == Reason::kMisplacedM) return explain_m(letters);
  return rules == Rules::kContest ? explain_weight(letters.tally) : explain_i_count(letters.tally);
}

Invariant invariant(Rules rules, int from) {
  const int modulus = rules == Rules::kContest ? 6 : 3;
  Invariant invariant{modulus, {}, {}};
  for (int remainder = 0; remainder < modulus; ++remainder) {
    invariant.doubled.push_back(2 * remainder % modulus);
  }
  for (int remainder = from % modulus; std::ranges::count(invariant.reachable, remainder) == 0;
       remainder = invariant.doubled[remainder]) {
    invariant.reachable.push_back(remainder);
  }
  return invariant;
}

}  // namespace mu
