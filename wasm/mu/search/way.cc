#include "mu/search/way.h"

#include <algorithm>
#include <utility>

#include "mu/recipe.h"
#include "mu/search/copies.h"
#include "mu/search/shrink.h"
#include "mu/search/surplus.h"
#include "text/diagnostic.h"

namespace mu {
namespace {

using text::cat;

// Joins `known`, which leads from the seed of `to`, where that leaves the fewest steps: at its end
// or just before a doubling. Says whether `from` shrinks to any of those words.
bool join(const Word& from, const Word& to, const Steps& known, Rules rules, Steps& steps) {
  std::optional<std::pair<Word, std::size_t>> best;
  std::size_t fewest = -1;
  Word word = seed(weight(to));
  for (std::size_t done = 0;; apply(word, known[done++])) {
    const bool last = done == known.size();
    if (!last && known[done].rule != Rule::kDouble) continue;
    const std::optional<Stretch> counts = stretch(from, word, rules);
    if (counts && counts->steps() + known.size() - done < fewest && shrinks(from, word, rules)) {
      fewest = counts->steps() + known.size() - done;
      best = {word, done};
    }
    if (last) break;
  }
  if (!best) return false;
  shrink(from, best->first, rules, steps);
  for (std::size_t done = best->second; done < known.size(); ++done) steps.push_back(known[done]);
  return true;
}

// For a surplus above 0. Each round makes the word as short as it safely can, and doubles it.
Steps climb(Word word, const Word& to, const Steps& known, Rules rules) {
  Steps steps;
  while (!join(word, to, known, rules, steps)) {
    if (score(word) >= 2) {
      const Word run = "M" + Word(2 + (score(word) - 2) % 6, 'I');
      shrink(word, run, rules, steps);
      word = run;
    } else {
      word = "M" + tidy(word.substr(1), 1, steps);
      if (word.ends_with('I') && surplus(word, rules) > score(word)) {
        apply(word, steps.emplace_back(Rule::kAppend, static_cast<int>(word.size())));
        continue;  // As a fresh call would from here, so that each step leaves a shorter way.
      }
    }
    apply(word, steps.emplace_back(Rule::kDouble, static_cast<int>(word.size())));
  }
  return steps;
}

// For a start that has enough I's.
std::string why_no_stretch(const Word& from, const Word& to, Rules rules) {
  const std::optional<Stretch> counts = stretch(from, to, rules);
  if (!counts) {
    return cat(". Without one, the weight (1 for an I, 3 for a U) can only lose sixes",
               rules == Rules::kHofstadter ? " and gain one 3" : "", ", which never takes ",
               weight(from), " to ", weight(to));
  }
  if (counts->steps() == 0) return ". Every other step would spoil the counts, which match already";
  return cat(". The counts then call for ", text::counted(counts->replacements, "replacement"),
             counts->appends > 0 ? ", an append" : "", " and ",
             text::counted(counts->deletions, "deletion"),
             ", and no order of those gives the target");
}

}  // namespace

Way::Way(Word from, Word to, Rules rules, int effort)
    : from_(std::move(from)), to_(std::move(to)), rules_(rules) {
  if (const auto reason = obstacle(from_, to_, rules)) {
    impossible_ = true;
    reason_ = *reason;
    return;
  }
  const std::optional<Doublings> limit = doublings(from_, to_, rules);
  if (!limit && surplus(from_, rules) > 0) {
    found_ = true;
    steps_ = climb(from_, to_, beam_.emplace(to_, rules).best(), rules);
    return;
  }
  Copies copies = try_copies(from_, to_, rules, limit && limit->most == 0, effort);
  found_ = copies.steps.has_value();
  impossible_ = !found_ && !copies.gave_up;
  if (copies.steps) {
    steps_ = std::move(*copies.steps);
    return;
  }
  reason_ = limit ? limit->reason
                  : explain_surplus(from_, rules) +
                        "With no I's to spare, only so many doublings can be of use";
  if (copies.gave_up) {
    reason_ += ". That still leaves too many ways to try, so this pair is undecided";
  } else if (limit && limit->most == 0) {
    reason_ += why_no_stretch(from_, to_, from_.contains('I') ? rules : Rules::kContest);
  } else {
    reason_ += ". Every way that is left was tried, and none gives the target";
  }
}

bool Way::widen(const std::function<bool(int)>& spend) {
  if (!beam_ || !beam_->widen(spend)) return false;
  Steps found = climb(from_, to_, beam_->best(), rules_);
  if (found.size() >= steps_.size()) return false;
  steps_ = std::move(found);
  return true;
}

}  // namespace mu
