// The words Mx of a given weight whose double, Mxx, may shrink to a goal.
//
// Lay words out on a line, with I one unit long and U three. Shrinking keeps the goal's letters in
// order and drops gaps whose length is a multiple of six; a U of the goal comes from a U or from
// three I's. Let any such gap be dropped, vanishing or not, and greedy matching is best: a cursor
// into the goal, which is a finite automaton.
//
// Both copies of x are read at once, by two cursors, the second starting where the first will end.
// A memo over (position, cursor, cursor) gives the most U's that the rest of x can hold, so words
// with enough U's are listed without any dead end. A few are false; shrink.h sorts those out.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "mu/rules.h"

namespace mu {

class Halves {
 public:
  // `half` is the weight of x. Twice that, with an appended U if the goal's weight is odd, must
  // exceed the goal's by a multiple of six.
  Halves(std::string_view goal, int half);

  // Offers each Mx with at least `least_u` U's to `take`, and reports the work done to `spend`,
  // until either returns true. Says whether one did.
  bool any(int least_u, const std::function<bool(const Word&, int u)>& take,
           const std::function<bool(int work)>& spend);

 private:
  struct Place {
    int at;     // In x.
    int first;  // The cursor of each copy.
    int second;
  };

  [[nodiscard]] int advance(int cursor, int at, char letter) const;
  [[nodiscard]] Place after(Place place, char letter) const;
  int most_u(Place place);
  bool extend(Place place, int u);

  int goal_weight_;
  int half_;
  int slack_;                 // The weight to be dropped.
  std::vector<int> u_start_;  // By position in the goal, where the U that covers it starts, or -1.
  int junction_ = 0;          // Where the first cursor ends, and the second starts.
  std::vector<std::int16_t> memo_;
  int work_ = 0;

  Word word_;
  int least_u_ = 0;
  const std::function<bool(const Word&, int)>* take_ = nullptr;
};

}  // namespace mu
