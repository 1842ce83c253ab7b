#include "mu/halves.h"

#include <algorithm>

namespace mu {
namespace {

constexpr std::int16_t kUnknown = -0x8000;
constexpr std::int16_t kImpossible = -0x4000;  // Stays negative however many U's are added.

}  // namespace

Halves::Halves(std::string_view goal, int half)
    : goal_weight_(weight(goal)),
      half_(half),
      slack_(2 * half + 3 * (goal_weight_ % 2) - goal_weight_) {
  for (const char letter : goal.substr(1)) {
    const int at = static_cast<int>(u_start_.size());
    u_start_.insert(u_start_.end(), letter == 'U' ? 3 : 1, letter == 'U' ? at : -1);
  }
}

// A cursor moves only when all it has dropped is a multiple of six. A U may take over a U of the
// goal that I's had begun.
int Halves::advance(int cursor, int at, char letter) const {
  if (cursor == goal_weight_) return cursor;
  const int from = letter == 'I' ? cursor : u_start_[cursor];
  if (from < 0 || (at - from) % 6 != 0) return cursor;
  return from + (letter == 'I' ? 1 : 3);
}

Halves::Place Halves::after(Place place, char letter) const {
  return {place.at + (letter == 'I' ? 1 : 3), advance(place.first, place.at, letter),
          advance(place.second, half_ + place.at, letter)};
}

int Halves::most_u(Place place) {
  // How much each cursor has dropped. That never goes down.
  const int middle = half_ - junction_;
  const int first = place.at - place.first;
  const int second = half_ + place.at - place.second;
  if (place.at > half_ || first > middle || second > slack_) return kImpossible;
  if (place.at == half_) {
    const int end = goal_weight_ % 2 == 0 ? place.second : advance(place.second, 2 * half_, 'U');
    return place.first == junction_ && end == goal_weight_ ? 0 : kImpossible;
  }
  std::int16_t& known =
      memo_[(place.at * (middle + 1) + first) * (slack_ - middle + 1) + second - middle];
  if (known == kUnknown) {
    ++work_;
    known = static_cast<std::int16_t>(
        std::max(most_u(after(place, 'I')), 1 + most_u(after(place, 'U'))));
  }
  return known;
}

bool Halves::extend(Place place, int u) {
  if (u + most_u(place) < least_u_) return false;
  if (place.at == half_) return (*take_)(word_, u);
  for (const char letter : {'U', 'I'}) {
    word_.push_back(letter);
    if (extend(after(place, letter), u + (letter == 'U' ? 1 : 0))) return true;
    word_.pop_back();
  }
  return false;
}

bool Halves::any(int least_u, const std::function<bool(const Word&, int)>& take,
                 const std::function<bool(int)>& spend) {
  least_u_ = least_u;
  take_ = &take;
  word_ = "M";
  for (junction_ = std::min(half_, goal_weight_); junction_ >= std::max(half_ - slack_, 0);
       --junction_) {
    const int middle = half_ - junction_;
    memo_.assign(std::size_t(half_) * (middle + 1) * (slack_ - middle + 1), kUnknown);
    work_ = static_cast<int>(memo_.size() / 16);
    if (extend({0, 0, junction_}, 0) || spend(work_)) return true;
  }
  return false;
}

}  // namespace mu
