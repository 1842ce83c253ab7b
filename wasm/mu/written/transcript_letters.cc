// Whether a run of letters is prose, a part of a rule's name, or a word.
#include <utility>

#include "mu/written/transcriber.h"
#include "mu/written/vocabulary.h"

namespace mu {
namespace {

using text::Result;

bool is_prose(const Piece& piece) { return piece.kind == Kind::kLetters && !all_miu(piece); }

}  // namespace

Result<void> Transcriber::read_letters(const Piece& piece) {
  const bool started = !transcript_.words.empty();
  if (!all_miu(piece)) {
    // Before the first word, it may be a course or a name in a title.
    const bool in_title = !started && (prose_ > 0 || rest_.peek_solid().kind == Kind::kLetters ||
                                       rest_.peek_solid().kind == Kind::kNumber);
    const bool plural = listed(piece.letters, " iis iiis uus ");
    const bool shouted = gap_.linked && started && piece.letters == upper(piece.letters) &&
                         piece.letters.size() > 1 && !listed(piece.letters, " qed done rule* ");
    if ((misspelt(piece, lower_) || shouted) && !in_title && !plural) {
      return std::unexpected(misspelling(source_, piece.text));
    }
    read_prose(piece);
  } else if (is_english(piece)) {
    read_prose(piece);
  } else if (!read_name(piece)) {
    return read_word(piece);
  }
  return {};
}

void Transcriber::read_prose(const Piece& piece) {
  const std::string& word = piece.letters;
  if (note_.items++ == 0 && line_.words > 0 && !gap_.linked && !gap_.parted && !gap_.opened) {
    transcript_.words.back().subject = listed(word, " is was has can follows ");
  }
  prose_ += listed(word, " aligned align array tabular ") ? 0 : 1;
  said_ = word.substr(0, 20);
  rule_column_ |= transcript_.words.empty() && listed(word, " rule ");
  note_.applies |= listed(word, " appl* ");
  const int rules = rules_of_verb(word);
  if (rules == 0 || rest_.peek().text == "-") return;
  note_.has_verb = note_.cites = true;
  if (rules != kAnyRule) cite(Of::kName, rules, piece.text);
  if (rules == bit(Rule::kReplace)) note_.replace = &transcript_.citations.back();
}

// The letters in a rule's name.
bool Transcriber::read_name(const Piece& piece) {
  const Word letters = upper(piece.letters);
  if (letters == "M" && listed(gap_.before, " the after letter initial leading ")) return true;
  if (transcript_.words.empty() && letters.size() == 1 && prose_ > 0 &&
      !all_miu(rest_.peek_solid())) {
    return true;
  }
  if (starts_with_m(piece)) return false;
  const int named = letters == "III" ? bit(Rule::kReplace) : bit(Rule::kDelete);
  Pieces ahead = rest_;
  if (const Piece right = take_other_side(piece, ahead); right.kind != Kind::kEnd) {
    rest_ = ahead;
    return cite_name(letters == "I" ? bit(Rule::kAppend) : named, {piece.begin(), right.end()});
  }
  const bool has_verb = note_.has_verb || rules_of_verb(rest_.peek_solid().letters) != 0;
  const bool introduced = note_.items > 0 && (!gap_.parted || gap_.opened) && !gap_.linked &&
                          !listed(gap_.before, " then get* giv* yield* obtain* ");
  const bool about_rule = note_.cites || listed(gap_.before_that, " end* ") ||
                          listed(gap_.before, " in no the contains has final last trailing ");
  const bool first = line_.words > 0 && note_.items == 0 && !gap_.linked;
  if (!(introduced ? has_verb || about_rule : has_verb && first) || ++note_.letters > 3) {
    return false;
  }
  if (!note_.cites && !has_verb) return letters.size() == 1 || letters == "III" || letters == "UU";
  if (letters == "UU" && note_.replace != nullptr) note_.replace->value = kAnyRule;
  transcript_.spelled.push_back(letters);
  return cite(Of::kLetters, static_cast<int>(transcript_.spelled.size()) - 1, piece.text);
}

Result<void> Transcriber::read_word(const Piece& piece) {
  if (!gap_.backward.empty() && line_.words > 0 && note_.items == 0) {
    return std::unexpected(
        text::locate(source_, gap_.backward,
                     "this arrow points backwards; put each word before the one that it leads to"));
  }
  Result<Spelled> spelled = Spelled{upper(piece.letters), piece.text};
  if (starts_with_m(piece)) spelled = take_word(source_, piece, rest_, room_);
  if (!spelled) return std::unexpected(spelled.error());
  std::string_view word = spelled->text;
  if (word != spelled->word) word = transcript_.spelled.emplace_back(std::move(spelled->word));
  if (transcript_.words.empty()) lower_ = piece.letters[0] == 'm';
  transcript_.words.push_back({.text = spelled->text,
                               .word = word,
                               .place = place_,
                               .label = std::exchange(label_, -1),
                               .linked = gap_.linked,
                               .marked = refers(),
                               .bracketed = line_.brackets > 0,
                               .amid_prose = false,
                               .subject = false});
  note_ = {};
  ++line_.words;
  return {};
}

bool Transcriber::is_english(const Piece& piece) const {
  const std::string& run = piece.letters;
  Pieces ahead = rest_;
  const Piece touches = ahead.take();
  const Piece next = ahead.take_solid();
  if ((run == "MU" || run == "MIU" || run == "Mu") && (!gap_.linked || line_.words == 0)) {
    const Piece& noun = touches.kind == Kind::kSpace || is_dash(touches) ? next : touches;
    return listed(noun.letters, " puzzle system game problem homework exercise ") ||
           (run == "MIU" && transcript_.words.empty() &&
            listed(noun.letters, " rules formal derivation proof "));
  }
  const bool apostrophe = touches.text == "'" || touches.text == "’";
  if (apostrophe && run.size() <= 3 && (!starts_with_m(piece) || run.size() == 1) &&
      listed(next.letters, " s m d ll ve ") && next.text.data() == touches.end()) {
    return true;
  }
  const bool small = run.back() >= 'a' && run.size() <= (starts_with_m(piece) ? 1 : 2);
  const bool spaced_word = starts_with_m(piece) && all_miu(next);
  return is_pronoun(piece) || (run == "m" && gap_.before == "I") ||
         (small && !lower_ && !gap_.linked && !spaced_word &&
          (prose_ > 0 || is_prose(next) || touches.kind == Kind::kStop) &&
          !(note_.has_verb && run == "uu"));
}

bool Transcriber::is_pronoun(const Piece& piece) const {
  Pieces ahead = rest_;
  const Piece space = ahead.take();
  const Piece next = ahead.take();
  return piece.letters == "I" && !gap_.linked && !note_.has_verb && space.text == " " &&
         is_prose(next) && !listed(next.letters, " rule r by from is ");
}

// "III → U" and "I → IU" name their rules by themselves. So does "UU → ε".
bool Transcriber::names_a_pair(const Piece& piece) const {
  Pieces ahead = rest_;
  return take_other_side(piece, ahead).kind != Kind::kEnd;
}

Piece Transcriber::take_other_side(const Piece& piece, Pieces& ahead) {
  const Word left = upper(piece.letters);
  if (left != "III" && left != "UU" && left != "I") return {};
  Piece first = ahead.take_solid();
  if (!joins(first) && !listed(first.letters, " to becomes ")) return {};
  for (Piece right = ahead.take_solid();; right = ahead.take_solid()) {
    const bool empty = right.text == "ε" || right.text == "∅" || right.text == "λ" ||
                       listed(right.letters, " nothing empty ") ||
                       listed(right.text.substr(right.text.empty() ? 0 : 1),
                              " epsilon varepsilon emptyset varnothing ");
    if (left == "UU" ? empty : upper(right.letters) == (left == "I" ? "IU" : "U")) return right;
    if (!joins(right)) return {};
  }
}

}  // namespace mu
