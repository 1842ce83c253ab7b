#include "mu/search/lower_bound.h"

#include <algorithm>

namespace mu {
namespace {

// Longer pieces would not help a word of this many letters, and the start of a word has no piece
// that the whole lacks.
constexpr int kLongestPiece = 20;
constexpr std::size_t kLettersRead = 100'000;

int different_pieces(std::string_view letters, int size) {
  std::vector<bool> seen(std::size_t{1} << size);
  std::size_t piece = 0;
  int count = 0;
  for (int read = 1; const char letter : letters) {
    piece = (2 * piece + (letter == 'U' ? 1 : 0)) & (seen.size() - 1);
    if (read++ < size || seen[piece]) continue;
    seen[piece] = true;
    ++count;
  }
  return count;
}

// No step does more to the weight than double it, or add three.
int steps_to_grow(int from, int to, Rules rules) {
  int steps = 0;
  for (; from < to && from > 0; ++steps) from += std::max(from, rules == Rules::kContest ? 0 : 3);
  return steps;
}

}  // namespace

int steps_at_least(std::string_view from, std::string_view to, Rules rules) {
  int least = steps_to_grow(weight(from), weight(to), rules);
  for (int size = 1; size <= kLongestPiece && size * least < std::ssize(to); ++size) {
    const int added =
        different_pieces(to.substr(1, kLettersRead), size) - different_pieces(from.substr(1), size);
    least = std::max(least, (added + size - 1) / size);
  }
  return least;
}

}  // namespace mu
