// Whether one word leads to another, and if so by some way, though perhaps not the shortest.
//
// Most pairs that have none fall to a count (surplus.h). For the rest, the start's surplus decides:
//
//   - Above 0, doubling and cancelling give a plain run of I's. From there, the recipe for the
//     target can always be joined.
//   - Below 0, it limits the doublings. Replacing and deleting can wait until after the last one,
//     so only a few long words have to be tried, and shrink.h tries them.
//   - At 0 there is no such limit, but a target has no use for more copies of the start than about
//     three times its weight.
//
// docs/algorithms.md has the proofs. The last two cases take time that grows with the product of
// the two lengths and the number of copies. Past a budget, such a pair is left undecided.
//
// Asked again after the first step of its way, it gives a way that is nearer the end: one with
// fewer doublings, or a larger surplus, or fewer steps. So following first steps always arrives.
#pragma once

#include <optional>

#include "mu/search/beam.h"

namespace mu {

class Way {
 public:
  // The work that may be done, in cells of shrink.h's table. The first takes about half a second.
  static constexpr int kFullEffort = 150'000'000;
  static constexpr int kGlance = 5'000'000;

  Way(Word from, Word to, Rules rules, int effort = kFullEffort);

  // Neither, if the pair is undecided.
  [[nodiscard]] bool found() const { return found_; }
  [[nodiscard]] bool impossible() const { return impossible_; }

  // In plain words, to follow a colon.
  [[nodiscard]] const std::string& reason() const { return reason_; }

  [[nodiscard]] const Steps& steps() const { return steps_; }
  [[nodiscard]] int length() const { return static_cast<int>(steps_.size()); }

  // As for Beam, which finds shorter derivations than the recipe to join.
  bool widen(const std::function<bool(int work)>& spend);
  [[nodiscard]] bool exhausted() const { return !beam_ || beam_->exhausted(); }

 private:
  Word from_;
  Word to_;
  Rules rules_;
  bool found_ = false;
  bool impossible_ = false;
  std::string reason_ = "there is a way from the start, as its steps show";
  Steps steps_;
  std::optional<Beam> beam_;
};

}  // namespace mu
