// Slow, obvious answers for MU. Linked only into tests and benchmarks.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "mu/rules.h"

namespace reference {

inline std::vector<std::string> successors(const std::string& word, mu::Rules rules) {
  std::vector<std::string> all = {word + word.substr(1)};
  if (rules == mu::Rules::kHofstadter && word.back() == 'I') all.push_back(word + 'U');
  for (std::size_t at = 1; at < word.size(); ++at) {
    if (word.compare(at, 3, "III") == 0) all.push_back(std::string(word).replace(at, 3, "U"));
    if (word.compare(at, 2, "UU") == 0) all.push_back(std::string(word).erase(at, 2));
  }
  return all;
}

using Distances = std::unordered_map<std::string, int>;

// Plain breadth-first search through the words that `keep(word, steps)` allows, until `done`.
template <class Keep, class Done>
Distances breadth_first(const std::string& from, mu::Rules rules, const Keep& keep,
                        const Done& done) {
  Distances distances = {{from, 0}};
  std::vector<std::string> frontier = {from};
  for (int steps = 1; !frontier.empty(); ++steps) {
    for (const std::string& word : std::exchange(frontier, {})) {
      if (done(distances)) return distances;
      for (std::string& next : successors(word, rules)) {
        if (keep(next, steps) && distances.emplace(next, steps).second)
          frontier.push_back(std::move(next));
      }
    }
  }
  return distances;
}

// Exact distances to every word of up to `letters` letters that is at most `depth` steps away. A
// step removes two letters at most, so longer words are dropped only when it is too late for them.
inline Distances within(const std::string& from, mu::Rules rules, int depth, int letters) {
  const auto keep = [&](const std::string& word, int steps) {
    return steps <= depth && std::ssize(word) <= letters + 2 * (depth - steps);
  };
  return breadth_first(from, rules, keep, [](const Distances&) { return false; });
}

// Every word of 1 to `letters` letters that has one M, at its front.
inline std::vector<std::string> all_words(std::size_t letters) {
  std::vector<std::string> words = {"M"};
  for (std::size_t done = 0; words[done].size() < letters; ++done) {
    for (const char letter : {'I', 'U'}) words.push_back(words[done] + letter);
  }
  return words;
}

// The contest's verdict, a letter at a time.
inline bool is_theorem(std::string_view word) {
  if (!word.starts_with('M')) return false;
  int weight = 0;
  for (const char letter : word.substr(1)) {
    if (letter == 'I') {
      weight += 1;
    } else if (letter == 'U') {
      weight += 3;
    } else {
      return false;
    }
  }
  return weight == 1 || weight % 6 == 2 || weight % 6 == 4;
}

}  // namespace reference
