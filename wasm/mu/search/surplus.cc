#include "mu/search/surplus.h"

#include <algorithm>

#include "mu/verdict.h"

namespace mu {
namespace {

using text::cat;
using text::quote;

constexpr std::string_view kWorth = ", at 1 for each I and −3 for each U";

std::string with_sign(int number) { return cat(number < 0 ? "−" : "", std::abs(number)); }

std::string core(std::string_view word) {
  std::string rest;
  for (const char letter : word.substr(1)) {
    if (letter == 'U' && rest.ends_with('U')) {
      rest.pop_back();
    } else {
      rest += letter;
    }
  }
  return rest;
}

// What the ends of the core add to the surplus.
int bonus(std::string_view word, Rules rules) {
  const std::string letters = core(word);
  if (!letters.starts_with('U')) return 0;
  if (letters.ends_with('U')) return 6;
  return rules == Rules::kHofstadter ? 3 : 0;
}

// "5 − 3×2 + 6 = 5".
std::string work_out_surplus(std::string_view word, Rules rules) {
  if (!word.contains('I')) return "0, as it has no I";
  const Tally letters = tally(core(word));
  const int ends = bonus(word, rules);
  return cat(letters.i, " − 3×", letters.u, ends > 0 ? cat(" + ", ends) : "", " = ",
             with_sign(surplus(word, rules)));
}

std::string how_to_find_surplus(Rules rules) {
  return cat(
      "(Delete every UU, then count the I's, less 3 for each U. Add 6 if U's stand at both ends",
      rules == Rules::kHofstadter ? ", or 3 if one stands only at the front" : "", ".) ");
}

std::string compare_surplus(std::string_view from, std::string_view to, Rules rules) {
  return cat("the start has a surplus of ", work_out_surplus(from, rules), ", and the target of ",
             work_out_surplus(to, rules), ". ", how_to_find_surplus(rules));
}

struct Peak {
  int score = 0, at = 0, letters = 0;
};

// The beginning, the ending and the part of a core that score best.
std::array<Peak, 3> peaks(std::string_view letters) {
  Peak whole, beginning, ending, part;
  for (const char letter : letters) {
    for (Peak* growing : {&whole, &ending}) {
      growing->score += letter == 'I' ? 1 : -3;
      ++growing->letters;
    }
    if (ending.score <= 0) ending = {.at = whole.letters};
    if (whole.score > beginning.score) beginning = whole;
    if (ending.score > part.score) part = ending;
  }
  return {beginning, ending, part};
}

// For a surplus of 0 or less, where a third copy of the start would add nothing.
std::optional<std::string> too_steep(const Word& from, const Word& to, Rules rules) {
  const std::string start = core(from);
  const std::string target = core(to);
  const std::string twice = core(cat(from, bonus(from, rules) == 3 ? "U" : "", from.substr(1)));
  const auto most = peaks(twice);
  const auto needed = peaks(target);
  const std::array names = {"beginning", "ending", "part"};
  const auto out_of_reach = [&](std::size_t kind) {
    return cat(". But ", explain_surplus(from, rules), "With none to spare, no ", names[kind],
               " can ever score more than one does in ", quote(twice),
               ", from the start's double. There the best scores ", most[kind].score);
  };
  for (std::size_t kind = 0; kind < most.size(); ++kind) {
    const auto [score, at, letters] = needed[kind];
    if (score <= most[kind].score) continue;
    return cat("leaving out M and every UU, the target has the ", names[kind], " ",
               quote(target.substr(at, letters)), ", which scores ", score, kWorth,
               out_of_reach(kind));
  }
  // An I at an end of the core stays there until it is one of III, or a U is appended to it.
  if (start.starts_with('I') && !target.starts_with('I') && most[0].score < 3) {
    return cat(
        "leaving out M and every UU, the start begins with I and the target does not. To lose that "
        "I takes a beginning that scores 3",
        kWorth, out_of_reach(0));
  }
  if (start.ends_with('I') && !target.ends_with('I') && most[1].score < 3 &&
      rules == Rules::kContest) {
    return cat(
        "leaving out every UU, the start ends with I and the target does not. To lose that I takes "
        "an ending that scores 3",
        kWorth, out_of_reach(1));
  }
  return std::nullopt;
}

// Under Hofstadter's rules the I's alone give the weight's remainder.
std::optional<std::string> wrong_remainder(const Word& from, const Word& to, Rules rules) {
  const auto [modulus, doubled, reachable] = invariant(rules, weight(from));
  const int wanted = weight(to) % modulus;
  if (std::ranges::count(reachable, wanted) > 0) return std::nullopt;
  std::string cycle;
  for (const int remainder : reachable) cycle += cat(remainder, " → ");
  const std::string counts = rules == Rules::kHofstadter
                                 ? cat("the number of I's is ", tally(from).i, " in the start and ",
                                       tally(to).i, " in the target")
                                 : cat("counting each I as 1 and each U as 3, the start weighs ",
                                       weight(from), " and the target ", weight(to));
  return cat(counts, ". Divide by ", modulus, ": only doubling changes the remainder. It goes ",
             cycle, doubled[reachable.back()], ", and never reaches ", wanted);
}

}  // namespace

int surplus(std::string_view word, Rules rules) {
  return word.contains('I') ? score(word) + bonus(word, rules) : 0;
}

std::string explain_surplus(std::string_view from, Rules rules) {
  return cat("the start has a surplus of ", work_out_surplus(from, rules), ". ",
             how_to_find_surplus(rules));
}

std::optional<Doublings> doublings(std::string_view from, std::string_view to, Rules rules) {
  if (weight(to) % 2 == 1 && (rules == Rules::kContest || !from.contains('I'))) {
    return Doublings{0, cat("counting each I as 1 and each U as 3, the target weighs ", weight(to),
                            ". After a doubling the weight stays even, so there can be none")};
  }
  const int start = surplus(from, rules);
  if (start >= 0) return std::nullopt;
  int most = 0;
  for (int ratio = surplus(to, rules) / start; ratio > 1; ratio /= 2) ++most;
  return Doublings{
      most,
      cat(compare_surplus(from, to, rules),
          "No step raises it and each doubling takes it twice as far below 0, so there can be ",
          most == 0 ? "none" : cat("at most ", most))};
}

std::optional<std::string> obstacle(const Word& from, const Word& to, Rules rules) {
  if (auto reason = wrong_remainder(from, to, rules)) return reason;
  if (from == "M" && to != "M") return "no rule changes a lone M";
  if (!from.contains('I')) {
    if (to.contains('I')) return "the start has no I, and no rule makes one from nothing";
  } else if (const int start = surplus(from, rules); start <= 0) {
    if (start < surplus(to, rules)) {
      return cat(compare_surplus(from, to, rules), "No step raises a surplus of 0 or less");
    }
    if (auto reason = too_steep(from, to, rules)) return reason;
  }
  const std::optional<Doublings> limit = doublings(from, to, rules);
  if (!limit) return std::nullopt;
  const int most_i = tally(from).i << limit->most;
  if (most_i < tally(to).i) {
    return cat(limit->reason, ". That leaves at most ", most_i, " of the ", tally(to).i,
               " I's that the target needs");
  }
  if (limit->most == 0 && score(from) < score(to) && rules == Rules::kContest) {
    return cat(limit->reason, ". No other step raises the score, which is ", with_sign(score(from)),
               " for the start and ", with_sign(score(to)), " for the target", kWorth,
               " that is left once every UU is deleted");
  }
  return std::nullopt;
}

}  // namespace mu
