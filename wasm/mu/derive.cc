#include "mu/derive.h"

#include "mu/check.h"
#include "mu/shortest.h"

namespace mu {

text::Result<Derivation> derive(const Letters& theorem, Rules rules,
                                const std::function<bool(int)>& go_on) {
  const Word word = theorem.word();
  Derivation derivation;
  const std::vector<Phase> phases = recipe(theorem.tally, rules);
  for (const Phase& phase : phases) derivation.steps += phase.times;

  const Shortest search = shortest(Word(kAxiom), word, rules, derivation.steps, go_on);
  derivation.lower_bound = search.lower_bound;
  derivation.out_of_room = search.out_of_room;
  if (std::ssize(word) > kMaxLettersByLine) {
    derivation.phases = phases;
    if (check(phases, theorem.tally, rules)) return derivation;
  } else if (const Steps steps = search.steps ? *search.steps : construct(word, rules);
             check(Word(kAxiom), steps, word, rules)) {
    derivation.steps = static_cast<int>(steps.size());
    derivation.lines = lines(steps);
    return derivation;
  }
  return text::refuse("the checker rejected our own derivation; please report this word");
}

}  // namespace mu
