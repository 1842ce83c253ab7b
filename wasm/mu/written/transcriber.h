// The inside of transcribe(): one pass over the pieces, which asks of each run of letters or digits
// whether it labels a line, cites something, is prose, or is a word. The answer depends on a few
// pieces ahead, and on three short memories of what came before: Gap, Note and Line.
//
//   3.     MIIII   (double    line 2)
//   label  word     citation  citation
#pragma once

#include "mu/written/pieces.h"
#include "mu/written/spelling.h"
#include "mu/written/transcript.h"

namespace mu {

inline bool is_dash(const Piece& piece) { return piece.kind == Kind::kDash; }
inline bool joins(const Piece& piece) { return piece.kind == Kind::kLink || is_dash(piece); }
inline bool starts_with_m(const Piece& piece) { return listed(piece.letters.substr(0, 1), " m "); }

// What lies between two cells of a table, or between a word and a remark on it.
inline bool parts_columns(const Piece& piece) {
  return piece.kind == Kind::kPause || piece.kind == Kind::kOpen || piece.kind == Kind::kClose ||
         piece.kind == Kind::kStop || is_dash(piece);
}

class Transcriber {
 public:
  explicit Transcriber(std::string_view source) : source_(source), rest_(source) {}

  text::Result<Transcript> run();

 private:
  using Of = Citation::Of;

  // Since the last letters or number.
  struct Gap {
    std::string before;  // What that was, if it was prose.
    std::string before_that;
    std::string_view backward;  // An arrow that points to the left.
    bool linked = false;
    bool touching = false;  // A link or dash, with no space after it.
    bool parted = false;    // By a pause, a stop or a closing bracket.
    bool opened = false;
  };
  // Since the last word, or the start of the sentence.
  struct Note {
    bool cites = false;
    bool has_verb = false;
    bool applies = false;
    bool linked = false;
    int items = 0;
    int letters = 0;              // Citations of that kind.
    Citation* replace = nullptr;  // The verb, which "replace UU by nothing" takes back.
  };
  struct Line {
    bool begun = false;
    int words = 0;
    int brackets = 0;
  };

  // transcript.cc: the marks between letters, and what they keep track of.
  void read_mark(const Piece& piece);
  void end_sentence();
  [[nodiscard]] bool refers() const;
  bool cite(Of of, int value, std::string_view text);
  bool cite_name(int rules, std::string_view text);

  // transcript_numbers.cc. A read_ function that returns true has taken the piece.
  bool read_label(const Piece& piece);
  bool read_citation(const Piece& piece);
  bool read_rule_list(const Piece& piece);
  bool read_numbered(const Piece& piece);
  [[nodiscard]] bool stands_for_a_line() const;
  [[nodiscard]] bool stands_for_a_rule(const Piece& piece) const;
  [[nodiscard]] bool in_column() const;
  [[nodiscard]] bool ends_line() const;
  static bool ends_line(Pieces ahead);
  [[nodiscard]] bool numbers_a_line() const;

  // transcript_letters.cc.
  text::Result<void> read_letters(const Piece& piece);
  void read_prose(const Piece& piece);
  bool read_name(const Piece& piece);
  text::Result<void> read_word(const Piece& piece);
  [[nodiscard]] bool is_english(const Piece& piece) const;
  [[nodiscard]] bool is_pronoun(const Piece& piece) const;
  [[nodiscard]] bool names_a_pair(const Piece& piece) const;
  static Piece take_other_side(const Piece& piece, Pieces& ahead);

  std::string_view source_;
  Pieces rest_;
  Transcript transcript_;
  std::size_t room_ = kMaxLettersByPower;
  bool lower_ = false;        // The first word was in lower case.
  bool rule_column_ = false;  // A heading said "rule".
  int label_ = -1;            // For the next word.
  int last_label_ = 0;
  bool labelled_ = false;
  std::string_view lone_roman_;  // A rule's number that only a space parts from a word.
  Place place_;
  int prose_ = 0;     // Words of it in this sentence.
  std::string said_;  // The piece in hand, if it is prose.
  Gap gap_;
  Note note_;
  Line line_;
};

}  // namespace mu
