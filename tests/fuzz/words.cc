#include "fuzz.h"
#include "mu/verdict.h"

void fuzz(std::string_view source) {
  using namespace mu;
  const auto inspect = [](const Letters& letters) {
    require(letters.tally == tally_portable(letters.text));
    require(letters.word().find_first_not_of("MIU") == std::string::npos);
    require(!explain(letters, Rules::kContest).empty());
  };
  if (const auto word = read_word(source)) {
    inspect(*word);
  } else {
    require_sound(word.error(), source);
  }
  if (const auto notes = read_words(source, inspect); !notes) require_sound(notes.error(), source);
}
