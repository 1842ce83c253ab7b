#include "mu/hint.h"

#include <algorithm>
#include <unordered_map>

#include "mu/check.h"
#include "mu/shortest.h"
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

// Some way, if not a short one: explores onward, shortest words first, for words that the recipe
// passes through, and follows the recipe from the best of them.
std::optional<Steps> rejoin(const Word& from, const Word& to, Rules rules, int effort) {
  const Steps recipe = construct(to, rules);
  std::unordered_map<Word, int> steps_left = {{Word(kAxiom), static_cast<int>(recipe.size())}};
  Word word(kAxiom);
  for (int left = static_cast<int>(recipe.size()); const Step step : recipe) {
    apply(word, step);
    steps_left[word] = --left;
  }

  std::unordered_map<Word, Steps> paths = {{from, {}}};
  std::vector<std::vector<Word>> by_length(2 * kMaxPlayLetters);
  by_length[from.size()].push_back(from);
  std::optional<Steps> best;
  for (std::size_t length = from.size();
       length <= kMaxPlayLetters && std::ssize(paths) < 200 * effort;) {
    if (by_length[length].empty()) {
      ++length;
      continue;
    }
    word = std::move(by_length[length].back());
    by_length[length].pop_back();
    const Steps path = paths[word];
    if (const auto joined = steps_left.find(word);
        joined != steps_left.end() && (!best || path.size() + joined->second < best->size())) {
      best = path;
      best->insert(best->end(), recipe.end() - joined->second, recipe.end());
    }
    for (const Step step : legal_steps(word, rules)) {
      const auto [entry, is_new] = paths.try_emplace(after(word, step), path);
      if (!is_new) continue;
      entry->second.push_back(step);
      by_length[entry->first.size()].push_back(entry->first);
      length = std::min(length, entry->first.size());
    }
  }
  return best;
}

Hint find_way(const Word& from, const Word& to, Rules rules, int effort) {
  Hint hint;
  hint.impossible = !is_theorem(to, rules) || dead_end(from, to, rules);
  if (hint.impossible) return hint;
  hint.way = rejoin(from, to, rules, effort);
  const int fewer_than = hint.way ? static_cast<int>(hint.way->size()) : 100;
  Shortest search = shortest(from, to, rules, fewer_than, [&](int) { return effort-- > 0; });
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

Hint hint(const std::vector<Word>& history, const Word& target, Rules rules, int effort) {
  Hint hint = find_way(history.back(), target, rules, effort);
  for (int earlier = static_cast<int>(history.size()) - 2; earlier >= 0 && !hint.way && !hint.back;
       --earlier) {
    if (find_way(history[earlier], target, rules, effort / 10).way) hint.back = earlier;
  }
  return hint;
}

}  // namespace mu
