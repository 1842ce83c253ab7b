#include "mu/verify.h"

#include "mu/check.h"
#include "mu/read.h"
#include "mu/transcript.h"

namespace mu {

using text::cat;

text::Result<Verification> verify(std::string_view source, Rules rules) {
  if (auto utf8 = text::check_encoding(source); !utf8) return std::unexpected(utf8.error());
  Transcript words(source);
  Verification result;
  Word previous;
  for (std::string_view token = words.next(); !token.empty(); token = words.next()) {
    const auto letters = read_letters(source, token);
    if (!letters) return std::unexpected(letters.error());
    Word word = letters->word();
    if (previous.empty() && word == kAxiom) {
      result.lines.push_back(first_line(word));
    } else if (previous.empty()) {
      result.fault = text::locate(
          source, token, cat("a derivation starts from MI, not from ", text::quote(word), "."));
    } else if (const std::optional<Step> step = step_between(previous, word, rules)) {
      if (++result.steps < kMaxListedLines) result.lines.push_back(line(previous, *step));
    } else {
      result.fault = text::locate(
          source, token,
          cat("step ", result.steps + 1, ": ", explain_misstep(previous, word, rules)));
    }
    if (result.fault) break;
    previous = std::move(word);
  }
  if (previous.empty() && !result.fault) {
    return words.scanner.refuse(source.substr(0, 0), "there are no words here; try MI -> MII");
  }
  result.word = previous;
  result.notes = words.scanner.notes();
  if (result.steps >= kMaxListedLines) {
    result.notes.push_back(
        {.message = cat("only the first ", text::grouped(kMaxListedLines), " lines are listed")});
  }
  return result;
}

}  // namespace mu
