// A text reduced to what can be checked: its words, how each stands among the prose, and the rules
// and lines that it cites. Nothing is judged here.
#pragma once

#include <bitset>

#include "mu/written/pieces.h"

namespace mu {

// A line break ends a sentence, and a pause ends a clause. Both are counted through the text.
struct Place {
  int sentence = 0;
  int clause = 0;
};

struct Sentence {
  int prose = 0;  // Words of it.
  int words = 0;
  int denial = -1;  // The last clause that has one.
  std::bitset<16> roles;
  bool cites = false;
  bool arrow = false;

  bool has(Role role) const { return roles[static_cast<int>(role)]; }
};

// How plainly a word is written as a step.
enum class Stand : std::uint8_t {
  kInProse,
  kPlaced,  // No prose parts it from the word or line break before it, and none runs on from it.
  kLinked,  // What comes before it has joined the two words of a step before.
  kArrowed,
};

// A word where it is written.
struct Mention {
  std::string_view text;
  std::string_view word;  // Empty if it is misspelt. It may lack its M.
  Place place;
  Stand stand = Stand::kInProse;
  std::size_t link = 0;       // A hash of all that parts it from the word before, but for numbers.
  int label = -1;             // The number of its line.
  int breaks = 0;             // Since the word before: 1 for a line break, 2 for a blank line.
  bool source = false;        // After "from", or in brackets after another word.
  std::string_view backward;  // An arrow that points from it to the word before.
};

struct Citation {
  // A label opens a line. A bare number says nothing of what it is.
  enum class Of : std::uint8_t { kRule, kName, kLine, kBare, kLabel };

  Of of;
  int value;  // For a name, the Rule.
  std::string_view text;
  Place place;
  int mentions_before;
};

struct Outline {
  std::deque<Mention> mentions;
  std::deque<Citation> citations;
  std::deque<Sentence> sentences = {{}};
};

Outline outline(const Pieces& pieces);

}  // namespace mu
