#include "mu/written/outline.h"

#include <algorithm>
#include <unordered_set>

#include "mu/checker.h"
#include "mu/read.h"

namespace mu {
namespace {

using enum Role;
using enum Stand;
using enum Kind;
using Of = Citation::Of;

// 2, II or ii, up to X; or else -1.
int numeral(const Piece& piece) {
  constexpr std::string_view kRoman = "    I   II  III IV  V   VI  VII VIIIIX  X   ";
  if (piece.kind > kProse || piece.text.size() > 4) return piece.kind == kNumber ? piece.value : -1;
  const auto at = kRoman.find((upper(Word(piece.text)) + "   ").substr(0, 4));
  return at % 4 == 0 ? static_cast<int>(at / 4) : -1;
}

// The same, or a letter from a to h.
int label_of(const Piece& piece) {
  const int letter = piece.text.size() == 1 ? (piece.text[0] | 0x20) - 'a' + 1 : 0;
  return letter > 0 && letter < 9 ? letter : numeral(piece);
}

class Outliner {
 public:
  explicit Outliner(const Pieces& pieces) : pieces_(pieces) {
    last_word_ = static_cast<int>(pieces.all.size()) - 1;
    while (last_word_ > 0 && pieces.all[last_word_].kind != kWord) --last_word_;
    for (at_ = Pieces::kMargin; at_ + Pieces::kMargin < std::ssize(pieces.all); ++at_) {
      const bool mark = kind(0) > kNumber;
      if (mark) read_mark();
      if (!(mark || read_label() || read_citation() || read_word() || read_number())) read_prose();
      line_begun_ |= !mark;
    }
  }

  Outline out;

 private:
  const Piece& piece(int ahead) const { return pieces_.all[at_ + ahead]; }
  std::string_view text(int ahead) const { return piece(ahead).text; }
  Kind kind(int ahead) const { return piece(ahead).kind; }
  Role role(int ahead) const { return piece(ahead).role; }
  bool touches(int ahead) const { return text(ahead - 1).end() == text(ahead).begin(); }
  bool runs_on() const { return kind(1) <= kProse && role(1) != kRuleWord; }
  Sentence& sentence() { return out.sentences.back(); }
  void link(std::size_t more) { next_.link = next_.link * 1'000'003 + more + 1; }

  // Takes the pieces as far as `last`.
  bool cite(Of of, int value, int last) {
    const int first = of == Of::kLabel && kind(-1) == kOpen ? -1 : 0;
    const std::string_view all(text(first).begin(), text(last).end());
    out.citations.push_back({of, value, all, next_.place, static_cast<int>(out.mentions.size())});
    sentence().cites |= of <= Of::kName;
    link(static_cast<int>(of));
    next_.source = false;
    if (of == Of::kName) next_.stand = kInProse;
    at_ += last;
    return true;
  }

  // "3", "(c)", "II.", "2.1b" or "Step 3:" at the start of a line, or "c)" anywhere.
  bool read_label() {
    if (line_begun_ && (kind(0) != kProse || text(0).size() > 1 || kind(1) != kClose)) return false;
    int last = kind(0) == kProse && role(0) != kRuleWord && label_of(piece(0)) < 0 ? 1 : 0;
    const int value = label_of(piece(last));
    if (kind(last + 1) == kStop && kind(last + 2) == kNumber && touches(last + 2)) last += 2;
    if (label_of(piece(last + 1)) > 0 && touches(last + 1)) ++last;
    const Kind after = kind(last + 1);
    const bool closed = after == kClose || after == kStop || (last > 0 && after > kBackArrow);
    if (value < 0 || (!closed && kind(last) != kNumber)) return false;
    next_.label = value;
    brackets_ -= kind(-1) == kOpen;
    if (line_begun_) next_.breaks = 2;
    cite(Of::kLabel, value, last + (after == kClose));
    at_ += after == kStop;
    return true;
  }

  // "1-4" or "I–IV" offers every rule, and so cites none. "1-3-2" is a list.
  bool is_range(int at) const {
    return numeral(piece(at)) == 1 && kind(at + 1) == kMark && touches(at + 1) && touches(at + 2) &&
           numeral(piece(at + 2)) > 2 && text(at + 3) != text(at + 1);
  }

  // "Rule no. 2", "R2", "2nd rule", "from (3)", "line 3", "doubled", "III → U".
  bool read_citation() {
    const int value = piece(0).value;
    int at = 1;
    if (role(1) == kFiller || role(1) == kDenial || role(1) == kLineWord)
      at += 1 + (text(2) == ".");
    at += kind(at) == kOpen;
    const int number = role(at) == kNumeral ? piece(at).value : numeral(piece(at));
    if (role(0) == kRuleWord && is_range(at)) {
      read_prose();
      at_ += at + 2;
      return true;
    }
    listing_ |= role(0) == kRuleWord && value == 1;
    const bool pronoun = role(-1) == kArticle && text(at) == "I";
    if (role(0) == kRuleWord && number >= 0 && !pronoun) return cite(Of::kRule, number, at);
    const bool line = role(0) == kFrom || (role(0) == kLineWord && value == 0);
    if (line && kind(at) == kNumber && kind(at + 1) != kLetters) return cite(Of::kLine, number, at);
    const bool ordinal = role(0) == kOrdinal || (kind(0) == kNumber && role(1) == kFiller);
    if (ordinal && role(at) == kRuleWord && numeral(piece(at + 1)) < 0)
      return cite(Of::kRule, value, at);
    // A verb names its rule, unless it goes on to say something else: "replace UU by nothing".
    constexpr auto kObjects = std::to_array<std::string_view>({"", "III", "UU", "U"});
    const bool verb = role(0) == kRuleName && (kind(1) > kProse || text(1) == kObjects[value]);
    if (verb) return cite(Of::kName, value, kind(1) == kLetters);
    at = kind(1) == kMark ? 2 : 1;
    const bool schema = (text(0) == "III" || text(0) == "UU") && kind(at) == kArrow;
    return schema && kind(at + 1) != kWord &&
           cite(Of::kName, text(0) == "III" ? 1 : 2, at + (kind(at + 1) <= kProse));
  }

  // What is not quite a word counts as one only where nothing else would stand.
  bool stands_for_a_word(const Mention& here) {
    const bool last = at_ > last_word_;
    const bool lone_m = here.word == "M";
    if (out.mentions.empty()) return last && (kind(0) == kMisspelt || lone_m);
    const bool cites = role(1) == kRuleName || role(1) == kRuleWord || role(2) == kRuleWord;
    if (lone_m && placed_ && here.breaks > 0 && cites) return true;
    const bool blatant = text(0).size() > 4 || (text(0)[0] == 'M' && sentence().cites);
    if (kind(0) == kMisspelt && blatant) return true;
    if (last ? runs_on() && here.label < 0 : runs_on() || numeral(piece(0)) > 0) return false;
    const bool row = here.label >= 0 || here.breaks == 1;
    const bool alone = here.breaks > 0 ? row && (last || kind(1) == kLine)
                                       : (kind(0) == kMisspelt && kind(1) > kProse) ||
                                             (out.mentions.size() == 1 && last);
    return here.stand == kLinked ||
           (placed_ && brackets_ == 0 && (alone || here.stand == kArrowed));
  }

  // "The MU puzzle", "MIU-theorem", "a theorem of MIU", or the value of a variable: "x = MUI".
  bool only_a_name(const Mention& here) {
    const bool titled = role(-1) == kTitle || role(1) == kTitle ||
                        (text(1) == "-" && touches(1) && kind(2) == kProse);
    const bool closes = piece(-1).value == 0 && kind(1) == kStop;
    const bool system = text(-1) == "∈" || text(-1) == "\\in" ||
                        (role(-1) == kWithin && (closes || sentence().has(kClaim)));
    const bool value = text(-1) == "=" && (text(-2) == "x" || text(-2) == "y") && here.breaks == 0;
    const bool name = here.word == "MIU" ? titled || system : here.word == "MU" && titled;
    return here.stand < kLinked && (name || value);
  }

  bool read_word() {
    if (kind(0) > kMisspelt) return false;
    Mention here = next_;
    here.text = text(0);
    if (kind(0) != kMisspelt) here.word = pieces_.spelt[piece(0).value];
    // A single line break tells two links apart only if nothing else does.
    if (here.link == 0 || here.breaks == 2) here.link = 3 * here.link + here.breaks;
    const bool subject = kind(1) == kProse && kind(2) == kProse && role(2) != kRuleWord;
    const Stand plain = links_.contains(here.link) ? kLinked : placed_ ? kPlaced : kInProse;
    if (here.stand != kArrowed && !subject) here.stand = plain;
    here.source |= brackets_ > 0 && here.stand < kLinked && here.breaks == 0;
    if (kind(0) == kWord ? only_a_name(here) : !stands_for_a_word(here)) return false;
    const std::string_view before = out.mentions.empty() ? "" : out.mentions.back().word;
    if (step_between(before, here.word, Rules::kHofstadter)) links_.insert(here.link);
    out.mentions.push_back(here);
    ++sentence().words;
    next_ = {.place = here.place, .label = here.label};
    return placed_ = true;
  }

  // A number cites a rule on an arrow or in a list of them, and a line before a rule: "(1, R2)".
  bool read_number() {
    const int value = numeral(piece(0));
    const bool roman = kind(0) != kNumber && (!listing_ || kind(-1) != kPause);
    if (value < 0 || (roman && (runs_on() || text(-1) == "="))) return false;
    const bool shaft = kind(1) == kMark && touches(1) && (kind(2) == kArrow || kind(3) == kArrow);
    const bool rule = listing_ || (placed_ && (next_.stand == kArrowed || shaft));
    const bool line = placed_ && value < next_.label && text(1) == "," && role(2) == kRuleWord;
    return cite(rule ? Of::kRule : line ? Of::kLine : Of::kBare, value, 0);
  }

  void read_prose() {
    ++sentence().prose;
    sentence().roles.set(static_cast<int>(role(0)));
    const bool whole = piece(0).value == 0 || kind(-1) == kProse;  // The t of "can't".
    if (role(0) == kDenial && whole) sentence().denial = next_.place.clause;
    link(kind(0) == kProse ? std::hash<std::string_view>()(text(0)) : 0);
    next_.stand = kInProse;
    next_.source = role(0) == kFrom;
    next_.backward = {};
    placed_ = false;
  }

  void read_mark() {
    const Kind mark = kind(0);
    if (mark != kLine) link(text(0).back());
    if (mark == kArrow) next_.stand = kArrowed;
    sentence().arrow |= mark == kArrow;
    if (mark <= kLine) next_.backward = mark == kBackArrow && next_.breaks == 0 ? text(0) : "";
    if (text(0) == "?") sentence().roles.set(static_cast<int>(kQuestion));
    brackets_ = std::max(0, brackets_ + (mark == kOpen) - (mark == kClose));
    next_.place.clause += mark >= kPause && mark <= kStop;
    if (mark == kLine) {
      const bool heading = next_.label >= 0 && sentence().words == 0;
      next_.breaks = std::max(next_.breaks, heading || text(-1) == text(0) ? 2 : 1);
      placed_ = true;
      line_begun_ = false;
      brackets_ = 0;
    }
    if (mark != kLine && mark != kStop) return;
    if (mark == kLine || sentence().words > 0) next_.label = -1;
    out.sentences.emplace_back();
    ++next_.place.sentence;
    listing_ = false;
  }

  const Pieces& pieces_;
  int at_ = 0, last_word_ = 0, brackets_ = 0;
  Mention next_ = {.breaks = 1};  // As far as what comes before it tells.
  std::unordered_set<std::size_t> links_;
  bool placed_ = true;       // There has been no prose since the last word or line break.
  bool line_begun_ = false;  // It has more than marks.
  bool listing_ = false;     // This sentence has said "rules".
};

}  // namespace

Outline outline(const Pieces& pieces) { return std::move(Outliner(pieces).out); }

}  // namespace mu
