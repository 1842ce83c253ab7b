#include "mu/search/hint.h"

#include <algorithm>
#include <unordered_map>

#include "mu/checker.h"
#include "mu/search/beam.h"
#include "mu/search/shortest.h"
#include "mu/search/shrink.h"
#include "mu/verdict.h"

namespace mu {
namespace {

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

std::optional<std::string> why_impossible(const Word& from, const Word& to, Rules rules) {
  if (from == to) return std::nullopt;
  const Tally start = tally(from);
  const Tally goal = tally(to);
  const auto [modulus, doubled, reachable] = invariant(rules, start.weight());
  if (std::ranges::count(reachable, goal.weight() % modulus) == 0) {
    return text::cat("only doubling changes the remainder, and from ", start.weight() % modulus,
                     " it never leads to ", goal.weight() % modulus);
  }
  if (start.i == 0 && goal.i > 0) return "there is no I left, and no rule makes one from nothing";
  if (start.weight() == 0) return "no rule changes a lone M";
  if (rules == Rules::kContest && goal.weight() % 2 == 1) {
    const std::optional<Stretch> counts = stretch(from, to, rules);
    if (!counts || (counts->deletions <= kMaxDeletions && !shrinks(from, to, rules))) {
      return "the target's weight is odd, which rules out doubling, and the other rules miss it";
    }
  }
  if (dead_end(from, to, rules))
    return "III can never appear again, and doubling misses the target";
  return std::nullopt;
}

// The words on known ways from MI to `to`, each with the steps that remain.
std::unordered_map<Word, Steps> known_ways(const Word& to, Rules rules) {
  std::unordered_map<Word, Steps> onward = {{to, {}}};
  if (!derivable(weight(to), rules)) return onward;
  const auto add = [&](const Steps& steps) {
    Word word(kAxiom);
    for (auto step = steps.begin(); step != steps.end(); apply(word, *step++)) {
      const auto [entry, is_new] = onward.try_emplace(word, step, steps.end());
      if (steps.end() - step < std::ssize(entry->second)) entry->second.assign(step, steps.end());
    }
  };
  Beam beam(to, rules);
  add(beam.best());
  for (int pass = 0; pass < 3; ++pass) beam.widen([](int) { return false; });
  add(beam.best());
  return onward;
}

bool playable(Word word, const Steps& steps) {
  return std::ranges::all_of(steps, [&](Step step) {
    apply(word, step);
    return word.size() <= kMaxPlayLetters;
  });
}

// Some way, if not a short one: explores onward, shortest words first, for words on a known way,
// and follows that from the best of them.
std::optional<Steps> rejoin(const Word& from, const std::unordered_map<Word, Steps>& known,
                            Rules rules, int effort) {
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
    const Word word = std::move(by_length[length].back());
    by_length[length].pop_back();
    const Steps path = paths[word];
    if (const auto joined = known.find(word);
        joined != known.end() && (!best || path.size() + joined->second.size() < best->size())) {
      best = path;
      std::ranges::copy(joined->second, std::back_inserter(*best));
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

Hint find_way(const Word& from, const Word& to, const std::unordered_map<Word, Steps>& known,
              Rules rules, int effort) {
  Hint hint;
  hint.impossible = why_impossible(from, to, rules);
  if (hint.impossible) return hint;
  hint.way = rejoin(from, known, rules, effort);
  const int fewer_than = hint.way ? static_cast<int>(hint.way->size()) : 100;
  Shortest search = shortest(from, to, rules, fewer_than, [&](int) { return effort-- > 0; });
  if (search.steps && playable(from, *search.steps)) hint.way = std::move(search.steps);
  if (hint.way && !(leads_to(from, *hint.way, to, rules) && playable(from, *hint.way))) {
    hint.way.reset();
  }
  hint.shortest = hint.way && std::ssize(*hint.way) == search.lower_bound;
  return hint;
}

}  // namespace

text::Result<Word> read_playable(std::string_view source, int max_letters) {
  auto word = read_well_formed(source);
  if (word && std::ssize(*word) > max_letters) {
    return text::refuse(
        text::cat("to play, pick a word of at most ", text::grouped(max_letters), " letters"));
  }
  return word;
}

Hint hint(const std::vector<Word>& history, const Word& target, Rules rules, int effort) {
  const std::unordered_map<Word, Steps> known = known_ways(target, rules);
  Hint hint = find_way(history.back(), target, known, rules, effort);
  for (int earlier = static_cast<int>(history.size()) - 2; earlier >= 0 && !hint.way && !hint.back;
       --earlier) {
    if (find_way(history[earlier], target, known, rules, effort / 10).way) hint.back = earlier;
  }
  return hint;
}

}  // namespace mu
