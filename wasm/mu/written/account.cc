#include "mu/written/account.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "mu/checker.h"
#include "mu/written/misstep.h"

namespace mu {
namespace {

using text::cat;
using text::quote;

class Accountant {
 public:
  Accountant(std::string_view source, const Transcript& transcript, std::string_view start,
             Rules rules)
      : source_(source),
        words_(transcript.words),
        citations_(transcript.citations),
        start_(start),
        rules_(rules) {}

  text::Result<Account> run() {
    const auto first = std::ranges::find(words_, start_, &WrittenWord::word);
    account_.start = static_cast<int>(first - words_.begin());
    for (at_ = 0; at_ < std::ssize(words_) && !account_.fault; ++at_) {
      if (account_.entries.size() <= 1 && is_heading()) continue;
      if (at_ == account_.start) {
        accept({start_});
      } else if (account_.entries.empty()) {
        blame(word().text, cat("a derivation starts from ", shown(start_), ", not from ",
                               quote(word().word), "."));
      } else if (!is_mention()) {
        take_step();
      }
    }
    for (const WrittenWord* announced : announced_) {
      if (account_.fault || accepted_.contains(announced->word)) continue;
      return std::unexpected(text::locate(
          source_, announced->text,
          cat("the text names ", quote(announced->word), " here, but no step reaches it")));
    }
    return std::move(account_);
  }

 private:
  [[nodiscard]] const WrittenWord& word() const { return words_[at_]; }

  // A word near this one, if it is in the same sentence.
  [[nodiscard]] const WrittenWord* beside(int offset) const {
    if (at_ + offset < 0 || at_ + offset >= std::ssize(words_)) return nullptr;
    const WrittenWord& other = words_[at_ + offset];
    return other.place.sentence == word().place.sentence ? &other : nullptr;
  }

  [[nodiscard]] bool shares_clause(int offset, int other) const {
    return beside(offset) != nullptr && beside(other) != nullptr &&
           beside(offset)->place.clause == beside(other)->place.clause;
  }

  [[nodiscard]] bool sentence_cites() const {
    return std::ranges::binary_search(citations_, word().place.sentence, {}, &Citation::sentence);
  }

  // Before the first step, prose may name the goal, and the start any number of times.
  bool is_heading() {
    const WrittenWord& here = word();
    if (at_ == account_.start || account_.start == std::ssize(words_)) return false;
    if (here.word == start_) {
      const bool again = words_[at_ - 1].amid_prose || words_[at_ - 1].word != start_;
      if (beside(-1) != nullptr ? !here.marked : !again) return false;
      name_line(0);
      return true;
    }
    if (at_ + 1 == account_.start && beside(1) != nullptr && beside(1)->marked &&
        sentence_cites()) {
      accept({start_});  // "MII from MI, by rule 2": the start is named only as a source.
      return false;
    }
    if (!here.amid_prose) return false;
    if (at_ > account_.start) {
      const bool restarts =
          at_ + 1 < std::ssize(words_) && words_[at_ + 1].word == start_ && !words_[at_ + 1].marked;
      const auto is_here = [&](const WrittenWord& other) { return other.word == here.word; };
      if (beside(1) != nullptr || sentence_cites() || !announced_.empty() ||
          (restarts ? beside(-1) == nullptr
                    : step_between(start_, here.word, rules_).has_value()) ||
          std::none_of(words_.begin() + at_ + 1, words_.end(), is_here)) {
        return false;
      }
    }
    announced_.push_back(&here);
    return true;
  }

  bool is_mention() {
    const WrittenWord& here = word();
    const auto known = accepted_.find(here.word);
    if (known == accepted_.end()) return false;
    const bool is_last = here.word == account_.entries[current_].word;
    const WrittenWord* next = beside(1);
    const bool opens_sentence = beside(-1) == nullptr;

    // "So MUI is a theorem", "Thus MUI comes from MI", "∴ MI ⊢ MUI".
    const bool remark = here.amid_prose && here.label < 0 && !sentence_cites();
    if (is_last && (remark ? opens_sentence || here.subject : here.subject && !here.linked)) {
      if (next != nullptr && next->marked && accepted_.contains(next->word)) ++at_;
      return true;
    }
    if (remark && opens_sentence && here.word == start_ && next != nullptr && current_ > 0 &&
        next->word == account_.entries[current_].word && beside(2) == nullptr) {
      ++at_;
      return true;
    }

    const bool opens_pair = !here.linked && next != nullptr && !next->marked &&
                            (opens_sentence || (!shares_clause(-1, 0) && shares_clause(0, 1)));
    // "M[III]I" shows the last word again, to point at a part of it.
    const auto points = [](const WrittenWord& one) {
      return one.text.find_first_of("([") != std::string_view::npos;
    };
    if (is_last && (here.marked || (points(here) && !points(words_[at_ - 1])))) return true;
    if (!here.marked && (!opens_pair || follows(current_))) return false;
    if (!here.marked && !is_last && !next->linked && !sentence_cites()) return false;
    if (!is_last) current_ = known->second;
    named_ = true;
    if (here.label >= 0 && next != nullptr) carried_label_ = here.label;
    return true;
  }

  [[nodiscard]] std::optional<Step> follows(int entry) const {
    return step_between(account_.entries[entry].word, word().word, rules_);
  }

  // The line that this word's sentence cites for it: one not yet used before it, or else after it.
  const Citation* take_line_cited() {
    const int sentence = word().place.sentence;
    for (; cited_ < citations_.size() && citations_[cited_].words_before <= at_ + 1; ++cited_) {
      const Citation& citation = citations_[cited_];
      if (citation.words_before > at_ && citation.sentence != sentence) break;
      if (citation.of == Citation::Of::kLine) return &citations_[cited_++];
    }
    return nullptr;
  }

  // Whether the next word is named as this one's source: "MIIII from MII", "MIIII (MII doubled)".
  [[nodiscard]] bool source_follows() const {
    const WrittenWord* next = beside(1);
    if (next == nullptr || next->word == word().word || !accepted_.contains(next->word))
      return false;
    if (!shares_clause(0, 1) && shares_clause(1, 2)) return false;
    const bool aside = next->bracketed && !word().bracketed && !next->linked && sentence_cites();
    return (next->marked && !named_) || (aside && follows(accepted_.at(next->word)));
  }

  void take_step() {
    const int number = static_cast<int>(account_.entries.size());
    const bool has_source = source_follows();
    const int before = current_;
    if (has_source && beside(1)->word != account_.entries[current_].word) {
      current_ = accepted_.at(beside(1)->word);
    }
    std::string cited;
    if (const Citation* line = take_line_cited()) {
      const std::optional<int> entry = entry_of_line(line->value);
      if (!entry) {
        return blame(line->text,
                     cat("step ", number, ": no line ", line->value, " comes before it."));
      }
      cited = cat("it cites line ", line->value, ", but ");
      if ((has_source || named_) &&
          account_.entries[*entry].word != account_.entries[current_].word) {
        return blame(line->text, cat("step ", number, ": ", cited, "that line is ",
                                     quote(account_.entries[*entry].word), "."));
      }
      current_ = *entry;
    }
    const std::optional<Step> step = follows(current_);
    if (!step) {
      std::string why = explain_misstep(account_.entries[current_].word, word().word, rules_);
      if (current_ != before && follows(before)) why += " It does follow from the word before it.";
      return blame(word().text, cat("step ", number, ": ", cited, why));
    }
    const int onward = current_ + 1;
    if (onward < number && account_.entries[onward].from == current_ &&
        account_.entries[onward].word == word().word) {
      name_line(current_ = onward);
    } else {
      accept({word().word, current_, *step});
    }
    account_.showings.push_back({at_, current_});
    named_ = false;
    if (has_source) ++at_;
  }

  // Without labels, the words count from 1.
  [[nodiscard]] std::optional<int> entry_of_line(int label) const {
    if (const auto found = lines_.find(label); found != lines_.end()) return found->second;
    if (lines_.empty() && label >= 1 && label <= std::ssize(account_.entries)) return label - 1;
    return std::nullopt;
  }

  void accept(Entry entry) {
    current_ = static_cast<int>(account_.entries.size());
    accepted_[entry.word] = current_;
    account_.entries.push_back(entry);
    if (entry.word == word().word) name_line(current_);
  }

  // In "2. MII → MIIII", line 2 is the word on the right.
  void name_line(int entry) {
    const int label = std::max(word().label, std::exchange(carried_label_, -1));
    if (label >= 0) lines_[label] = entry;
    if (entry == 0 && beside(1) != nullptr && beside(2) == nullptr) carried_label_ = label;
  }

  void blame(std::string_view text, std::string why) {
    account_.fault = text::locate(source_, text, std::move(why));
  }

  static std::string shown(std::string_view word) {
    return word == kAxiom ? std::string(word) : quote(word);
  }

  std::string_view source_;
  const std::deque<WrittenWord>& words_;
  const std::deque<Citation>& citations_;
  std::string_view start_;
  Rules rules_;
  Account account_;
  int at_ = 0;             // The word in hand.
  std::size_t cited_ = 0;  // The citations looked at.
  int current_ = 0;        // The entry that the next step follows from.
  bool named_ = false;     // The text has said so.
  int carried_label_ = -1;
  std::unordered_map<std::string_view, int> accepted_;  // A word's latest entry.
  std::unordered_map<int, int> lines_;                  // A label's entry.
  std::deque<const WrittenWord*> announced_;
};

}  // namespace

text::Result<Account> account_for(std::string_view source, const Transcript& transcript,
                                  std::string_view start, Rules rules) {
  if (transcript.words.empty()) {
    return std::unexpected(
        text::locate(source, source.substr(0, 0), "there are no words here; try MI -> MII"));
  }
  return Accountant(source, transcript, start, rules).run();
}

}  // namespace mu
