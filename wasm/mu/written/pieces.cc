#include "mu/written/pieces.h"

#include <algorithm>

#include "text/scanner.h"

namespace mu {
namespace {

using Codes = std::u32string_view;

constexpr std::string_view kFontCommands =
    " text* math* bf it tt rm sf bm emph under* overline boxed fbox mbox verb left right big* begin"
    " end item tag label hline display* ";
constexpr std::string_view kSpaceCommands = " quad qquad hspace hfill ";
constexpr std::string_view kFontTags = " b i u em strong mark code tt span sub sup ";

// The first character, or 0 at the end.
char32_t peek_code(std::string_view rest) {
  if (rest.empty()) return 0;
  const std::string_view bytes = text::first_character(rest);
  char32_t code = static_cast<unsigned char>(bytes[0]);
  if (code < 0x80) return code;
  if (code < 0xC0) return U'\uFFFD';  // No character begins with this byte.
  code &= 0x7FU >> bytes.size();
  for (const char byte : bytes.substr(1)) code = code << 6 | (byte & 0x3F);
  return code;
}

void skip(std::string_view& rest) {
  rest.remove_prefix(
      static_cast<unsigned char>(rest[0]) < 0x80 ? 1 : text::first_character(rest).size());
}

bool is_lower(char32_t code) { return code >= 'a' && code <= 'z'; }
bool is_upper(char32_t code) { return code >= 'A' && code <= 'Z'; }

// 0 for what is no letter. Text from a PDF has mathematical letters, and some keyboards wide ones.
char letter_of(char32_t code) {
  if (code >= 0xFF21 && code <= 0xFF5A) code -= 0xFEE0;
  if (code >= 0x1D400 && code <= 0x1D6A3) {
    const char32_t index = (code - 0x1D400) % 52;
    code = index < 26 ? 'A' + index : 'a' + index - 26;
  }
  if (is_lower(code) || is_upper(code)) return static_cast<char>(code);
  if (Codes(U"\u039C\u041C").contains(code)) return 'M';
  if (Codes(U"\u0399\u0406").contains(code)) return 'I';
  return code >= 0xC0 && code < 0x2000 && code != U'×' && code != U'÷' ? '?' : 0;
}

// -1 for what is no digit.
int digit_of(char32_t code, bool raised) {
  const std::size_t at = Codes(raised ? U"⁰¹²³⁴⁵⁶⁷⁸⁹" : U"0123456789₀₁₂₃₄₅₆₇₈₉").find(code);
  return at == Codes::npos ? -1 : static_cast<int>(at % 10);
}

Kind kind_of(char32_t code) {
  const auto among = [&](Codes codes) { return codes.contains(code); };
  if (among(U" \v\f\x1A\u00A0\u202F\u205F\u3000") || (code >= 0x2000 && code <= 0x200A)) {
    return Kind::kSpace;
  }
  if (among(U"\n\r\u0085\u2028\u2029")) return Kind::kNewLine;
  if (among(U"*_`$#{}\"'“”„‘’«»\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF")) {
    return Kind::kDress;
  }
  if (among(U"([（")) return Kind::kOpen;
  if (among(U")]）")) return Kind::kClose;
  if (among(U"-+–—•·◦")) return Kind::kDash;
  if (among(U",;:|&\t│，；：、") || (code >= 0x1F300 && code < 0x1F780)) return Kind::kPause;
  return among(U".!?。") ? Kind::kStop : Kind::kLink;
}

}  // namespace

Piece Pieces::take() {
  const std::string_view from = rest_;
  const char32_t code = peek_code(rest_);
  Piece piece;
  if (rest_.empty()) {
    piece.kind = Kind::kEnd;
  } else if (letter_of(code) != 0) {
    piece.kind = Kind::kLetters;
    const auto plain = std::ranges::find_if_not(rest_, [](char c) { return is_upper(c); });
    piece.letters.assign(rest_.begin(), plain);  // A long word, in one copy.
    rest_.remove_prefix(piece.letters.size());
    for (char letter = letter_of(peek_code(rest_)); letter != 0;
         letter = letter_of(peek_code(rest_))) {
      piece.letters += letter;
      skip(rest_);
    }
  } else if (digit_of(code, false) >= 0) {
    piece = {.kind = Kind::kNumber, .number = take_digits(false)};
  } else if (digit_of(code, true) >= 0) {
    piece = {.kind = Kind::kPower, .number = take_digits(true)};
  } else if (code == '^') {
    const bool braced = rest_.starts_with("^{");
    rest_.remove_prefix(braced ? 2 : 1);
    piece = {.kind = Kind::kPower, .number = take_digits(false)};
    if (braced && !rest_.starts_with('}')) piece.number = -1;
    if (braced && rest_.starts_with('}')) skip(rest_);
  } else if (code == '\\') {
    piece.kind = take_command();
  } else if (code != '<' || !take_tag(piece)) {
    piece.kind = kind_of(code);
    skip(rest_);
  }
  piece.text = from.substr(0, from.size() - rest_.size());
  return piece;
}

Piece Pieces::take_solid() {
  Piece piece = take();
  while (piece.kind == Kind::kSpace || piece.kind == Kind::kDress) piece = take();
  return piece;
}

int Pieces::take_digits(bool raised) {
  std::int64_t value = -1;
  for (; digit_of(peek_code(rest_), raised) >= 0; skip(rest_)) {
    value = std::clamp<std::int64_t>(value, 0, text::kHuge / 10) * 10 +
            digit_of(peek_code(rest_), raised);
  }
  return static_cast<int>(value);
}

// A command's name stops at a capital, so that it cannot swallow a word. \mu is taken for one.
Kind Pieces::take_command() {
  skip(rest_);
  const auto lower_at = [&](std::size_t at) { return at < rest_.size() && is_lower(rest_[at]); };
  std::size_t size = lower_at(1) && is_upper(rest_[0]) ? 1 : 0;
  while (lower_at(size)) ++size;
  if (size > 0 && rest_.substr(0, size) != "mu") {
    const std::string_view name = rest_.substr(0, size);
    rest_.remove_prefix(size);
    if (listed(name, kFontCommands)) return Kind::kDress;
    return listed(name, kSpaceCommands) ? Kind::kPause : Kind::kLink;
  }
  if (rest_.empty() || !std::string_view("\\ ,;:!()[]").contains(rest_[0])) return Kind::kDress;
  const char mark = rest_[0];
  skip(rest_);
  if (mark == '\\') return Kind::kNewLine;
  return std::string_view(" ,;:").contains(mark) ? Kind::kSpace : Kind::kDress;
}

bool Pieces::take_tag(Piece& piece) {
  const std::size_t close = rest_.substr(0, 10).find('>');
  if (close == std::string_view::npos) return false;
  std::string_view name = rest_.substr(1, close - 1);
  if (name.starts_with('/')) name.remove_prefix(1);
  if (name.ends_with('/')) name.remove_suffix(1);
  if (!std::ranges::all_of(name, is_lower)) return false;
  if (listed(name, kFontTags)) {
    piece.kind = Kind::kDress;
  } else if (listed(name, " br li p tr td th ")) {
    piece.kind = listed(name, " td th ") ? Kind::kPause : Kind::kNewLine;
  } else {
    return false;
  }
  const bool raises = rest_.starts_with("<sup>");
  rest_.remove_prefix(close + 1);
  if (raises) piece = {.kind = Kind::kPower, .number = take_digits(false)};
  return true;
}

bool listed(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t start = 1; start < list.size(); ++start) {
    if (list[start - 1] != ' ') continue;
    std::size_t same = 0;
    while (same < word.size() && (word[same] | 0x20) == list[start + same] &&
           list[start + same] != ' ') {
      ++same;
    }
    const char next = list[start + same];
    if (next == '*' || (next == ' ' && same == word.size())) return true;
  }
  return false;
}

}  // namespace mu
