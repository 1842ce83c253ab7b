#include "epic/losses/hard.h"

#include <algorithm>
#include <utility>

#include "epic/losses/fewest_in_total.h"
#include "epic/random.h"

namespace epic {
namespace {

constexpr int kMaxClimbs = 50;
constexpr int kOddsAgainstEasier = 60;  // For each round by which a try is easier.
constexpr int kMaxPricingWork = 2'000'000;

Machine ring(int size) {
  Machine machine(size);
  for (State state = 0; state < size; ++state) {
    machine[state].move = kMoves[state % 3];
    machine[state].next.fill((state + 1) % size);
  }
  return machine;
}

void mutate(Machine& machine, Random& random) {
  Row& row = machine[random.below(states(machine))];
  Row& other = machine[random.below(states(machine))];
  const Move seen = random.pick(kMoves);
  switch (random.below(8)) {
    case 0:
      row.move = seen;
      break;
    case 1:
      std::swap(row.move, other.move);
      break;
    case 2:
      std::swap(row.next, other.next);
      break;
    case 3:
      row.next.fill(random.below(states(machine)));
      break;
    case 4:
    case 5:
      row.next[seen] = random.below(states(machine));
      break;
    default:
      std::swap(row.next[seen], other.next[seen]);
  }
}

}  // namespace

Hard hard_opponent(int size, std::uint32_t seed,
                   const std::function<bool(const Hard&, double)>& go_on, std::int64_t work) {
  Random random(seed);
  const Hard first{ring(size), price(ring(size), kMaxPricingWork).least_total.value_or(0)};
  Hard best = first;
  std::int64_t spent = 0;
  int percent = -1;
  for (int climb = 0; climb < kMaxClimbs; ++climb) {
    Hard now = first;
    // A climb that has stopped gaining is stuck on a lesser peak, so another one begins.
    for (int peak = 0, fruitless = 0; fruitless < 40 * size * size; ++fruitless) {
      if (const int done = static_cast<int>(100 * spent / work); done > percent) {
        percent = done;
        if (done >= 100 || !go_on(best, done / 100.0)) return best;
      }
      Machine next = now.opponent;
      mutate(next, random);
      const auto [total, pricing] = price(next, kMaxPricingWork);
      spent += pricing + 5 * size;  // The rest is for setting up the search.
      int needed = now.total_losses;
      while (random.below(kOddsAgainstEasier) == 0) --needed;
      if (!total || *total < needed) continue;
      now = {std::move(next), *total};
      if (*total > best.total_losses) best = now;
      if (*total > peak) {
        peak = *total;
        fruitless = 0;
      }
    }
  }
  return best;
}

}  // namespace epic
