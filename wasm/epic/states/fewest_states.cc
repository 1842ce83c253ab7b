#include "epic/states/fewest_states.h"

#include <algorithm>

#include "epic/states/anneal.h"
#include "epic/states/comeback.h"
#include "epic/states/landings.h"
#include "epic/states/window.h"

namespace epic {
namespace {

constexpr int kTurnWork = 4'000'000;
constexpr int kComebackWork = 4 * kTurnWork;  // It is tried only once for each size.
constexpr int kMaxTable = 8'000'000;  // Pairs of states that either search may keep a note on.

// Backtracking's place among the machines of one size means nothing at another.
void raise_bound(FewestStates& search, int least_states) {
  if (least_states <= search.least_states) return;
  search.least_states = least_states;
  search.cover = 0;
  search.cursor.clear();
}

struct Turn {
  const Machine& opponent;
  const std::vector<Trap>& traps;
  const Alike& alike;
  const Loops& loops;
  FewestStates& search;

  // Works on ruling out the least size that is still open.
  void from_below() const {
    const int size = search.least_states;
    if (size > kMaxTable / states(opponent)) return;
    const bool new_size = search.cover == 0 && search.cursor.empty();
    if (new_size && no_comeback(opponent, traps, size, kComebackWork)) {
      return raise_bound(search, size + 1);
    }
    // A small enough counter must hold a cover, so it is enough to try each, its loops in place.
    const bool by_cover = size < std::min(loops.flawless_below, loops.listed_below);
    if (by_cover &&
        (search.cover >= std::ssize(loops.covers) || loops.covers[search.cover].size > size)) {
      search.cover = 0;  // Only a forged checkpoint gets here. Starting over is always sound.
      search.cursor.clear();
    }
    const Machine planted = by_cover ? plant(loops.covers[search.cover], alike) : Machine{};
    auto [counter, exhausted] = backtrack(opponent, planted, size, search.cursor, kTurnWork);
    if (counter) search.counter = std::move(*counter);
    if (!exhausted) return;
    search.cursor.clear();
    ++search.cover;
    if (!by_cover || search.cover == std::ssize(loops.covers) ||
        loops.covers[search.cover].size > size) {
      raise_bound(search, size + 1);
    }
  }

  // Anneals once: half the time for one state fewer than the best, and otherwise for a random size
  // near the lower bound.
  void from_above(Random random) const {
    const auto mostly_low = [&](int bound) { return random.below(1 + random.below(bound)); };
    const int most = std::min(states(search.counter) - 1, kMaxTable / states(opponent));
    const int least = std::max(search.least_flawless, loops.covers.front().size);
    if (least > most) return;
    const int size = random.below(2) == 0 ? most : least + mostly_low(most - least + 1);
    std::vector<const Cover*> fitting;
    for (const Cover& cover : loops.covers) {
      const bool single_laps = std::ranges::adjacent_find(cover.loops) == cover.loops.end();
      if (single_laps && cover.size <= size) fitting.push_back(&cover);
    }
    if (fitting.empty()) return;
    const Cover& cover = *fitting[mostly_low(static_cast<int>(fitting.size()))];
    if (auto counter = anneal(opponent, alike, cover, size, random, kTurnWork)) {
      search.counter = std::move(*counter);
    }
  }
};

}  // namespace

FewestStates fewest_states(const Machine& opponent, FewestStates search, std::uint32_t seed,
                           const std::function<bool(const FewestStates&)>& go_on) {
  const Alike alike(opponent);
  const std::vector<Trap> traps = find_traps(opponent);
  const Loops loops(traps, alike, states(search.counter));
  const Turn turn{opponent, traps, alike, loops, search};
  const int least_flawless = landing_bound(opponent, traps, alike, loops.cheapest);
  raise_bound(search, std::min(least_flawless, loops.flawless_below));
  raise_bound(search, window_bound(opponent, traps));
  for (;; ++search.turn) {
    search.least_flawless = std::max(least_flawless, search.least_states);
    if (search.least_states >= states(search.counter) || !go_on(search)) return search;
    if (search.turn % 2 == 0) {
      turn.from_below();
    } else {
      turn.from_above(Random(std::uint64_t{seed} << 32 | static_cast<std::uint32_t>(search.turn)));
    }
  }
}

}  // namespace epic
