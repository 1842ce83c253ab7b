#include "mu/hint.h"

#include "mu/check.h"
#include "mu/shortest.h"
#include "mu/shrink.h"
#include "mu/verdict.h"

namespace mu {
namespace {

bool is_theorem(const Word& word, Rules rules) {
  return decide({word, tally(word)}, rules) == Reason::kTheorem;
}

// What is left after the M once every UU is deleted. The order of deletion does not matter.
std::string core(std::string_view word) {
  std::string rest;
  for (const char letter : word.substr(1)) {
    if (letter == 'U' && rest.ends_with('U')) {
      rest.pop_back();
    } else {
      rest += letter;
    }
  }
  return rest;
}

// If copies of the core never put three I's or two U's together, and U cannot be appended, then
// all that can ever happen to the core is doubling. MIU is such a word.
bool dead_end(const Word& from, const Word& to, Rules rules) {
  std::string reached = core(from);
  const std::string thrice = reached + reached + reached;
  if (reached.empty() || thrice.contains("III") || thrice.contains("UU")) return false;
  if (rules == Rules::kHofstadter && reached.ends_with('I')) return false;
  const std::string wanted = core(to);
  while (reached.size() < wanted.size()) reached += reached;
  // Nor will UU ever appear, if there is none yet.
  return reached != wanted ||
         (core(from).size() + 1 == from.size() && wanted.size() + 1 < to.size());
}

// Doubles a few times, shrinks to some word of the recipe's derivation, and follows that.
std::optional<Steps> rejoin(Word from, const Word& to, Rules rules) {
  const Steps recipe = construct(to, rules);
  std::optional<Steps> best;
  for (Steps doublings; doublings.size() <= 3;) {
    Word word(kAxiom);
    for (auto rest = recipe.begin();; apply(word, *rest++)) {
      const auto counts = stretch(from, word, rules);
      const auto length =
          std::ssize(doublings) + (counts ? counts->steps() : 0) + (recipe.end() - rest);
      if ((!best || length < std::ssize(*best)) && shrinks(from, word, rules)) {
        const Steps middle = shrink(from, word, rules);
        best = doublings;
        best->insert(best->end(), middle.begin(), middle.end());
        best->insert(best->end(), rest, recipe.end());
      }
      if (rest == recipe.end()) break;
    }
    apply(from, doublings.emplace_back(Rule::kDouble, static_cast<int>(from.size())));
  }
  return best;
}

Hint find_way(const Word& from, const Word& to, Rules rules, int polls) {
  Hint hint;
  hint.impossible = !is_theorem(to, rules) || dead_end(from, to, rules);
  if (hint.impossible) return hint;
  hint.way = rejoin(from, to, rules);
  const int fewer_than = hint.way ? static_cast<int>(hint.way->size()) : 100;
  Shortest search = shortest(from, to, rules, fewer_than, [&](int) { return polls-- > 0; });
  if (search.steps) hint.way = std::move(search.steps);
  if (hint.way && !check(from, *hint.way, to, rules)) hint.way.reset();
  hint.shortest = hint.way && std::ssize(*hint.way) == search.lower_bound;
  return hint;
}

}  // namespace

text::Result<Word> read_playable(std::string_view source) {
  const auto letters = read_word(source);
  if (!letters) return std::unexpected(letters.error());
  if (decide(*letters, Rules::kContest) == Reason::kMisplacedM) {
    return text::refuse("to play, pick a word with one M, at its front");
  }
  if (letters->tally.letters() > kMaxPlayLetters) {
    return text::refuse(text::cat("to play, pick a word of at most ", kMaxPlayLetters, " letters"));
  }
  return letters->word();
}

Hint hint(const std::vector<Word>& history, const Word& target, Rules rules) {
  Hint hint = find_way(history.back(), target, rules, 600);
  for (int earlier = static_cast<int>(history.size()) - 2; earlier >= 0 && !hint.way && !hint.back;
       --earlier) {
    if (find_way(history[earlier], target, rules, 30).way) hint.back = earlier;
  }
  return hint;
}

}  // namespace mu
