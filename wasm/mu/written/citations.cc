#include "mu/written/citations.h"

#include <vector>

#include "mu/written/vocabulary.h"

namespace mu {
namespace {

using text::cat;
using text::quote;
using Of = Citation::Of;

enum class Side : std::uint8_t { kNearest, kBefore, kAfter };

// The entries that a citation can be about. 0 is none.
struct Between {
  const Citation* citation;
  int previous = 0;
  int next = 0;
  bool with_previous = false;  // In the same sentence.
  bool with_next = false;

  [[nodiscard]] int about(Side side) const {
    if (side != Side::kNearest) return side == Side::kBefore ? next : previous;
    return with_previous && !(with_next && citation->linked) ? previous : next;
  }
};

struct Reading {
  int faults = 0;
  const Between* first = nullptr;
  Side side = Side::kNearest;
  Rules numbering = Rules::kContest;
};

// Those in a heading are left out, and those that may be about a word that was not accepted.
std::vector<Between> situate(const Transcript& transcript, const Account& account) {
  std::vector<Between> placed;
  auto next = account.showings.begin();
  for (const Citation& citation : transcript.citations) {
    while (next != account.showings.end() && next->written < citation.words_before) ++next;
    const auto with = [&](const auto& showing) {
      return transcript.words[showing->written].place.sentence == citation.sentence;
    };
    Between between = {&citation};
    if (next != account.showings.begin()) {
      between.previous = (next - 1)->entry;
      between.with_previous = with(next - 1);
    }
    if (next != account.showings.end()) {
      between.next = next->entry;
      between.with_next = with(next);
    }
    const bool heading = citation.words_before <= account.start && !between.with_next;
    if (account.fault && between.next == 0) break;
    const bool on_no_step = citation.of == Of::kBare && !between.with_previous;
    if (citation.of != Of::kLine && !heading && !on_no_step) placed.push_back(between);
  }
  return placed;
}

// A list is checked if it has a number for each step.
std::vector<Between> situate_list(const Transcript& transcript, const Account& account) {
  std::vector<Between> placed;
  if (transcript.rule_list.size() + 1 != account.entries.size() || account.fault) return placed;
  for (int entry = 1; const Citation& citation : transcript.rule_list) {
    placed.push_back({.citation = &citation, .previous = entry, .next = entry});
    ++entry;
  }
  return placed;
}

class Checker {
 public:
  Checker(const Transcript& transcript, const Account& account)
      : transcript_(transcript),
        account_(account),
        placed_(situate(transcript, account)),
        listed_(situate_list(transcript, account)) {
    for (int entry = static_cast<int>(account.entries.size()) - 1; entry > 0; --entry) {
      examples_[static_cast<int>(account.entries[entry].step.rule)] = entry;
    }
  }

  [[nodiscard]] Reading best(Rules rules) const {
    Reading best = read(Side::kNearest, rules);
    if (best.faults == 0) return best;
    const bool ahead = !placed_.empty() && placed_.front().previous == 0;
    const bool behind = !placed_.empty() && placed_.back().next == 0;
    const Side uniform = ahead && !behind                       ? Side::kBefore
                         : !ahead && (behind || account_.fault) ? Side::kAfter
                                                                : Side::kNearest;
    for (const Rules numbering : {rules, Rules::kHofstadter}) {
      for (const Side side : {Side::kNearest, uniform}) {
        const Reading other = read(side, numbering);
        if (other.faults < best.faults) best = other;
      }
    }
    return best;
  }

  [[nodiscard]] bool fits(const Citation& citation, int entry, Rules numbering) const {
    if (entry == 0) return false;
    const Rule rule = account_.entries[entry].step.rule;
    if (citation.of == Of::kNumber) return citation.value == number(rule, numbering);
    if (citation.of == Of::kBare) {
      const auto counts = [&](int index) {
        return citation.value == index || citation.value == index + 1;
      };
      return citation.value == number(rule, numbering) || counts(entry) ||
             counts(account_.entries[entry].from);
    }
    if (citation.of == Of::kName) return (citation.value & bit(rule)) != 0;
    const std::string_view letters = transcript_.spelled[citation.value];
    if (rule == Rule::kDouble) {
      return letters == account_.entries[account_.entries[entry].from].word.substr(1) ||
             letters == account_.entries[entry].word.substr(1);
    }
    return letters == "U" || (rule == Rule::kDelete ? letters == "UU" : letters == "I") ||
           (rule == Rule::kReplace && letters == "III");
  }

 private:
  [[nodiscard]] Reading read(Side side, Rules numbering) const {
    Reading reading = {.side = side, .numbering = numbering};
    for (const Between& between : placed_) {
      const Citation& citation = *between.citation;
      bool right = fits(citation, between.about(side), numbering);
      // A closing remark may speak of any rule that was used.
      if (between.next == 0 && !between.with_previous && citation.chatty) {
        for (const int entry : examples_) right = right || fits(citation, entry, numbering);
      }
      if (!right && reading.faults++ == 0) reading.first = &between;
    }
    for (const Between& between : listed_) {
      const bool right = fits(*between.citation, between.next, numbering);
      if (!right && reading.faults++ == 0) reading.first = &between;
    }
    return reading;
  }

  const Transcript& transcript_;
  const Account& account_;
  std::vector<Between> placed_;
  std::vector<Between> listed_;
  std::array<int, 4> examples_{};  // By rule, an entry that it made.
};

}  // namespace

text::Result<Citing> check_citations(std::string_view source, const Transcript& transcript,
                                     const Account& account, Rules rules) {
  const Checker checker(transcript, account);
  const auto [faults, first, side, numbering] = checker.best(rules);
  Citing citing;
  if (numbering != rules) {
    citing.note = {.message = "the rule numbers were read as Hofstadter's, not the contest's"};
  }
  if (faults == 0) return citing;

  const Citation& citation = *first->citation;
  const auto at_citation = [&](std::string why) {
    return text::locate(source, citation.text, std::move(why));
  };
  citing.entry = first->about(side);
  if (citation.of == Of::kBare) {
    return std::unexpected(at_citation(cat(quote(citation.text),
                                           " is neither this step's rule nor its line; say what it "
                                           "is, as in \"rule 2\", or leave it out")));
  }
  if (citing.entry == 0) {
    return std::unexpected(at_citation(cat(quote(citation.text), " has no step to be about")));
  }
  if (side == Side::kNearest && first->with_previous && first->with_next && !citation.linked &&
      checker.fits(citation, first->next, numbering)) {
    return std::unexpected(
        at_citation(cat(quote(citation.text),
                        " fits the step after it, but not the one before it; give each "
                        "step a line of its own")));
  }
  const Entry& entry = account.entries[citing.entry];
  const Rule rule = entry.step.rule;
  citing.fault = at_citation(cat("step ", citing.entry, ": the wrong rule is cited. ",
                                 quote(account.entries[entry.from].word), " does lead to ",
                                 quote(entry.word), ", but by rule ", number(rule, numbering), " (",
                                 name(rule), "), which ", quote(citation.text), " does not fit."));
  return citing;
}

}  // namespace mu
