#include "mu/search/theorems.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <unordered_set>
#include <utility>

namespace mu {

Tree theorems(const Word& from, Rules rules, int depth, int max_letters,
              const std::function<bool(const Branch&)>& take) {
  std::unordered_set<Word> listed = {from};
  std::vector<std::string_view> level = {from};
  int branches = 1;
  std::int64_t letters = std::ssize(from);
  // The least of 2·depth + letters over the words left out. No step lowers that sum.
  std::int64_t left_out = std::numeric_limits<std::int64_t>::max();

  Tree tree;
  if (!take({.word = from})) return tree;
  while (tree.depth < depth && !level.empty()) {
    const std::int64_t next = tree.depth + 1;
    for (const std::string_view parent : std::exchange(level, {})) {
      for (const Step step : legal_steps(parent, rules)) {
        if (step.rule == Rule::kDelete && parent[step.at - 1] == 'U') continue;
        const auto size = std::ssize(parent) - removed(step) + std::ssize(inserted(parent, step));
        if (size > max_letters) {
          left_out = std::min(left_out, 2 * next + size);
          continue;
        }
        letters += size;
        tree.out_of_room = ++branches > kMaxBranches || letters > kMaxLettersInTree;
        if (tree.out_of_room) return tree;
        const auto [word, is_new] = listed.insert(after(parent, step));
        if (is_new) level.push_back(*word);
        const bool proved = 2 * (next - 1) + size < left_out;
        if (!take({tree.depth + 1, *word, parent, step, !is_new, proved})) return tree;
      }
    }
    ++tree.depth;
    tree.may_hide = left_out <= 2 * next + max_letters;
  }
  // The levels after an empty one are empty too.
  return {.depth = depth, .may_hide = left_out <= 2 * std::int64_t{depth} + max_letters};
}

}  // namespace mu
