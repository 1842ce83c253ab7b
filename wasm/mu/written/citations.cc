#include <algorithm>
#include <functional>
#include <span>

#include "mu/written/follow.h"

namespace mu {
namespace {

using text::cat;
using text::quote;
using Of = Citation::Of;
using Cited = std::vector<const Citation*>;
using Some = std::span<const Citation* const>;

constexpr int kTerse = 6;  // The most words of prose that say just one thing.

struct Mismatch {
  const Citation* citation;
  int step;  // 0 if it is about no one step.
  bool sure;
};

// By one, as lines are numbered, or by more, as in "rules 1 and 3".
bool rises(Some list, int most = 1) {
  const auto breaks = [&](auto* a, auto* b) {
    return b->value <= a->value || b->value - a->value > most;
  };
  return std::ranges::adjacent_find(list, breaks) == list.end();
}

class Matcher {
 public:
  Matcher(const Outline& outline, const Account& account, Rules numbering)
      : out_(outline), entries_(account.entries), numbering_(numbering) {
    std::array<Cited, 4> by_kind;
    for (const Citation& one : account.citations)
      by_kind[static_cast<int>(std::min(one.of, Of::kBare))].push_back(&one);
    auto& [rules, names, lines, numbers] = by_kind;
    match(without_opening(names));
    std::erase_if(found, [&](const Mismatch& one) { return !one.sure || prose(one.citation) > 3; });
    const Some cited = without_opening(rules);
    match(cited);
    if (std::ssize(cited) < steps_) match_columns(numbers, cited.empty());
  }

  std::vector<Mismatch> found;

 private:
  int prose(const Citation* one) const { return out_.sentences[one->place.sentence].prose; }
  Place place(int step) const {
    return step > steps_ ? Place{-1, -1} : out_.mentions[entries_[step].mention].place;
  }
  bool fits(const Citation* one, int step) const {
    if (step > steps_) return false;
    const Rule rule = entries_[step].step.rule;
    return one->value == (one->of == Of::kName ? static_cast<int>(rule) : number(rule, numbering_));
  }
  // The entry that is written next after it: 0 is the start.
  int next_entry(const Citation* one) const {
    const auto next = std::ranges::lower_bound(entries_, one->mentions_before, {}, &Entry::mention);
    return static_cast<int>(next - entries_.begin());
  }
  int next_step(const Citation* one) const { return std::max(1, next_entry(one)); }

  // Several before the start only recall the rules, unless they are all that the steps have.
  Some without_opening(Some list) const {
    const auto early = [&](auto* one) { return one->place.sentence < place(0).sentence; };
    const auto count = std::ranges::count_if(list, early);
    const bool all = count == steps_ && count == std::ssize(list);
    const bool own = count < 2 || (all && list[0]->of == Of::kRule && !rises(list));
    return list.subspan(own ? 0 : count);
  }

  // One citation for each step from `step` on. In long prose, or a denial, that could be chance.
  void pair_off(Some list, int step) {
    const bool unordered =
        list.size() > 1 && rises(list, 3) && next_step(list[0]) == next_step(list.back());
    const auto terse =
        kTerse * (list[0]->place.sentence == list.back()->place.sentence ? std::ssize(list) : 1);
    for (const Citation* one : list) {
      const bool beside = one->place.clause == place(step).clause && !fits(one, step + 1);
      const bool denied = out_.sentences[one->place.sentence].denial == one->place.clause;
      const bool sure = (prose(one) <= terse || beside) && !unordered && !denied;
      if (!fits(one, step)) found.push_back({one, step, sure});
      ++step;
    }
  }

  // Pairs them off with all the steps if they line up, and otherwise sentence by sentence.
  void match(Some list) {
    const auto line_up = [&](int first) {
      return std::ranges::all_of(list, [&](auto* one) { return next_step(one) == first++; });
    };
    const auto together = [](auto* a, auto* b) { return a->place.sentence == b->place.sentence; };
    if (std::ssize(list) == steps_ &&
        (together(list[0], list.back()) || line_up(1) || line_up(2)) && steps_ > 1)
      return pair_off(list, 1);
    for (Some rest = list, group; !rest.empty(); rest = rest.subspan(group.size())) {
      group = {rest.begin(), std::ranges::find_if_not(rest, std::bind_front(together, rest[0]))};
      int first = next_step(group[0]), last = first;
      while (first > 1 && place(first - 1).sentence == group[0]->place.sentence) --first;
      while (place(last).sentence == group[0]->place.sentence) ++last;
      if (std::ssize(group) == last - first) pair_off(group, first);
      for (const Citation* one : std::ssize(group) == last - first ? Some() : group) {
        const int next = next_step(one);
        if (fits(one, next) ||
            (next > 1 && place(next - 1).clause == one->place.clause && fits(one, next - 1)))
          continue;
        const bool unchecked = std::ssize(list) - std::ssize(group) < steps_;
        if (next <= steps_ || unchecked) found.push_back({one, next <= steps_ ? next : 0, false});
      }
    }
  }

  // A column of bare numbers has one meaning all the way down, and so has a row of them that is as
  // long as the derivation. The one that fits the rules best is taken to cite them.
  void match_columns(const Cited& numbers, bool alone) {
    std::vector<Cited> gaps(steps_ + 2), columns(13);
    for (const Citation* one : numbers) {
      const int next = next_entry(one);
      if (one->of == Of::kBare) gaps[next].push_back(one);
      const bool of_step = next > 0 ? next <= steps_ : one->place.sentence == place(1).sentence;
      if (one->of == Of::kLabel && one->text.size() < 4 && of_step) columns[12].push_back(one);
    }
    if (rises(columns[12])) columns.pop_back();  // The labels only count the lines.
    // A column is before or after the words, and first to third from either end of the gap.
    for (int slot = 0; slot < 12; ++slot) {
      for (const Cited& gap : std::span(gaps).subspan(1 + slot % 2, steps_)) {
        const int at = slot / 4;
        if (at < std::ssize(gap))
          columns[slot].push_back(slot % 4 < 2 ? gap[at] : gap.rbegin()[at]);
      }
    }
    for (const Cited* gap : {&gaps.front(), &gaps.back()}) {
      if (std::ssize(*gap) >= steps_ && steps_ > 1)
        columns.emplace_back(gap->end() - steps_, gap->end());
    }
    std::optional<std::vector<Mismatch>> best;
    for (const Cited& column : columns) {
      if (std::ssize(column) != steps_) continue;
      std::vector<Mismatch> wrong;
      for (int step = 1; step <= steps_; ++step) {
        if (!fits(column[step - 1], step)) wrong.push_back({column[step - 1], step, false});
      }
      if (wrong.size() == 1) wrong[0].sure = alone && steps_ > 2 && !rises(column);
      if (wrong.size() == 1 && best && best->size() == 1)
        best->at(0).sure &= best->at(0).citation == wrong[0].citation;
      if (std::ssize(wrong) <= (best ? std::ssize(*best) - 1 : (steps_ + 1) / 2))
        best = std::move(wrong);
    }
    if (best) found.insert(found.end(), best->begin(), best->end());
  }

  const Outline& out_;
  const std::vector<Entry>& entries_;
  Rules numbering_;
  int steps_ = static_cast<int>(entries_.size()) - 1;
};

}  // namespace

void check_citations(const Outline& outline, Rules rules, Account& account) {
  if (account.fault || account.entries.size() < 2) return;
  std::vector<Mismatch> found = Matcher(outline, account, rules).found;
  if (auto other = Matcher(outline, account, Rules::kHofstadter).found;
      other.size() < found.size()) {
    account.notes.push_back({found[0].citation->text,
                             {"the rule numbers were read as Hofstadter's, not the contest's"}});
    found = std::move(other);
    rules = Rules::kHofstadter;
  }
  if (found.empty()) return;
  const auto [citation, step, sure] = std::ranges::min(found, {}, [](const Mismatch& one) {
    return std::tuple(!one.sure, one.step == 0, one.step);
  });
  const Entry entry = account.entries[step];
  const std::string truth =
      cat(quote(entry.from), " does lead to ", quote(entry.word), ", but by rule ",
          number(entry.step.rule, rules), " (", name(entry.step.rule), "), which ",
          quote(citation->text), " does not fit");
  if (!sure) {
    return account.notes.push_back(
        {citation->text,
         {step == 0 ? "this list was not checked, as it has not one rule for each step"
                    : cat("if this cites the rule of step ", step, ", it is wrong: ", truth)}});
  }
  account.fault = {citation->text, {cat("step ", step, ": the wrong rule is cited. ", truth, ".")}};
  account.entries.resize(step);
}

}  // namespace mu
