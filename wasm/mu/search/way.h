// Whether one word leads to another, and if so by some way, though perhaps not the shortest.
//
// Most pairs that have none fall to a count (surplus.h). For the rest, the start's surplus decides:
//
//   - Above 0, doubling and cancelling give a plain run of I's. From there, the recipe for the
//     target can always be joined.
//   - At 0 or below, only so many doublings can be of use, and copies.h tries them. Past its
//     budget, which takes long words, the pair is left undecided.
//
// docs/algorithms.md has the proofs.
//
// Asked again after the first step of its way, it gives a shorter way while the surplus is above 0,
// and otherwise one with the fewest doublings. So following first steps never leads in a circle.
#pragma once

#include <optional>

#include "mu/search/beam.h"

namespace mu {

class Way {
 public:
  // The work that may be done, in cells of shrink.h's table. The first takes about half a second.
  static constexpr int kFullEffort = 120'000'000;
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
