#include "mu/verify.h"

#include <algorithm>

#include "mu/check.h"
#include "mu/read.h"
#include "text/scanner.h"

namespace mu {
namespace {

using text::cat;
using text::Token;

constexpr auto kPunctuation = std::to_array<std::string_view>(
    {"-->", "->", "==>", "=>", "→", "⇒", "⟶", "(", ")", "[", "]", ".", ":"});

bool is_arrow(std::string_view token) {
  return std::ranges::count(std::span(kPunctuation).first(7), token) > 0;
}

bool only_letters(std::string_view token) { return tally(token).letters() == std::ssize(token); }

// Among notes, this is meant as a word, though it may be misspelt. "III" and "Mx" are not.
bool looks_like_word(std::string_view token) {
  if (only_letters(token)) return token.starts_with('M') || token.starts_with('m');
  return token.starts_with('M') &&
         std::ranges::none_of(token, [](char c) { return c >= 'a' && c <= 'z'; });
}

// Picks the words out of the text.
class Words {
 public:
  explicit Words(std::string_view source) : scanner(source, kPunctuation) {}

  // Empty at the end.
  std::string_view next() {
    while (const Token token = scanner.peek()) {
      if (token.starts_line) {
        expecting_ = true;
        brackets_ = 0;
      }
      const bool joined = token.follows_comma || is_arrow(previous_);
      const std::string_view word = token.text;
      scanner.take();
      previous_ = word;
      if (expecting_) {
        if (leads_in(word)) continue;
        if (!found_any_ && !only_letters(word) && !looks_like_word(word)) {
          skip_title(token);
          continue;
        }
        return found(word);
      }
      if (word == "(" || word == "[") ++brackets_;
      if (brackets_ == 0 && (joined || !in_note_) && looks_like_word(word)) return found(word);
      if (brackets_ == 0 && !in_note_ && is_arrow(word)) {
        expecting_ = true;
        continue;
      }
      scanner.note(word, "notes beside the words were skipped");
      in_note_ = in_note_ || (brackets_ == 0 && word != ".");
      if ((word == ")" || word == "]") && brackets_ > 0) --brackets_;
    }
    return {};
  }

  text::Scanner scanner;

 private:
  // "3.", "(3)", "Step 3:", a bullet, or an arrow.
  static bool leads_in(std::string_view token) {
    return text::number(token) || text::spells(token, "STEP") || token == "•" ||
           token.find_first_not_of("-*") == std::string_view::npos ||
           std::ranges::count(kPunctuation, token) > 0;
  }

  // A title ends with its line, or with a colon that MI follows.
  void skip_title(const Token& first) {
    while (scanner.line_continues()) {
      if (scanner.take().text == ":" && text::spells(scanner.peek().text, kAxiom)) break;
    }
    scanner.note(scanner.since(first), "a title was skipped");
  }

  std::string_view found(std::string_view word) {
    found_any_ = true;
    expecting_ = in_note_ = false;
    return word;
  }

  std::string_view previous_;
  bool found_any_ = false;
  bool expecting_ = true;  // At the start of a line, or after an arrow that follows a word.
  bool in_note_ = false;
  int brackets_ = 0;
};

}  // namespace

text::Result<Verification> verify(std::string_view source, Rules rules) {
  if (auto utf8 = text::check_encoding(source); !utf8) return std::unexpected(utf8.error());
  Words words(source);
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
  result.notes = words.scanner.notes();
  if (result.steps >= kMaxListedLines) {
    result.notes.push_back(
        {.message = cat("only the first ", text::grouped(kMaxListedLines), " lines are listed")});
  }
  return result;
}

}  // namespace mu
