// Whether a number, Arabic or Roman, labels a line, cites one, or cites a rule.
#include <algorithm>

#include "mu/written/transcriber.h"
#include "mu/written/vocabulary.h"

namespace mu {
namespace {

// A ? is a letter with an accent.
constexpr std::string_view kRuleWords = " rule r regel regla regra regola r?gle ";

// The first piece that `passes` does not hold for, and that is no space or dress.
Piece take_past(Pieces& pieces, bool (*passes)(const Piece&)) {
  Piece piece = pieces.take_solid();
  while (passes(piece)) piece = pieces.take_solid();
  return piece;
}

}  // namespace

// "3", "(3)", "c)" or "III." at the start of a line, or "Step 3" before any word or rule.
bool Transcriber::read_label(const Piece& piece) {
  if (listed(piece.letters, " step line ") && !note_.cites && !refers()) {
    Pieces ahead = rest_;
    const Piece number = ahead.take_solid();
    const bool opens = line_.words == 0 || ahead.peek_solid().text == ":";
    if (number.kind != Kind::kNumber || (!opens && listed(piece.letters, " line "))) return false;
    if (opens) label_ = number.number;
    rest_ = ahead;
    return true;
  }
  const Kind after = rest_.peek().kind;
  const bool closed = after == Kind::kStop || after == Kind::kClose;
  if (line_.begun || gap_.linked) return false;
  const int next = last_label_ + 1;
  const auto letter = static_cast<char>('A' + last_label_ % 26);
  if (piece.kind == Kind::kNumber) {
    label_ = piece.number;
  } else if (closed && (roman(piece) == next || upper(piece.letters) == Word(1, letter))) {
    label_ = next;
  } else {
    return false;
  }
  last_label_ = label_;
  labelled_ = true;
  return true;
}

bool Transcriber::read_citation(const Piece& piece) {
  if (read_rule_list(piece) || read_numbered(piece)) return true;
  if (const int rules = rules_of_schema(piece.letters)) return cite_name(rules, piece.text);
  const bool arabic = piece.kind == Kind::kNumber;
  if (arabic && stands_for_a_line()) return cite(Of::kLine, piece.number, piece.text);
  const std::optional<int> value = arabic ? piece.number : roman(piece);
  if (!value) return false;
  if (stands_for_a_rule(piece)) {
    if (!arabic && !gap_.parted && !gap_.opened && !gap_.linked && !labelled_ && line_.words == 1 &&
        note_.items == 0) {
      lone_roman_ = piece.text;
    }
    return cite(Of::kNumber, *value, piece.text);
  }
  if (arabic && in_column() && ends_line() && *value <= 4) {
    return cite(Of::kBare, *value, piece.text);
  }
  const bool first = line_.words > 0 && note_.items++ == 0;
  if (arabic && (first || listed(gap_.before, " rules ")) && !numbers_a_line() &&
      transcript_.unchecked.empty()) {
    transcript_.unchecked = piece.text;
  }
  return false;
}

// "Rules used: 2, 2, 3", after a word and at the end of a line.
bool Transcriber::read_rule_list(const Piece& piece) {
  if (!listed(piece.letters, " rules ") || transcript_.words.empty()) return false;
  Pieces ahead = rest_;
  if (listed(ahead.peek_solid().letters, " used applied ")) ahead.take_solid();
  std::deque<Citation> list;
  while (!ends_line(ahead)) {
    const Piece number = take_past(ahead, [](const Piece& mark) {
      return parts_columns(mark) || mark.kind == Kind::kLink || mark.letters == "R";
    });
    const std::optional<int> value = numeral(number);
    if (!value) return false;
    list.push_back({.of = Of::kNumber, .value = *value, .text = number.text});
  }
  if (list.size() < 2) return false;
  std::ranges::copy(list, std::back_inserter(transcript_.rule_list));
  rest_ = ahead;
  return true;
}

// "rule 2", "R2", "rule (II)", "rule no. 2", "second rule", "2nd rule", "line 3".
bool Transcriber::read_numbered(const Piece& piece) {
  const std::string& word = piece.letters;
  Pieces ahead = rest_;
  Piece next = ahead.take_solid();
  if (next.kind == Kind::kOpen && listed(word, " rule line ")) next = ahead.take_solid();
  if (listed(next.letters, piece.kind == Kind::kNumber ? " st nd rd th " : " no nr number ")) {
    next = take_past(ahead, parts_columns);
  }
  const auto cite_both = [&](Of of, int value) {
    rest_ = ahead;
    return cite(of, value, {piece.begin(), next.end()});
  };
  const bool pointed = listed(gap_.before, " the this that same ") && next.letters == "I";
  const bool names_one =
      listed(word, kRuleWords) || (listed(word, " rules ") && line_.words > 0 && ends_line(ahead));
  if (const auto value = numeral(next); value && names_one && !pointed) {
    return cite_both(Of::kNumber, *value);
  }
  const bool suffixed =
      piece.kind == Kind::kNumber && listed(rest_.peek().letters, " st nd rd th ");
  if (const auto value = suffixed ? piece.number : ordinal(word);
      value && listed(next.letters, " rule ") && !numeral(ahead.peek_solid())) {
    return cite_both(Of::kNumber, *value);
  }
  return listed(word, " line step ") && next.kind == Kind::kNumber &&
         cite_both(Of::kLine, next.number);
}

// The number in "from 1" or, where lines are numbered, beside a rule: "(1, R2)", "[R2, 1]".
bool Transcriber::stands_for_a_line() const {
  if (refers()) return !listed(gap_.before, " of ") && !all_miu(rest_.peek_solid());
  Pieces ahead = rest_;
  const bool rule_follows = listed(take_past(ahead, parts_columns).letters, " rule r ");
  const bool follows_rule = note_.cites && note_.items == 1 && gap_.parted && ends_line();
  return labelled_ && ((in_column() && rule_follows) || (line_.words == 1 && follows_rule));
}

// A number by itself: on an arrow, in a column, or after "by". A Roman one also in brackets.
bool Transcriber::stands_for_a_rule(const Piece& piece) const {
  if (transcript_.words.empty()) return false;
  Pieces ahead = rest_;
  const Piece touches = ahead.take();
  ahead = rest_;
  const Piece next = take_past(ahead, parts_columns);
  const bool last = ends_line();
  const bool column = in_column();
  const bool means = listed(gap_.before, " by via using ") && !note_.has_verb;
  if (piece.kind == Kind::kNumber) {
    return (gap_.touching && !numbers_a_line()) || (last && (means || (column && rule_column_)));
  }
  if (roman(piece) > 4 || (piece.letters == "III" && names_a_pair(piece))) return false;
  const bool enclosed = touches.kind == Kind::kClose || touches.text == "}" || joins(touches);
  const bool leads = !line_.begun && !gap_.linked && all_miu(next) && starts_with_m(next);
  return (enclosed && ((gap_.opened && note_.items == 0) || (gap_.touching && !last))) ||
         (column && (last || !all_miu(next)) && !is_pronoun(piece)) || leads || means;
}

// The piece in hand is the first thing after its line's word.
bool Transcriber::in_column() const { return line_.words == 1 && !gap_.linked && note_.items == 0; }

bool Transcriber::ends_line() const { return ends_line(rest_); }

bool Transcriber::ends_line(Pieces ahead) {
  const Kind next = take_past(ahead, parts_columns).kind;
  return next == Kind::kNewLine || next == Kind::kEnd;
}

bool Transcriber::numbers_a_line() const { return rest_.peek().kind == Kind::kStop; }

}  // namespace mu
