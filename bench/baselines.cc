#include <emscripten/bind.h>

#include "bindings/values.h"
#include "epic/fewest_losses.h"
#include "epic/read.h"
#include "reference/epic.h"
#include "reference/mu.h"

namespace {

using bindings::Text;

bool letter_loop(Text word) { return reference::is_theorem(word.view()); }

// Makes and judges a counter for every opponent, `times` over, so that reading is lost in the
// noise. Returns their states in all, or 0 if one is too large.
int make_and_judge(Text opponents, bool textbook, int times) {
  constexpr int kFitsIn512Mb = 8'000'000;
  const auto reading = epic::read(opponents.view(), epic::Role::kOpponent);
  int states = 0;
  for (int time = 0; time < times; ++time) {
    for (const epic::Machine& opponent : reading->machines) {
      const std::optional<epic::Machine> counter = textbook
                                                       ? reference::textbook(opponent, kFitsIn512Mb)
                                                       : epic::fewest_losses(opponent)->counter;
      if (!counter) return 0;
      const auto judgement = epic::judge(opponent, *counter);
      if (!judgement || !judgement->passed) return 0;
      states += epic::states(*counter);
    }
  }
  return states / times;
}

// The fewest steps to `goal`, or -1 if that takes more than `max_words` words.
int breadth_first(const std::string& goal, int rules, unsigned max_words) {
  const auto distances = reference::breadth_first(
      "MI", static_cast<mu::Rules>(rules), [](const std::string&, int) { return true; },
      [&](const reference::Distances& found) {
        return found.size() > max_words || found.contains(goal);
      });
  return distances.contains(goal) ? distances.at(goal) : -1;
}

}  // namespace

EMSCRIPTEN_BINDINGS(baselines) {
  emscripten::function("letterLoop", letter_loop);
  emscripten::function("makeAndJudge", make_and_judge);
  emscripten::function("breadthFirst", breadth_first);
}
