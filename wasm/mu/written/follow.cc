#include "mu/written/follow.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <utility>

#include "mu/checker.h"
#include "mu/misstep.h"
#include "mu/verdict.h"

namespace mu {
namespace {

using enum Role;
using enum Stand;
using text::cat;
using text::quote;
using Of = Citation::Of;

constexpr const char* kBackward =
    "this arrow points backwards; put each word before the one that it leads to";

// A word that has been named but not derived, and how far the derivation had come by then.
struct Waiting {
  int mention, entries;
  std::string_view hand;
};

class Follower {
 public:
  Follower(const Outline& outline, std::string_view start, Rules rules)
      : out_(outline), start_(start), rules_(rules) {
    for (int at = 0; const Mention& mention : outline.mentions) last_seen_[mention.word] = at++;
    for (; at_ < std::ssize(out_.mentions); ++at_) {
      if (at_ == 0 || starts_again()) open();
      if (!part().fault) read();
    }
    close();
    const auto is_blank = [](const Account& one) { return one.entries.empty() && !one.fault; };
    if (std::ranges::all_of(accounts, is_blank))
      refuse(out_.mentions[0].text, cat("no derivation follows; begin one at ", quote(start_)));
  }

  std::vector<Account> accounts;

 private:
  Account& part() { return accounts.back(); }
  const Mention& word(int ahead = 0) const {
    static constexpr Mention kNoWord = {.place = {-1, -1}};
    const std::size_t at = at_ + ahead;
    return at < out_.mentions.size() ? out_.mentions[at] : kNoWord;
  }
  const Sentence& sentence() const { return out_.sentences[word().place.sentence]; }
  bool beside(int ahead) const { return word(ahead).place.sentence == word().place.sentence; }
  // Another part's word is no excuse where a rule is said to make it from the word in hand.
  bool known(int ahead = 0) const {
    const auto found = derived_.find(word(ahead).word);
    const bool made = sentence().cites && !sentence().has(kClaim) && beside(ahead - 1) &&
                      word(ahead - 1).word == hand_;
    return found != derived_.end() && (found->second >= first_ || !made);
  }
  bool recurs() const { return last_seen_.at(word().word) > at_; }
  bool is_row() const { return word().breaks > 0 && word().label >= 0 && sentence().words == 1; }
  bool is_next_row() {
    if (!is_row() || hand_.empty()) return false;
    const Mention& above = out_.mentions[part().entries.back().mention];
    return above.breaks > 0 && above.label + 1 == word().label;
  }
  bool waits_since_start() const { return !waiting_.empty() && waiting_.back().entries > 0; }
  bool leads(std::string_view from, int ahead = 0) const {
    return step_between(from, word(ahead).word, rules_).has_value();
  }
  // The citations since the word before.
  auto gap() const {
    return std::ranges::equal_range(out_.citations, at_, {}, &Citation::mentions_before);
  }

  // Whether this word opens another derivation, as its goal or as its start.
  bool starts_again() {
    if (word().stand == kArrowed) return false;
    if (is_new_heading()) return true;
    if (word(1).text.empty()) return false;
    const bool tried = part().entries.size() > 1 || waits_since_start();
    const bool begun = hand_ == start_ ? word().breaks == 2 && tried : !hand_.empty();
    return (part().fault || begun) && (word().word == start_ ? is_new_start() : is_new_goal());
  }

  // "b) MU", in the part "a)". Numbers may count steps too, so they need a blank line, and a word
  // that is nothing like a step.
  bool is_new_heading() {
    const std::string_view label = part().label;
    return std::ranges::any_of(gap(), [&](const Citation& one) {
      const auto [was, is] = std::ranges::mismatch(label, one.text);
      if (was == label.end() || one.text.size() != label.size() || *is != *was + 1) return false;
      if (one.of != Of::kLabel || leads(hand_) || is_next_row()) return false;
      return *is > '9' || (word().breaks == 2 && !sentence().cites && !known() && !hand_.empty() &&
                           !near_miss(hand_, word().word, rules_));
    });
  }

  // "b) Derive MIU. MI → MIU": it is on a new line, comes just before the start, and recurs.
  bool is_new_goal() const {
    const Mention &here = word(), &next = word(1);
    const bool step = sentence().cites || (here.stand == kLinked && here.breaks < 2) ||
                      (is_row() && next.label == here.label + 1) ||
                      (next.source && leads(start_) && here.stand == kPlaced);
    return next.word == start_ && here.breaks > (here.word == hand_ ? 1 : 0) && recurs() && !step;
  }

  // The start may also be a step, right or wrong, or be named in a summary: "MI ⊢ MUI".
  bool is_new_start() const {
    const Mention &here = word(), &next = word(1), &last = word(-1);
    const bool next_row =
        is_row() && last.breaks > 0 && here.label > 0 && here.label == last.label + 1;
    const bool inside = beside(1) ? here.link == next.link : here.breaks == 0 && beside(-1);
    const bool arrives = here.breaks < 2 && (last.word == start_ || leads(last.word));
    if (next_row || inside || (arrives && here.label < 0)) return false;
    if (here.breaks == 2 || (here.breaks == 1 && (here.label >= 0 || next.stand == kArrowed))) {
      return leads(start_, 1) || next.word != hand_ || !beside(1) || word(2).stand == kArrowed;
    }
    return leads(start_, 1) && !leads(hand_) && (here.stand == kInProse || !sentence().cites);
  }

  void read() {
    const Mention& here = word();
    if (here.word.empty()) {
      const auto stray = here.text.substr(here.text.find_first_not_of("MIUmiu"));
      return refuse(text::first_character(stray), misspelling(stray, stray).message);
    }
    if (!here.backward.empty()) return refuse(here.backward, kBackward);
    if (hand_.empty() || (here.word == start_ && part().entries.size() == 1 && here.breaks == 2))
      take_label();
    // "MII from MI, by rule 2" names the start only as a source.
    const bool second = beside(1) && word(1).word == start_ && sentence().cites && leads(start_);
    const bool borrowed = known() && !known(1) && leads(here.word, 1);  // From another part.
    if (hand_.empty() && (here.word == start_ || second || borrowed)) {
      accept(second ? start_ : here.word, {});
      if (!second) return;
    }
    if (hand_.empty() || !((known() && is_mention()) || take_step())) misfit();
  }

  // For a word that is already derived.
  bool is_mention() {
    const Mention &here = word(), &next = word(1), &last = word(-1);
    // The left of a pair, "MII → MIIII", and not a link in a chain.
    const bool left = beside(1) && !next.source && here.link != next.link &&
                      here.stand < (next.stand == kArrowed ? kArrowed : kLinked);
    if (here.word == hand_) {
      // A word may be spelt again, to show a part of it.
      const bool repeats = last.word == hand_ && last.text.size() == here.text.size();
      const bool listed = here.stand == kPlaced && here.breaks < 2 && last.stand != kInProse;
      const bool concludes =
          !beside(-1) && sentence().prose > 0 && !sentence().cites;  // "So ⊢ MUI"
      const bool joined = here.stand == kArrowed ? !concludes : here.stand == kLinked;
      if (!left && repeats && (joined || listed)) return false;
      if (sentence().cites && sentence().words == 1 && next.text.empty()) doubt();
      return true;
    }
    if (left && !known(1) && !leads(hand_) && leads(here.word, 1)) {
      hand_ = here.word;
      return true;
    }
    // A summary, "MI ⊢ MUI", or some steps told again.
    const int first = at_;
    while (left && beside(1) && known(1) && (leads(word().word, 1) || word().word == start_)) ++at_;
    if (at_ > first) return true;
    // What the last step came from: "MIIII (from MII)". At the end, that could be a step back.
    if (here.word != part().entries.back().from || !beside(-1) || here.stand >= kLinked)
      return false;
    if (!here.source && next.text.empty() && (here.stand == kInProse || word(-2).link != here.link))
      doubt();
    return true;
  }

  // A step follows from the word in hand, unless its row names another word, or a line.
  bool take_step() {
    const Mention& here = word();
    const bool sourced = beside(1) && known(1) && word(1).stand != kArrowed;
    const bool bound = here.breaks > 0 && (here.stand != kInProse || is_row());
    const bool named =
        bound && word(1).source && sentence().prose == 1 && word(1).word != here.word;
    std::string_view from =
        sourced && (named || (!known() && !leads(hand_))) ? word(1).word : hand_;
    if (sourced && named && !leads(from)) return blame(here.text, misstep(from));
    unsigned column = 1;
    const auto sentence_of = [](const Citation& one) { return one.place.sentence; };
    const auto row = std::ranges::equal_range(out_.citations, here.place.sentence, {}, sentence_of);
    for (const Citation& cited : row | std::views::take(sentence().words > 1 + sourced ? 0 : 16)) {
      const auto line = lines_.find(cited.value);
      const bool fits = line != lines_.end() && leads(line->second);
      if (cited.of == Of::kLine && bound && !fits) {
        return line == lines_.end()
                   ? blame(cited.text, cat("no line ", cited.value, " comes before it."))
                   : blame(here.text,
                           cat("it cites line ", cited.value, ", but ", misstep(line->second)));
      }
      // A column of bare numbers names sources only for as long as it has always done so.
      if (cited.of == Of::kBare && !fits) source_columns_ &= ~column;
      const bool bare = cited.of == Of::kBare && (source_columns_ & column) != 0 && !leads(from);
      if (fits && (cited.of == Of::kLine || (bare && is_row() && !known()))) from = line->second;
      column <<= cited.of == Of::kBare;
    }
    return leads(from) && accept(here.word, from);
  }

  // For a word that is neither a step nor plainly a mention.
  void misfit() {
    const Mention& here = word();
    const Sentence& said = sentence();
    const bool in_aside =
        here.source || (!waiting_.empty() && waiting_.back().mention == at_ - 1 && beside(-1));
    // "MI → MUI" may head its derivation, unless the next part begins there.
    const bool ends_part = said.prose == 0 && here.label > 0 && word(1).label == here.label + 1;
    const bool goal = part().entries.size() == 1 && recurs() && !ends_part &&
                      (word(1).word == start_ || (beside(-1) && word(-1).stand == kInProse));
    const bool denied = said.denial >= 0 && !said.cites && !is_next_row();
    const bool placed = here.stand > (denied ? kPlaced : kInProse) || (known() && is_row());
    const bool closes = word(1).text.empty() && said.words == 1 && !here.source;
    if (!hand_.empty() && placed && !in_aside && !goal) {
      blame(here.text, misstep(hand_));
    } else if (hand_.empty() || !known()) {
      waiting_.push_back({at_, static_cast<int>(part().entries.size()), hand_});
    } else if (closes && said.has(kClaim) && !said.cites && part().notes.empty()) {
      refuse(here.text, cat("the steps end at ", quote(hand_), ", not here; name that word last"));
    } else if (here.word == start_ ? !here.source && (closes || said.cites)
                                   : said.cites || derived_[here.word] >= first_) {
      doubt();
    }
  }

  // Whether a word that no step reaches makes no claim to be one.
  bool is_remark(int entries, bool near, bool more_parts) {
    const Mention& here = word();
    const Sentence& said = sentence();
    // "Rule 3 turns MUIII into MUU", before the derivation itself.
    const bool pair =
        said.words == 2 && !near && (beside(1) ? leads(here.word, 1) : leads(word(-1).word));
    const bool example = pair && (entries == 0 || !said.cites || said.arrow);
    if (entries == 0 && !part().entries.empty()) {
      const bool aims = said.has(kClaim) ||
                        (said.has(kGoal) && !here.source && derivable(weight(here.word), rules_));
      if (example || said.has(kTitle) || (!aims && (said.prose > 1 || here.word == "MIU")))
        return true;
    }
    // A part with no derivation may say that there is none, on the next line too.
    const auto near_by =
        out_.sentences | std::views::drop(here.place.sentence) | std::views::take(2);
    const auto denies = [](const Sentence& one) { return one.denial >= 0; };
    if (at_ == first_ && part().entries.size() < 2 && !part().label.empty() &&
        std::ranges::any_of(near_by, denies))
      return true;
    const bool has_steps =
        entries == 0 || part().entries.size() > 1 || accounts.size() > 1 || more_parts;
    return (example && more_parts) || (has_steps && is_doubted(near) && !(near && said.cites));
  }

  // A denial before a word may be about something else, if the word looks like a step.
  bool is_doubted(bool near) const {
    const int since = near || sentence().cites ? word().place.clause : 0;
    return sentence().denial >= since || (sentence().has(kQuestion) && !sentence().cites);
  }

  // Judges the words that were named, but never reached.
  void close() {
    const int end = at_;
    for (const auto [mention, entries, hand] : std::exchange(waiting_, {})) {
      at_ = mention;
      const Mention& here = word();
      const bool cites = sentence().cites;
      const bool near = entries > 0 && near_miss(hand, here.word, rules_);
      if (known()) continue;
      // A goal is judged where it recurs.
      if (entries < 2 ? recurs() && !(near && cites) : last_seen_[here.word] >= end && !cites)
        continue;
      if (is_remark(entries, near, end < std::ssize(out_.mentions))) {
        if (here.word != "MIU") note(" is not reached by any step, so it was read as a remark");
        continue;
      }
      part().entries.resize(entries);
      const bool leads_on = !word(1).text.empty() && !known(1) && word(1).word != here.word;
      const bool close_by = near && !sentence().has(kClaim) && !here.source;
      if (entries > 0 && !is_doubted(near) && (is_row() || cites || leads_on || close_by)) {
        blame(here.text, misstep(hand));
      } else if (entries == 0 && here.stand != kInProse && (first_ == 0 || end - first_ > 1)) {
        const Word start = start_ == kAxiom ? Word(start_) : quote(start_);
        fail(here.text,
             cat("a derivation starts from ", start, ", not from ", quote(here.word), "."));
      } else {
        refuse(here.text, cat("the text names ", quote(here.word),
                              " here, but no step reaches it; derive it from ", quote(start_),
                              ", a word a line, or leave it out"));
      }
      break;
    }
    at_ = end;
  }

  // A part's label is the last one before it, unless that only numbers the first of its rows.
  void take_label() {
    const int next = word(beside(1) && word(2).word == word(1).word ? 2 : 1).label;
    for (const Citation& one : gap()) {
      const bool row = one.place.sentence == word().place.sentence && next == one.value + 1;
      if (one.of == Of::kLabel && !(row && word().word == start_)) part().label = one.text;
    }
  }

  void open() {
    const auto own = [&](const Citation& one) {
      return at_ == 0 || one.of == Of::kLabel || one.place.sentence == word().place.sentence;
    };
    const auto begin = std::ranges::find_if(gap(), own);
    if (at_ > 0) close(), part().citations = {part().citations.begin(), begin};
    accounts.push_back({.citations = {begin, out_.citations.end()}});
    first_ = at_;
    hand_ = {};
    lines_ = decltype(lines_){{0, start_}};
    source_columns_ = ~0U;
  }

  bool accept(std::string_view next, std::string_view from) {
    part().entries.push_back({at_, next, from, step_between(from, next, rules_).value_or(Step{})});
    derived_[hand_ = next] = at_;
    // Without labels, the words count from 1.
    const int count = static_cast<int>(part().entries.size());
    word().label < 0 ? lines_.emplace(count, next) : lines_.insert_or_assign(word().label, next);
    return true;
  }

  std::string misstep(std::string_view from) const {
    return explain_misstep(from, word().word, rules_);
  }
  void note(const char* what) {
    part().notes.push_back({word().text, {quote(word().word) + what}});
  }
  void doubt() { note(" was read as a mention of an earlier word; as a step, it would be wrong"); }
  void fail(std::string_view text, std::string why, bool unclear = false) {
    part().fault = {text, {std::move(why)}};
    part().unclear = unclear;
  }
  void refuse(std::string_view text, std::string why) { fail(text, std::move(why), true); }
  bool blame(std::string_view text, const std::string& why) {
    fail(text, cat("step ", part().entries.size(), ": ", why));
    return true;
  }

  const Outline& out_;
  std::string_view start_;
  Rules rules_;
  std::unordered_map<std::string_view, int> last_seen_, derived_;  // By word, a mention.
  int at_ = 0, first_ = 0;  // The mention being read, and the first of its part.
  std::string_view hand_;   // What the next step should follow from.
  std::vector<Waiting> waiting_;
  std::unordered_map<int, std::string_view> lines_;  // By label.
  unsigned source_columns_ = 0;
};

}  // namespace

std::vector<Account> follow(const Outline& outline, std::string_view start, Rules rules) {
  return std::move(Follower(outline, start, rules).accounts);
}

}  // namespace mu
