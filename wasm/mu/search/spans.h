// Which spans of a word vanish, by replacing and deleting. Linear time, and then constant for each.
//
// A span whose weight is a multiple of six vanishes just if its score (surplus.h) is positive, or
// is 0 and its core does not have I's at both ends. So IIIU and IUIIIIIU vanish, and IUII does not.
#pragma once

#include <vector>

#include "mu/search/surplus.h"

namespace mu {

// A place is the weight to its left, so a U covers three.
class Spans {
 public:
  explicit Spans(std::string_view word) : places_(weight(word) + 1) {
    Score before;
    int at = 0;
    int i_before = 0;
    for (const char letter : word.substr(1)) {
      places_[at] = {letter, i_before, rank(before)};
      before.add(letter);
      at += letter == 'I' ? 1 : 3;
      i_before += letter == 'I' ? 1 : 0;
    }
    places_[at] = {'$', i_before, rank(before)};
    Score after;
    for (; at >= 0; --at) {
      if (letter(at) == '-') continue;
      if (at < end()) after.add(letter(at));
      places_[at].after = rank(after) - 2 * before.value;
    }
  }

  [[nodiscard]] int end() const { return static_cast<int>(places_.size()) - 1; }
  [[nodiscard]] char letter(int at) const { return places_[at].letter; }
  [[nodiscard]] int letters_before(int at) const { return (at + 2 * places_[at].i_before) / 3; }

  // For a span whose weight is a multiple of six. If it holds an I, its score is that of all
  // before its end, plus that of all after its beginning, less that of the whole word.
  [[nodiscard]] bool vanishes(int begin, int end) const {
    return places_[begin].i_before == places_[end].i_before ||
           places_[begin].after + places_[end].before > 0;
  }

 private:
  // A U at the edge of the span breaks a tie.
  static int rank(Score score) { return 2 * score.value + (score.lone_u ? 1 : 0); }

  // As it stands, one inside a U: no span ends there.
  struct Place {
    char letter = '-';
    int i_before = -1;
    int before = -1'000'000'000;
    int after = 0;
  };
  std::vector<Place> places_;
};

}  // namespace mu
