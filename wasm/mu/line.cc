#include "mu/line.h"

#include "text/diagnostic.h"

namespace mu {

Line first_line(std::string_view word) {
  Line first;
  first.inserted = word;
  return first;
}

Line line(std::string_view from, Step step) {
  constexpr std::size_t kContext = 64;
  const std::string_view before = from.substr(0, step.at);
  const std::string_view after = from.substr(step.at + removed(step));
  return {.rule = step.rule,
          .at = step.at,
          .removed = removed(step),
          .inserted = std::string(inserted(from, step)),
          .before = before.size() > kContext
                        ? text::cat("…", before.substr(before.size() - kContext))
                        : std::string(before),
          .after = text::cat(after.substr(0, kContext), after.size() > kContext ? "…" : "")};
}

std::vector<Line> lines(Word word, const Steps& steps) {
  std::vector<Line> all = {first_line(word)};
  for (const Step step : steps) {
    all.push_back(line(word, step));
    apply(word, step);
  }
  return all;
}

}  // namespace mu
