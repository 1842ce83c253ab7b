#include "mu/written/transcript.h"

#include <ranges>
#include <utility>

#include "mu/written/transcriber.h"
#include "mu/written/vocabulary.h"

namespace mu {

using text::Result;

namespace {

bool points_back(const Piece& mark, const Piece& next) {
  if (mark.kind != Kind::kLink) return false;
  if (mark.text == "<") return is_dash(next) || next.text == "=";
  return std::string_view("← ⇐ ⟵ ⟸ ↤ ⬅").contains(mark.text) ||
         listed(mark.text.substr(1), " gets leftarrow longleftarrow xleftarrow ");
}

}  // namespace

Result<Transcript> Transcriber::run() {
  for (Piece piece = rest_.take(); piece.kind != Kind::kEnd; piece = rest_.take()) {
    if (piece.kind != Kind::kLetters && piece.kind != Kind::kNumber) {
      read_mark(piece);
      continue;
    }
    said_.clear();
    if (!read_label(piece) && !read_citation(piece) && piece.kind == Kind::kLetters) {
      if (const Result<void> read = read_letters(piece); !read) {
        return std::unexpected(read.error());
      }
    }
    gap_ = {.before = std::move(said_), .before_that = std::move(gap_.before)};
    line_.begun = true;
  }
  end_sentence();
  if (!lone_roman_.empty() && transcript_.citations.size() == 1) {
    return std::unexpected(text::locate(source_, lone_roman_,
                                        "this could be a rule's number or more of the word; "
                                        "write \"rule\" before it, or close the gap"));
  }
  return std::move(transcript_);
}

void Transcriber::read_mark(const Piece& piece) {
  const Kind kind = piece.kind;
  if (kind == Kind::kDress) return;
  const bool quotes = piece.text == ">" && !line_.begun && !gap_.touching;
  const bool links = (kind == Kind::kLink && !quotes) || kind == Kind::kPower;
  const bool assigns = piece.text == "=" && gap_.before == "x";
  gap_.linked |= links && !assigns;
  gap_.touching = links || kind == Kind::kDash || (gap_.touching && kind == Kind::kOpen);
  if (points_back(piece, rest_.peek())) gap_.backward = piece.text;
  if (piece.text == ">") gap_.backward = {};
  gap_.opened |= kind == Kind::kOpen;
  note_.linked |= links || kind == Kind::kPause;
  if (listed(piece.text.substr(1), " therefore vdash ") || piece.text == "∴" || piece.text == "⊢") {
    prose_ += line_.words == 0 || piece.text == "∴" ? 1 : 0;
  }
  if (!parts_columns(piece) && kind != Kind::kNewLine) return;
  if (kind == Kind::kDash) return;
  ++place_.clause;
  gap_.parted |= kind != Kind::kOpen;
  if (kind == Kind::kOpen) ++line_.brackets;
  if (kind == Kind::kClose && line_.brackets > 0) --line_.brackets;
  // In "Theorem. MUI.", the stop only ends a label.
  if (kind == Kind::kNewLine || (kind == Kind::kStop && !transcript_.words.empty())) end_sentence();
  if (kind == Kind::kNewLine) line_ = {};
}

void Transcriber::end_sentence() {
  const int sentence = place_.sentence++;
  for (WrittenWord& word : std::views::reverse(transcript_.words)) {
    if (word.place.sentence != sentence) break;
    word.amid_prose = prose_ > 0;
  }
  for (Citation& citation : std::views::reverse(transcript_.citations)) {
    if (citation.sentence != sentence) break;
    citation.chatty = prose_ >= 3;
  }
  prose_ = 0;
  note_ = {};
  gap_.before.clear();
}

// The prose just before this points back to where a step comes from.
bool Transcriber::refers() const {
  if (gap_.linked) return false;
  return listed(gap_.before, " from of ") || (note_.cites && listed(gap_.before, " on ")) ||
         (note_.applies && listed(gap_.before, " to ")) ||
         (listed(gap_.before_that, " by ") && rules_of_verb(gap_.before) != 0);
}

bool Transcriber::cite(Of of, int value, std::string_view text) {
  transcript_.citations.push_back({.of = of,
                                   .value = value,
                                   .text = text,
                                   .sentence = place_.sentence,
                                   .words_before = static_cast<int>(transcript_.words.size()),
                                   .linked = note_.linked || gap_.touching});
  note_.cites |= of != Of::kLine;
  ++note_.items;
  return true;
}

bool Transcriber::cite_name(int rules, std::string_view text) {
  if (note_.replace != nullptr) note_.replace->value = kAnyRule;
  return cite(Of::kName, rules, text);
}

Result<Transcript> transcribe(std::string_view source) { return Transcriber(source).run(); }

}  // namespace mu
