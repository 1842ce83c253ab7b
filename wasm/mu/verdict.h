// Whether a word is a theorem, from its letter counts alone. Constant time.
//
// No rule touches the M, and only doubling changes the remainder of the weight: by 6 under the
// contest's rules, by 3 under Hofstadter's. That rules words out; recipe.h derives all the others.
#pragma once

#include <string>
#include <vector>

#include "mu/read.h"

namespace mu {

enum class Reason : std::uint8_t { kTheorem, kMisplacedM, kRemainder };

// Whether the words of this weight, with one M at the front, are theorems.
bool derivable(int weight, Rules rules);

Reason decide(const Letters& letters, Rules rules);

// Whether the two sets of rules disagree on it.
bool other_rules_differ(const Letters& letters);

// A word that the rules can work on: it has one M, at its front.
text::Result<Word> read_well_formed(std::string_view source);

// The reason, in plain words.
std::string explain(const Letters& letters, Rules rules);

// The remainders that a word of some weight can and cannot reach.
struct Invariant {
  int modulus;
  std::vector<int> doubled;    // By remainder, where doubling takes it.
  std::vector<int> reachable;  // In order, from its own.
};

Invariant invariant(Rules rules, int from = weight(kAxiom));

}  // namespace mu
