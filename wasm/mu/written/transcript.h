// A derivation as somebody wrote it down, reduced to what can be checked: its words, and the rules
// and lines that it cites. All the rest only says how these stand to each other. Linear time.
//
// Skipping a word could pass a wrong proof, so whatever could be one is one, wherever it stands.
// These are the only exceptions:
//
//   - the English "I", before another word of prose, and the plurals "I's" and "U's";
//   - a Roman number that labels a line or cites a rule;
//   - the letters in a rule's name, as in "replace III by U", which are kept as a citation;
//   - the puzzle's own name, as in "the MU puzzle";
//   - in a text whose words are in capitals, "i", "um" and the like.
#pragma once

#include <cstdint>
#include <deque>
#include <string_view>

#include "mu/rules.h"
#include "text/diagnostic.h"

namespace mu {

// Writing out the powers of a text may add this many letters.
inline constexpr std::size_t kMaxLettersByPower = 32 << 20;

// Words are in the same sentence, or clause, just if these are equal. A line break ends both.
struct Place {
  int sentence = 0;
  int clause = 0;
};

struct WrittenWord {
  std::string_view text;
  std::string_view word;  // In upper case. It may lack its M, or have several.
  Place place;
  int label = -1;   // The number of its line, if it has one.
  bool linked : 1;  // An arrow, or the like, comes just before it.
  bool marked : 1;  // As the source of a step: "from MII".
  bool bracketed : 1;
  bool amid_prose : 1;  // Its sentence has some.
  bool subject : 1;     // Prose follows it at once: "MUI is a theorem".
};

struct Citation {
  enum class Of : std::uint8_t {
    kLine,
    kNumber,   // Of a rule.
    kBare,     // A small number alone after a word: its rule, its line, or the line it comes from.
    kName,     // Of a rule, or of any among several.
    kLetters,  // What the rule works on.
  };

  Of of;
  int value = 0;  // The number; or a bit for each Rule that a name fits; or an index of `spelled`.
  std::string_view text;
  int sentence = 0;
  int words_before = 0;
  bool linked = false;  // An arrow or a comma parts it from the word before.
  bool chatty = false;  // Its sentence has several words of prose.
};

struct Transcript {
  std::deque<WrittenWord> words;
  std::deque<Citation> citations;
  std::deque<Citation> rule_list;  // "Rules used: 2, 2, 3", for all the steps in their order.
  std::deque<Word> spelled;        // The words that are not simply a part of the source.
  // The first number that may be meant to cite something, but is not one of these.
  std::string_view unchecked;
};

// Refuses a misspelt word.
text::Result<Transcript> transcribe(std::string_view source);

}  // namespace mu
