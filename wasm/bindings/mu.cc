#include <emscripten/bind.h>

#include <array>
#include <utility>

#include "bindings/words.h"
#include "mu/search/derive.h"
#include "mu/search/hint.h"
#include "mu/verdict.h"

namespace bindings {
namespace {

using namespace mu;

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
       {"otherRulesDiffer", other_rules_differ(*letters)}});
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

val derive_word(Text source, Text from, int rules, const val& go_on, const val& on_better) {
  const auto start = read_well_formed(from.view());
  if (!start) return failure_in("from", start.error());
  const auto letters = read_word(source.view());
  if (!letters) return failure(letters.error());
  const auto phase = [](const Phase& phase) {
    return object({{"rule", rule(phase.rule)}, {"times", phase.times}, {"letters", phase.letters}});
  };
  const auto described = [&](const Derivation& found) {
    return object({{"theorem", found.theorem},
                   {"decided", found.decided},
                   {"from", *start},
                   {"explanation", found.explanation},
                   {"otherRulesDiffer", found.other_rules_differ},
                   {"steps", found.steps},
                   {"proved", found.theorem && found.steps == found.lower_bound},
                   {"lowerBound", found.lower_bound},
                   {"outOfRoom", found.out_of_room},
                   {"lines", array(found.lines, shown)},
                   {"phases", array(found.phases, phase)}});
  };
  std::function<void(const Derivation&)> report;
  if (!on_better.isUndefined())
    report = [&](const Derivation& best) { on_better(described(best)); };
  const auto found = derive(
      *start, *letters, rules_of(rules), [&](int bound) { return go_on(bound).isTrue(); }, report);
  return found ? described(*found) : failure(found.error());
}

val play(Text word_source, Text target_source, int rules) {
  const auto word = read_playable(word_source.view(), kMaxPlayLetters);
  const auto target = read_playable(target_source.view(), kMaxTargetLetters);
  if (!target) return failure_in("to", target.error());
  if (!word) return failure_in("from", word.error());
  return object({{"word", *word},
                 {"target", *target},
                 {"options", array(legal_steps(*word, rules_of(rules)),
                                   [&](Step step) { return option(*word, step); })},
                 {"maxLetters", kMaxPlayLetters}});
}

val give_hint(const val& words, Text target_source, int rules) {
  std::vector<Word> history;
  for (const std::string& source : emscripten::vecFromJSArray<std::string>(words)) {
    const auto word = read_playable(source, kMaxPlayLetters);
    if (!word) return failure(word.error());
    history.push_back(*word);
  }
  const auto target = read_playable(target_source.view(), kMaxTargetLetters);
  if (!target) return failure(target.error());
  const Hint found = hint(history, *target, rules_of(rules));
  const bool moves = found.way && !found.way->empty();
  return object({{"steps", found.way ? val(found.way->size()) : val::undefined()},
                 {"next", moves ? option(history.back(), found.way->front()) : val::undefined()},
                 {"proved", found.shortest},
                 {"impossible", found.impossible.has_value()},
                 {"reason", found.impossible ? val(*found.impossible) : val::undefined()},
                 {"back", found.back ? val(*found.back) : val::undefined()}});
}

val constants() {
  val numbered = val::object();
  for (int rules = 0; const std::string_view source : kRulesNames) {
    val list = val::array();
    for (const Rule one : {Rule::kDouble, Rule::kReplace, Rule::kDelete, Rule::kAppend}) {
      if (const int place = number(one, rules_of(rules))) list.set(place - 1, rule(one));
    }
    numbered.set(std::string(source), list);
    ++rules;
  }
  return object({{"RULE_SETS", names(kRulesNames)}, {"RULES_IN_ORDER", numbered}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(mu) {
  emscripten::function("checkWord", check_word);
  emscripten::function("checkWords", check_words);
  emscripten::function("invariant", remainders);
  emscripten::function("derive", derive_word);
  emscripten::function("play", play);
  emscripten::function("hint", give_hint);
  emscripten::function("muConstants", constants);
}

}  // namespace bindings
