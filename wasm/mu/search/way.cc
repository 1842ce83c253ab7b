#include "mu/search/way.h"

#include <algorithm>
#include <utility>

#include "mu/recipe.h"
#include "mu/search/shrink.h"
#include "mu/search/surplus.h"
#include "text/diagnostic.h"

namespace mu {
namespace {

using text::cat;

// The longest word that a way may lead through.
constexpr std::size_t kMaxLetters = 150'000;

// What it costs to make and read a word, beside filling a table for it.
constexpr int kCellsPerLetter = 20;

int useful_copies(std::string_view to) { return 3 * weight(to) + 3; }

// The most equal pieces that the letters after the M can be cut into.
int repeats(const Word& word) {
  const std::string_view letters = std::string_view(word).substr(1);
  for (auto count = std::ssize(letters); count > 1; --count) {
    if (std::ssize(letters) % count == 0 &&
        letters.starts_with(letters.substr(letters.size() / count))) {
      return static_cast<int>(count);
    }
  }
  return 1;
}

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
      }
    }
    apply(word, steps.emplace_back(Rule::kDouble, static_cast<int>(word.size())));
  }
  return steps;
}

// For the other pairs: every word that doublings make of the start, each after one append or none,
// breadth first, until one shrinks to the target.
class Copies {
 public:
  Copies(const Word& from, const Word& to, Rules rules) : to_(to), rules_(rules), tried_{{from}} {}

  // Says whether it came to an end, within the work that is given.
  bool run(int most_doublings, int effort) {
    std::int64_t work = 0;
    for (std::size_t next = 0; next < tried_.size(); ++next) {
      const Word word = tried_[next].word;
      const int doublings = tried_[next].doublings;
      const std::int64_t deletions = stretch(word, to_, rules_).value_or(Stretch{}).deletions;
      work += kCellsPerLetter * std::ssize(word);
      if (next > 0 && (work + deletions * weight(to_) > effort || word.size() > kMaxLetters))
        return false;
      if (shrinks(word, to_, rules_, &work)) {
        steps.emplace();
        spell(next, to_);
        return true;
      }
      if (doublings == most_doublings) continue;
      add(word, next);
      if (rules_ == Rules::kContest) continue;
      for (const Word& half : with_u_appended(word)) add(half, next);
    }
    return true;
  }

  std::optional<Steps> steps;

 private:
  struct Copy {
    Word word;
    int doublings = 0;
    std::size_t parent = 0;
  };

  void add(const Word& half, std::size_t parent) {
    Copy copy = {doubled(half), tried_[parent].doublings + 1, parent};
    const int left = surplus(copy.word, rules_);
    if (left < surplus(to_, rules_)) return;
    if (left == 0 && parent > 0 && repeats(half) >= useful_copies(to_)) return;
    tried_.push_back(std::move(copy));
  }

  void spell(std::size_t index, std::string_view goal) {
    const auto& [word, doublings, parent] = tried_[index];
    if (doublings > 0) {
      const std::size_t half = word.size() / 2 + 1;
      spell(parent, std::string_view(word).substr(0, half));
      steps->push_back({Rule::kDouble, static_cast<int>(half)});
    }
    shrink(word, goal, rules_, *steps);
  }

  const Word& to_;
  Rules rules_;
  std::vector<Copy> tried_;
};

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
  Copies copies(from_, to_, rules);
  const bool ended = copies.run(limit ? limit->most : -1, effort);
  found_ = copies.steps.has_value();
  impossible_ = ended && !found_;
  if (copies.steps) {
    steps_ = std::move(*copies.steps);
    return;
  }
  reason_ = limit ? limit->reason
                  : cat("the start has a surplus of 0, so the target has no use for over ",
                        useful_copies(to_), " copies of it");
  if (!ended) {
    reason_ += ". That leaves too many ways to try, so this pair is undecided";
  } else if (limit && limit->most == 0) {
    reason_ += why_no_stretch(from_, to_, rules);
  } else {
    reason_ += ". Every way within that was tried, and none gives the target";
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
