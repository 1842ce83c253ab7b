#include "mu/search/derive.h"

#include <algorithm>

#include "mu/checker.h"
#include "mu/search/beam.h"
#include "mu/search/lower_bound.h"
#include "mu/search/shortest.h"
#include "mu/verdict.h"

namespace mu {
namespace {

using text::Result;

// Work that the exact search has to itself, which is enough for most short words.
constexpr int kHeadStart = 30 * kWorkPerPoll;

std::unexpected<text::Diagnostic> rejected() {
  return text::refuse("the checker rejected our own derivation; please report this word");
}

Result<Derivation> by_line(const Steps& steps, const Word& word, Rules rules, int bound) {
  if (!leads_to(Word(kAxiom), steps, word, rules)) return rejected();
  return Derivation{
      .steps = static_cast<int>(steps.size()), .lower_bound = bound, .lines = lines(steps)};
}

// The recipe for the word itself or, if it is a doubling, for a shorter word that doubles to it.
Result<Derivation> by_phase(const Word& word, Rules rules) {
  std::string_view root = word;
  int doublings = 0;
  Derivation best;
  for (;; ++doublings) {
    const Tally letters = tally(root);
    const int steps = recipe_steps(letters, rules) + doublings;
    if (doublings == 0 || steps < best.steps) {
      best = {.steps = steps, .phases = recipe(letters, rules)};
      if (!leads_to(best.phases, letters, rules)) return rejected();
      if (doublings > 0) best.phases.push_back({Rule::kDouble, doublings, tally(word).letters()});
    }
    const std::string_view half = root.substr(0, root.size() / 2 + 1);
    const std::optional<Step> step = step_between(half, root, rules);
    if (!step || step->rule != Rule::kDouble || !derivable(weight(half), rules)) break;
    root = half;
  }
  best.lower_bound = steps_at_least(kAxiom, word, rules);
  best.out_of_room = true;
  return best;
}

}  // namespace

Result<Derivation> derive(const Letters& theorem, Rules rules,
                          const std::function<bool(int)>& go_on,
                          const std::function<void(const Derivation&)>& on_better) {
  const Word word = theorem.word();
  if (std::ssize(word) > kMaxLettersByLine) return by_phase(word, rules);

  Beam beam(word, rules);
  int bound = steps_at_least(kAxiom, word, rules);
  bool going = go_on(bound);
  std::int64_t beam_work = 0;
  const auto can_widen = [&] { return going && bound < beam.steps() && !beam.exhausted(); };
  const auto widen = [&] {
    const bool better = beam.widen([&](int work) {
      const std::int64_t polls = beam_work / kWorkPerPoll;
      beam_work += work;
      if (beam_work / kWorkPerPoll > polls) going = go_on(bound);
      return !going;
    });
    if (!better || !on_better || !going) return;
    if (const auto found = by_line(beam.best(), word, rules, bound)) on_better(*found);
  };

  // The exact search gets most of the time while a proof looks near, and little of it otherwise.
  std::int64_t exact_work = -kHeadStart;
  const auto take_turns = [&](int proved) {
    exact_work += kWorkPerPoll;
    bound = proved;
    going = going && go_on(bound);
    const bool near = 2 * beam.steps() <= 3 * bound + 10;
    while (can_widen() && beam_work < (near ? exact_work / 64 : 4 * exact_work)) widen();
    return going && bound < beam.steps();
  };
  if (can_widen()) widen();
  const Shortest exact = shortest(Word(kAxiom), word, rules, beam.steps(), take_turns);
  bound = exact.lower_bound;
  while (!exact.steps && can_widen()) widen();

  if (going) go_on(bound);

  auto derivation = by_line(exact.steps.value_or(beam.best()), word, rules, bound);
  if (derivation) derivation->out_of_room = exact.out_of_room && bound < derivation->steps;
  return derivation;
}

}  // namespace mu
