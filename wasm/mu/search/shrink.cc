#include "mu/search/shrink.h"

#include <algorithm>
#include <bit>

#include "mu/tally.h"

namespace mu {
namespace {

// A set of weights, with bit m for 3m.
using Mask = std::uint64_t;
constexpr Mask kEven = 0x5555'5555'5555'5555;

// Every sum of a weight m in `mask` and one in `onward(m)`.
template <class Onward>
Mask chain(Mask mask, const Onward& onward) {
  Mask all = 0;
  for (; mask != 0; mask &= mask - 1) {
    const int bit = std::countr_zero(mask);
    all |= onward(bit) << bit;
  }
  return all;
}

// Which spans of a word reduce. Positions are weights from the left, so a U covers three.
class Spans {
 public:
  Spans(std::string_view word, int deletions)
      : all_dropped_(Mask{1} << 2 * deletions), useful_(~Mask{0} >> (62 - 2 * deletions)) {
    for (const char letter : word.substr(1)) letters_ += letter == 'I' ? "I" : "U--";
    letters_ += '$';
    reducible_.resize(letters_.size());
    for (int at = static_cast<int>(letters_.size()) - 1; at >= 0; --at) {
      // The spans from here that make a single U: a U itself, or three I's.
      Mask one_u = letters_[at] == 'U' ? 0b10 : 0;
      if (letters_[at] == 'I') one_u = past_i(at + 2, past_i(at + 1, 1)) << 1;
      reducible_[at] =
          1 | (chain(one_u & useful_, [&](int m) { return reducible_[at + 3 * m]; }) & useful_);
    }
  }

  // Whether the whole word reduces to `to`, by exactly the deletions it was made for.
  [[nodiscard]] bool reduce_to(std::string_view to) const {
    Mask dropped = 1;
    int at = 0;
    for (const char letter : to.substr(1)) {
      dropped = past(letter, at, dropped);
      at += letter == 'I' ? 1 : 3;
    }
    return (past('$', at, dropped) & all_dropped_) != 0;
  }

  // For a word that does: the span that makes each letter of `to`, and last the span left over.
  [[nodiscard]] std::vector<std::string> cut(std::string_view to) const {
    const std::string goal = std::string(to.substr(1)) + '$';
    std::vector<std::pair<int, Mask>> before = {{0, 1}};  // Each letter.
    for (const char letter : goal) {
      const auto [at, dropped] = before.back();
      before.emplace_back(at + (letter == 'U' ? 3 : 1), past(letter, at, dropped));
    }
    std::vector<std::string> spans(goal.size());
    Mask after = all_dropped_;
    std::size_t end = letters_.size() - 1;
    for (auto index = std::ssize(goal) - 1; index >= 0; --index) {
      auto [at, dropped] = before[index];
      while ((past(goal[index], at, dropped & -dropped) & after) == 0) dropped &= dropped - 1;
      after = dropped & -dropped;
      const std::size_t begin = at + 3 * std::countr_zero(after);
      spans[index] = letters_.substr(begin, end - begin);
      std::erase(spans[index], '-');
      end = begin;
    }
    return spans;
  }

 private:
  // In these three, the goal has been made up to `at`, with any weight in `dropped` left out on the
  // way. They return the same for one letter later. The goal's end counts as a letter.
  [[nodiscard]] Mask past(char letter, int at, Mask dropped) const {
    if (letter == 'I') return past_i(at, dropped);
    if (letter == '$') return past_vanishing(at, dropped);
    return chain(dropped, [&](int m) { return (reducible_[at + 3 * m] & ~kEven) >> 1; }) & useful_;
  }

  [[nodiscard]] Mask past_vanishing(int at, Mask dropped) const {
    return chain(dropped, [&](int m) { return reducible_[at + 3 * m] & kEven; }) & useful_;
  }

  [[nodiscard]] Mask past_i(int at, Mask dropped) const {
    return chain(past_vanishing(at, dropped),
                 [&](int m) { return Mask{letters_[at + 3 * m] == 'I'}; });
  }

  Mask all_dropped_;
  Mask useful_;  // No more than that, and one U.
  std::string letters_;
  std::vector<Mask> reducible_;
};

// How many letters of `from` stay, if all after them vanish and U is appended there.
std::optional<std::size_t> append_place(std::string_view from, std::string_view to, int deletions) {
  for (std::size_t end = from.size(); end > 1; --end) {
    const std::string_view tail = from.substr(end);
    const int spent = weight(tail) / 6;
    if (spent > deletions) break;
    if (from[end - 1] != 'I' || weight(tail) % 6 != 0) continue;
    if (Spans("M" + Word(tail), spent).reduce_to("M") &&
        Spans(Word(from.substr(0, end)) + 'U', deletions - spent).reduce_to(to)) {
      return end;
    }
  }
  return std::nullopt;
}

// Adds the steps that reduce a short `span` to `to`, where `offset` letters stand between it and
// the M. Each is the first that keeps `to` in reach.
void reduce(std::string_view span, std::string_view to, int offset, Steps& steps) {
  const Word goal = "M" + Word(to);
  for (Word word = "M" + Word(span); word != goal;) {
    const Steps legal = legal_steps(word, Rules::kContest);
    const Step step = *std::ranges::find_if(legal, [&](Step one) {
      return one.rule != Rule::kDouble && shrinks(after(word, one), goal, Rules::kContest);
    });
    apply(word, step);
    steps.push_back({step.rule, offset + step.at});
  }
}

}  // namespace

std::optional<Stretch> stretch(std::string_view from, std::string_view to, Rules rules) {
  const Tally start = tally(from);
  const Tally end = tally(to);
  const int appends = (start.weight() + end.weight()) % 2;
  const int surplus = start.weight() + 3 * appends - end.weight();
  const int spent = start.i - end.i;
  if (surplus < 0 || surplus % 6 != 0 || spent < 0) return std::nullopt;
  if (appends == 1 && rules == Rules::kContest) return std::nullopt;
  return Stretch{appends, surplus / 6, spent / 3};
}

bool shrinks(std::string_view from, std::string_view to, Rules rules) {
  const std::optional<Stretch> counts = stretch(from, to, rules);
  if (!counts || counts->deletions > kMaxDeletions) return false;
  if (counts->appends == 1) return append_place(from, to, counts->deletions).has_value();
  return Spans(from, counts->deletions).reduce_to(to);
}

Steps shrink(std::string_view from, std::string_view to, Rules rules) {
  Steps steps;
  Word word(from);
  const Stretch counts = stretch(from, to, rules).value_or(Stretch{});
  if (counts.appends == 1) {
    const int end = static_cast<int>(append_place(from, to, counts.deletions).value_or(0));
    reduce(from.substr(end), "", end - 1, steps);
    steps.push_back({Rule::kAppend, end});
    word.replace(end, word.size(), "U");
  }
  int made = 0;
  for (const std::string& span : Spans(word, (weight(word) - weight(to)) / 6).cut(to)) {
    reduce(span, to.substr(made + 1, 1), made, steps);
    ++made;
  }
  return steps;
}

}  // namespace mu
