#include "mu/shrink.h"

#include <bit>

#include "mu/tally.h"

namespace mu {
namespace {

using Mask = std::uint64_t;
constexpr Mask kEven = 0x5555'5555'5555'5555;

// The union of `onward(m) << m` over the bits m of `mask`.
template <class Onward>
Mask chain(Mask mask, const Onward& onward) {
  Mask all = 0;
  for (; mask != 0; mask &= mask - 1) {
    const int bit = std::countr_zero(mask);
    all |= onward(bit) << bit;
  }
  return all;
}

// Positions are weights from the left, so a U covers three.
class Spans {
 public:
  Spans(std::string_view word, int deletions) : useful_(~Mask{0} >> (62 - 2 * deletions)) {
    for (const char letter : word.substr(1)) letters_ += letter == 'I' ? "I" : "U--";
    letters_ += '$';
    reducible_.resize(letters_.size());
    for (int at = static_cast<int>(letters_.size()) - 1; at >= 0; --at) {
      Mask first = letters_[at] == 'U' ? 0b10 : 0;
      if (letters_[at] == 'I') first = past_i(at + 2, past_i(at + 1, 1)) << 1;
      reducible_[at] =
          1 | (chain(first & useful_, [&](int m) { return reducible_[at + 3 * m]; }) & useful_);
    }
  }

  // Whether the whole word reduces to `to`, by exactly the deletions it was made for.
  [[nodiscard]] bool reduce_to(std::string_view to) const {
    Mask dropped = 1;  // Bit m: the letters so far can be made, with a weight of 3m to spare.
    int at = 0;
    for (const char letter : to.substr(1)) {
      dropped = letter == 'I'
                    ? past_i(at, dropped)
                    : chain(dropped, [&](int m) { return (reducible_[at + 3 * m] & ~kEven) >> 1; });
      at += letter == 'I' ? 1 : 3;
    }
    return (past_vanishing(at, dropped) & ~(useful_ >> 2)) != 0;
  }

 private:
  [[nodiscard]] Mask past_vanishing(int at, Mask dropped) const {
    return chain(dropped, [&](int m) { return reducible_[at + 3 * m] & kEven; }) & useful_;
  }

  // The ways to go on over vanishing spans, and then one I.
  [[nodiscard]] Mask past_i(int at, Mask dropped) const {
    return chain(past_vanishing(at, dropped),
                 [&](int m) { return Mask{letters_[at + 3 * m] == 'I'}; });
  }

  Mask useful_;
  std::string letters_;
  std::vector<Mask> reducible_;
};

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
  const int deletions = counts->deletions;
  if (counts->appends == 0) return Spans(from, deletions).reduce_to(to);

  // U is appended to some I, once all that follows it has vanished.
  for (std::size_t end = from.size(); end > 1; --end) {
    const std::string_view tail = from.substr(end);
    const int spent = weight(tail) / 6;
    if (spent > deletions) break;
    if (from[end - 1] != 'I' || weight(tail) % 6 != 0) continue;
    if (Spans("M" + Word(tail), spent).reduce_to("M") &&
        Spans(Word(from.substr(0, end)) + 'U', deletions - spent).reduce_to(to)) {
      return true;
    }
  }
  return false;
}

Steps shrink(Word from, std::string_view to, Rules rules) {
  Steps steps;
  while (from != to) {
    const bool may_append = (weight(from) + weight(to)) % 2 == 1;
    for (const Step step : legal_steps(from, rules)) {
      if (step.rule == Rule::kDouble || (step.rule == Rule::kAppend && !may_append)) continue;
      Word next = after(from, step);
      if (!shrinks(next, to, rules)) continue;
      steps.push_back(step);
      from = std::move(next);
      break;
    }
  }
  return steps;
}

}  // namespace mu
