#include "mu/transcript.h"

#include <algorithm>
#include <array>
#include <utility>

#include "mu/rules.h"
#include "mu/tally.h"

namespace mu {
namespace {

using text::spells;
using text::Token;

constexpr int kMarks = 6;  // The rest are arrows.
constexpr auto kPunctuation =
    std::to_array<std::string_view>({"(", ")", "[", "]", ".", ":", "-->", "->", "==>", "=>", "–>",
                                     "—>", ">", "→", "⇒", "⟶", "⟹", "➔", "⊢"});

bool is_arrow(std::string_view token) {
  return std::ranges::count(std::span(kPunctuation).subspan(kMarks), token) > 0;
}

// "3.", "(3)", "Step 3:", a bullet, or an arrow.
bool leads_in(std::string_view token) {
  return text::number(token) || spells(token, "STEP") || token == "•" ||
         token.find_first_not_of("-*") == std::string_view::npos ||
         std::ranges::count(kPunctuation, token) > 0;
}

bool only_letters(std::string_view token) { return tally(token).letters() == std::ssize(token); }

// "MUX" does, and "III" and "Mx" do not.
bool looks_like_word(std::string_view token) {
  if (only_letters(token)) return spells(token.substr(0, 1), "M");
  return token.starts_with('M') &&
         std::ranges::none_of(token, [](char c) { return c >= 'a' && c <= 'z'; });
}

}  // namespace

Transcript::Transcript(std::string_view source) : scanner(source, kPunctuation) {}

std::string_view Transcript::next() {
  while (const Token token = scanner.take()) {
    if (token.starts_line) {
      expecting_ = true;
      brackets_ = 0;
    }
    const bool found = expecting_ ? opens_with_word(token) : continues_with_word(token);
    last_token_ = token.text;
    if (!found) continue;
    expecting_ = in_note_ = false;
    word_before_ = std::exchange(word_, token.text);
    return word_;
  }
  return {};
}

bool Transcript::opens_with_word(const Token& token) {
  if (leads_in(token.text)) return false;
  // With a step on each line, as in "MII -> MIIII", each line repeats the word before it.
  if (token.text == word_ && !is_arrow(last_token_) && scanner.line_continues() &&
      is_arrow(scanner.peek().text)) {
    return false;
  }
  if (!word_.empty() || !is_title(token.text)) return true;
  // A title ends with its line, or with a colon that MI follows.
  while (scanner.line_continues()) {
    if (scanner.take().text == ":" && spells(scanner.peek().text, kAxiom)) break;
  }
  scanner.note(scanner.since(token), "a title was skipped");
  return false;
}

// "A proof" is one. So is "MU puzzle", if MI is on the next line.
bool Transcript::is_title(std::string_view first) const {
  if (!only_letters(first) && !looks_like_word(first)) return true;
  if (spells(first, kAxiom) || !scanner.line_continues() || is_arrow(scanner.peek().text) ||
      only_letters(scanner.peek().text)) {
    return false;
  }
  text::Scanner ahead = scanner;
  ahead.take_line();
  while (ahead.peek() && leads_in(ahead.peek().text)) ahead.take();
  return spells(ahead.peek().text, kAxiom);
}

bool Transcript::continues_with_word(const Token& token) {
  const std::string_view word = token.text;
  if (word == "(" || word == "[") ++brackets_;
  if (brackets_ == 0 && in_note_) {
    const bool joined = token.follows_comma || is_arrow(last_token_);
    if (looks_like_word(word) && word != word_ && (joined || word != word_before_)) return true;
  } else if (brackets_ == 0) {
    const bool names_rule =
        scanner.line_continues() && (word == "III" || word == "UU" || word == "I");
    const bool listed =
        token.follows_comma && (spells(word.substr(0, 2), "MI") || spells(word.substr(0, 2), "MU"));
    if (looks_like_word(word) || listed || (only_letters(word) && !names_rule)) return true;
    expecting_ = is_arrow(word);
    if (expecting_) return false;
  }
  scanner.note(word, "notes beside the words were skipped");
  in_note_ = in_note_ || (brackets_ == 0 && word != ".");
  if ((word == ")" || word == "]") && brackets_ > 0) --brackets_;
  return false;
}

}  // namespace mu
