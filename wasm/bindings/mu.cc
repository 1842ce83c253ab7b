#include <emscripten/bind.h>

#include <array>
#include <utility>

#include "bindings/values.h"
#include "mu/derive.h"
#include "mu/hint.h"
#include "mu/verdict.h"
#include "mu/verify.h"

namespace bindings {
namespace {

using namespace mu;

Rules rules_of(int index) { return static_cast<Rules>(index); }

val rule(Rule rule) { return val(std::string(name(rule))); }

val shown(const Line& line) {
  return object({{"rule", line.rule ? rule(*line.rule) : val("start")},
                 {"at", line.at},
                 {"removed", line.removed},
                 {"inserted", line.inserted},
                 {"before", line.before},
                 {"after", line.after}});
}

val option(const Word& word, Step step) {
  return object({{"rule", rule(step.rule)},
                 {"at", step.at},
                 {"removed", removed(step)},
                 {"word", after(word, step)}});
}

val check_word(Text source, int rules_index) {
  const auto letters = read_word(source.view());
  if (!letters) return failure(letters.error());
  const Rules rules = rules_of(rules_index);
  const Reason reason = decide(*letters, rules);
  const Tally tally = letters->tally;
  return object(
      {{"theorem", reason == Reason::kTheorem},
       {"reason", std::array{"theorem", "misplaced-m", "remainder"}[std::to_underlying(reason)]},
       {"explanation", explain(*letters, rules)},
       {"counts", object({{"m", tally.m}, {"i", tally.i}, {"u", tally.u}})},
       {"remainder", tally.weight() % invariant(rules).modulus},
       {"otherRulesDiffer", decide(*letters, rules_of(1 - rules_index)) != reason}});
}

val check_words(Text source, int rules) {
  std::string answers;
  int words = 0;
  int theorems = 0;
  const auto notes = read_words(source.view(), [&](const Letters& letters) {
    const bool theorem = decide(letters, rules_of(rules)) == Reason::kTheorem;
    answers += theorem ? "Yes\n" : "No\n";
    theorems += theorem ? 1 : 0;
    ++words;
  });
  if (!notes) return failure(notes.error());
  return object({{"text", answers},
                 {"words", words},
                 {"theorems", theorems},
                 {"notes", diagnostics(*notes)}});
}

val remainders(int rules) {
  const auto [modulus, doubled, reachable] = invariant(rules_of(rules));
  return object({{"modulus", modulus},
                 {"doubled", val::array(doubled)},
                 {"reachable", val::array(reachable)}});
}

val derive_word(Text source, int rules, const val& go_on) {
  const auto letters = read_word(source.view());
  if (!letters) return failure(letters.error());
  const bool theorem = decide(*letters, rules_of(rules)) == Reason::kTheorem;
  const auto found =
      theorem ? derive(*letters, rules_of(rules), [&](int bound) { return go_on(bound).isTrue(); })
              : Derivation{};
  if (!found) return failure(found.error());
  const auto phase = [](const Phase& phase) {
    return object({{"rule", rule(phase.rule)}, {"times", phase.times}, {"letters", phase.letters}});
  };
  return object({{"theorem", theorem},
                 {"explanation", explain(*letters, rules_of(rules))},
                 {"steps", found->steps},
                 {"proved", theorem && found->steps == found->lower_bound},
                 {"lowerBound", found->lower_bound},
                 {"outOfRoom", found->out_of_room},
                 {"lines", array(found->lines, shown)},
                 {"phases", array(found->phases, phase)}});
}

val verify_text(Text source, int rules) {
  const auto result = verify(source.view(), rules_of(rules));
  if (!result) return failure(result.error());
  return object({{"valid", !result->fault},
                 {"steps", result->steps},
                 {"word", result->word},
                 {"lines", array(result->lines, shown)},
                 {"fault", result->fault ? diagnostic(*result->fault) : val::undefined()},
                 {"notes", diagnostics(result->notes)}});
}

val play(Text word_source, Text target_source, int rules) {
  const auto word = read_playable(word_source.view());
  const auto target = read_playable(target_source.view());
  if (!word || !target) return failure(word ? target.error() : word.error());
  return object({{"target", *target},
                 {"options", array(legal_steps(*word, rules_of(rules)),
                                   [&](Step step) { return option(*word, step); })},
                 {"maxLetters", kMaxPlayLetters}});
}

val give_hint(const val& words, Text target_source, int rules) {
  std::vector<Word> history;
  for (const std::string& source : emscripten::vecFromJSArray<std::string>(words)) {
    const auto word = read_playable(source);
    if (!word) return failure(word.error());
    history.push_back(*word);
  }
  const auto target = read_playable(target_source.view());
  if (!target) return failure(target.error());
  const Hint found = hint(history, *target, rules_of(rules));
  const bool moves = found.way && !found.way->empty();
  return object({{"steps", found.way ? val(found.way->size()) : val::undefined()},
                 {"next", moves ? option(history.back(), found.way->front()) : val::undefined()},
                 {"proved", found.shortest},
                 {"impossible", found.impossible},
                 {"back", found.back ? val(*found.back) : val::undefined()}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(mu) {
  emscripten::function("checkWord", check_word);
  emscripten::function("checkWords", check_words);
  emscripten::function("invariant", remainders);
  emscripten::function("derive", derive_word);
  emscripten::function("verify", verify_text);
  emscripten::function("play", play);
  emscripten::function("hint", give_hint);
}

}  // namespace bindings
