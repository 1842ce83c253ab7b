#include "mu/check.h"

#include <algorithm>

#include "text/diagnostic.h"

namespace mu {
namespace {

using text::cat;
using text::quote;

int common_prefix(std::string_view a, std::string_view b) {
  return static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
}

// The letters of the longer word that lie outside what both begin and end with.
std::ptrdiff_t difference(std::string_view a, std::string_view b) {
  const int prefix = common_prefix(a, b);
  a.remove_prefix(prefix);
  b.remove_prefix(prefix);
  const auto suffix = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
  return std::max(std::ssize(a), std::ssize(b)) - suffix;
}

// A rule that lengthens the word if `to` is longer, or else one that shortens it, at the place
// nearest to the first difference.
Step nearest_step(std::string_view from, std::string_view to, Rules rules) {
  const int size = static_cast<int>(from.size());
  Steps steps;
  if (to.size() <= from.size()) {
    const int at = common_prefix(from, to);
    for (const auto& [rule, letters] : {std::pair{Rule::kReplace, "III"}, {Rule::kDelete, "UU"}}) {
      for (const std::size_t place : {from.find(letters, at), from.rfind(letters, at)}) {
        if (place != std::string_view::npos) steps.push_back({rule, static_cast<int>(place)});
      }
    }
  }
  if (steps.empty()) {
    steps.push_back({Rule::kDouble, size});
    if (rules == Rules::kHofstadter && from.ends_with('I')) steps.push_back({Rule::kAppend, size});
  }
  return std::ranges::min(steps, {}, [&](Step step) { return difference(after(from, step), to); });
}

}  // namespace

std::optional<Step> step_between(std::string_view from, std::string_view to, Rules rules) {
  const int at = common_prefix(from, to);
  const std::string_view lost = from.substr(at);
  const std::string_view gained = to.substr(at);
  if (lost.empty() && gained == from.substr(1)) return Step{Rule::kDouble, at};
  if (lost.empty() && gained == "U" && from.ends_with('I') && rules == Rules::kHofstadter) {
    return Step{Rule::kAppend, at};
  }
  if (lost.starts_with("III") && gained.starts_with('U') && lost.substr(3) == gained.substr(1)) {
    return Step{Rule::kReplace, at};
  }
  if (lost.starts_with("UU") && lost.substr(2) == gained) return Step{Rule::kDelete, at};
  return std::nullopt;
}

std::string explain_misstep(std::string_view from, std::string_view to, Rules rules) {
  const Step nearest = nearest_step(from, to, rules);
  std::string why = cat("no rule turns ", quote(from), " into ", quote(to), ". The nearest, ",
                        name(nearest.rule), ", gives ", quote(after(from, nearest)), ".");
  if (step_between(from, to, Rules::kHofstadter)) {
    why += " The contest's rules cannot append U; Hofstadter's allow it.";
  } else if (to.starts_with(from) && to.substr(from.size()) == "U") {
    why += " Even under Hofstadter's rules, U can be appended only after an I.";
  } else if (to.starts_with('M') && step_between(to, from, rules)) {
    why += " Rules work in one direction only.";
  } else if (nearest.rule == Rule::kDouble && to.size() > from.size()) {
    why += " Doubling copies everything after the M, never just a part.";
  }
  return why;
}

bool check(Word from, const Steps& steps, std::string_view to, Rules rules) {
  for (const Step step : steps) {
    if (step.at < 1 || step.at > std::ssize(from)) return false;
    Word next = after(from, step);
    const std::optional<Step> found = step_between(from, next, rules);
    if (!found || found->rule != step.rule) return false;
    from = std::move(next);
  }
  return from == to;
}

// The word is always a run of I's and then a run of U's. Only the last phase strays from that, and
// it may place its U's anywhere, as it starts from I's alone.
bool check(const std::vector<Phase>& phases, Tally goal, Rules rules) {
  Tally word{.m = 1, .i = 1};
  for (const Phase& phase : phases) {
    const auto [rule, times, letters] = phase;
    switch (rule) {
      case Rule::kDouble:
        if (word.u > 0) return false;
        word.i <<= times;
        break;
      case Rule::kReplace:
        if (&phase == &phases.back() && word.u > 0) return false;
        word = {1, word.i - 3 * times, word.u + times};
        break;
      case Rule::kDelete:
        word.u -= 2 * times;
        break;
      case Rule::kAppend:
        if (rules == Rules::kContest || word.u > 0 || times > 1) return false;
        word.u = 1;
    }
    if (word.i < 1 || word.u < 0 || word.letters() != letters) return false;
  }
  return word == goal;
}

}  // namespace mu
