#include "mu/written/pieces.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <utility>

#include "mu/read.h"
#include "text/scanner.h"

namespace mu {
namespace {

using enum Role;
using enum Kind;
using text::peek_code;
using text::take_code;
using Codes = std::u32string_view;

bool is_lower(char32_t code) { return code >= 'a' && code <= 'z'; }

std::pair<Role, int> look_up(std::string word) {
  static const auto listed = [] {
    std::unordered_map<std::string_view, std::pair<Role, int>> all;
    for (const auto& [role, words] : kVocabulary) {
      for (int value = 0; const auto group : std::views::split(words, '|')) {
        for (const auto one : std::views::split(group, ' '))
          all[{one.begin(), one.end()}] = {role, value};
        ++value;
      }
    }
    return all;
  }();
  for (char& letter : word) letter |= letter == '\\' ? 0 : 0x20;
  auto found = listed.find(word);
  if (found == listed.end()) found = listed.find(word.substr(0, word[0] == '\\' ? 6 : 5) + '*');
  return found == listed.end() ? std::pair(kNone, 0) : found->second;
}

// 0 for what is no letter, and '?' for one that is not ASCII's. Text from a PDF has mathematical
// letters, and some keyboards have wide ones, or Greek and Cyrillic ones that look like ours.
char letter_of(char32_t code) {
  if (code >= U'Ａ' && code <= U'ｚ') code -= U'Ａ' - 'A';
  if (code >= U'𝐀' && code <= U'𝚣') code = 'A' + (code - U'𝐀') % 26;
  if (code < 0xC0) return is_lower(code | 0x20) ? static_cast<char>(code) : '\0';
  if (const auto at = Codes(U"\u039C\u0399\u041C\u0406").find(code); at < 4) return "MI"[at % 2];
  return code < 0x2000 && code != U'×' ? '?' : '\0';
}

// -1 if `rest` does not begin with one of `digits`, which are whole sets of ten.
int take_number(std::string_view& rest, Codes digits = U"0123456789₀₁₂₃₄₅₆₇₈₉") {
  int value = -1;
  for (std::size_t at = 0; (at = digits.find(peek_code(rest))) != Codes::npos; take_code(rest)) {
    value = std::clamp(value, 0, text::kHuge / 10) * 10 + static_cast<int>(at % 10);
  }
  return value;
}

// A command's name stops at a capital, so that it cannot swallow a word. \mu is taken for one.
std::optional<Kind> take_markup(std::string_view& rest) {
  const std::string_view near = rest.substr(0, 80);
  const std::size_t first = near.starts_with("</") ? 2 : 1;
  std::size_t end = first + (near.size() > 2 && letter_of(near[1]) != 0 && is_lower(near[2]));
  while (end < near.size() && is_lower(near[end])) ++end;
  const std::string name = near[0] + std::string(near.substr(first, end - first));
  if (name.size() == 1 || name == "\\mu") return std::nullopt;
  if (near[0] == '<' || name == "\\begin" || name == "\\end") {
    end = near.find_first_of(">}M\n") + 1;
    if (end == 0 || near[end - 1] < '>' || near[end - 1] == 'M') return std::nullopt;
  }
  rest.remove_prefix(end);
  const auto [role, value] = look_up(name);
  return role == kMarkup ? static_cast<Kind>(static_cast<int>(kArrow) + value) : kDress;
}

Kind take_mark(std::string_view& rest) {
  if (const auto kind = rest[0] == '\\' || rest[0] == '<' ? take_markup(rest) : std::nullopt)
    return *kind;
  const char32_t code = take_code(rest);
  const char32_t next = peek_code(rest);
  const auto among = [&](Codes codes) { return codes.contains(code); };
  const auto within = [&](char32_t low, char32_t high) { return code >= low && code <= high; };
  if (code == '\r' && next == '\n') take_code(rest);
  if (code == '\\' && Codes(U"\\,;:!()[]").contains(next))
    return take_code(rest) == '\\' ? kLine : kSpace;
  if (among(U" ~\v\f\x1A\u00A0\u202F\u205F\u3000") || within(0x2000, 0x200A)) return kSpace;
  if (among(U"\n\r\u0085\u2028\u2029")) return kLine;
  if (among(U",;:|&\t│，；：、")) return kPause;
  if (among(U".!?。")) return kStop;
  if (among(U"([（)]）")) return among(U"([（") ? kOpen : kClose;
  if (among(U"\\*_`$#{}\"'“”„‘’«»\u00AD\u2060\uFEFF") || within(0x200B, 0x200F)) return kDress;
  if (among(U"←⇐⟵⟸↤⬅") || (code == '<' && (next == '-' || next == '='))) return kBackArrow;
  if (among(U">⊢▶►⬇") || within(U'←', U'⇿') || within(U'➔', U'⟿')) return kArrow;
  return code == U'∴' || within(U'ぁ', U'힣') ? kProse : kMark;
}

// The next piece as it stands. Any run of letters is prose for now, and is left in `run`.
Piece take(std::string_view& rest, std::string& run) {
  const std::string_view from = rest;
  const auto taken = [&](Kind kind, int value = 0) {
    return Piece{.text = from.substr(0, from.size() - rest.size()), .kind = kind, .value = value};
  };
  for (run.clear(); letter_of(peek_code(rest)) != 0;) run += letter_of(take_code(rest));
  if (!run.empty() || rest.empty()) return taken(run.empty() ? kLine : kProse);
  if (rest[0] == ' ') {  // Several spaces part two columns.
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(' ')));
    return taken(from.starts_with("   ") ? kPause : kSpace);
  }
  if (const int value = take_number(rest); value >= 0) return taken(kNumber, value);
  for (const std::string_view raise : {"^{", "^", "<sup>", ""}) {
    if (!rest.starts_with(raise)) continue;
    rest.remove_prefix(raise.size());
    int value = take_number(rest, U"0123456789⁰¹²³⁴⁵⁶⁷⁸⁹");
    if (raise == "^{" && (rest.empty() || take_code(rest) != '}')) value = -1;
    if (rest.size() < from.size()) return taken(kPower, value);
  }
  return taken(take_mark(rest));
}

Kind kind_of(std::string_view run) {
  const auto only = [&](const char* letters) { return run.find_first_not_of(letters) == run.npos; };
  const bool capitals = std::ranges::none_of(run, is_lower);
  const bool leads = run.size() > 1 && (run[0] == 'M' || run[0] == 'm');
  const Tally good = tally(run);
  if (only("MIUmiu"))
    return leads && (capitals || good.m == 1 || run.size() > 4) ? kWord : kLetters;
  if (only("MIUwxyz")) return kProse;  // A rule as a book writes it: MxIU.
  const bool one_off = good.letters() + 1 == std::ssize(run) && good.m < 2;
  const bool glued = !capitals && (run.ends_with("MU") || run.contains("MII"));
  return glued || (leads ? one_off || capitals || only("MIUl") : one_off && run.size() > 2)
             ? kMisspelt
             : kProse;
}

// Takes the rest of the word that `word` begins. Returns the power that it cannot write out, if
// any.
std::optional<Piece> finish_word(Word& word, std::string_view& rest, std::size_t& room) {
  const bool spaced = word.size() == 1;  // A lone M may have its letters spaced out after it.
  std::size_t size = word.size();        // As of `rest`, where no bracket is open.
  std::size_t base = size - 1;           // Where what a power would repeat begins.
  std::size_t bracket = 0, brace = 0;    // Where the open one began.
  std::string run;
  for (std::string_view ahead = rest;;) {
    const Piece next = take(ahead, run);
    if (!run.empty() && run.find_first_not_of("IUiu") == run.npos) {
      base = word.append(upper(run)).size() - 1;
    } else if (next.kind == kPower) {
      const std::size_t repeated = word.size() - base;
      if (next.value < 1 || base == 0 || repeated == 0 || next.value - 1U > room / repeated)
        return next;
      room -= repeated * (next.value - 1);
      for (int time = 1; time < next.value; ++time) word.append(word, base, repeated);
      base = word.size();
    } else if ((next.kind == kOpen && bracket == 0) || next.text == "{") {
      (next.kind == kOpen ? bracket : brace) = word.size();
    } else if ((next.kind == kClose && bracket > 0) || (next.text == "}" && brace > 0)) {
      base = std::exchange(next.kind == kClose ? bracket : brace, 0);
    } else if (next.kind == kSpace ? !spaced || bracket > 0 || next.text == "  "
                                   : next.kind != kDress) {
      word.resize(size);
      return std::nullopt;
    }
    if (word.size() > size && bracket == 0) std::tie(rest, size) = std::pair(ahead, word.size());
  }
}

// Whether a line break only wraps a paragraph: it ends a long line of prose, and more follows.
bool wraps(const Piece& first, const Piece& last, std::string_view rest) {
  const bool goes_on =
      rest.size() > 1 && (is_lower(rest[0]) || rest[0] == 'M') && letter_of(rest[1]) != 0;
  return first.kind == kProse && (last.kind == kProse || last.text == ",") &&
         rest.data() - first.text.data() > 55 && (goes_on || last.role == kRuleWord);
}

}  // namespace

text::Result<Pieces> cut(std::string_view source) {
  Pieces pieces = {.all = std::deque<Piece>(Pieces::kMargin, {source.substr(0, 0)})};
  std::size_t room = kMaxLettersByPower;
  std::string run;
  Piece first;  // Of this line.
  for (std::string_view rest = source; !rest.empty();) {
    const Piece last = pieces.all.back();
    Piece piece = take(rest, run);
    if (!run.empty()) piece.kind = kind_of(run);
    if (piece.kind <= kLetters) {
      piece.value = static_cast<int>(pieces.spelt.size());
      Word& word = pieces.spelt.emplace_back(upper(run));
      const bool begins = piece.kind == kWord || word == "M";
      if (const auto power = begins ? finish_word(word, rest, room) : std::nullopt) {
        return std::unexpected(text::locate(
            source, power->text,
            power->value > 9
                ? "with this power written out, the text would be too long to check"
                : "a power must be a number from 1 up, after I or U, as in MI^4 or M(IU)^2"));
      }
      if (begins && word != "M")
        piece.kind = take_number(rest, U"0123456789") < 0 ? kWord : kMisspelt;
      piece.text = {piece.text.begin(), rest.begin()};
    } else if (!run.empty()) {
      std::tie(piece.role, piece.value) = look_up(run);
    }
    if (piece.kind == kPower && piece.value >= 0) piece.kind = kNumber;
    const bool indents = last.kind == kLine && (piece.kind == kPause || piece.text == ">");
    if (piece.kind >= kSpace || indents || (piece.kind == kLine && wraps(first, last, rest)))
      continue;
    if (last.kind == kLine) first = piece;
    pieces.all.push_back(piece);
  }
  pieces.all.resize(pieces.all.size() + Pieces::kMargin, {source.substr(source.size())});
  return pieces;
}

}  // namespace mu
