// Cuts written text into runs of letters, numbers and marks. Linear time.
//
// There is no list of arrows. The marks that are known only dress a word up or end a clause, and
// any other symbol, in any alphabet or as a LaTeX command, is taken to lead on to what follows it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mu {

enum class Kind : std::uint8_t {
  kEnd,
  kLetters,
  kNumber,  // Subscripts too.
  kPower,   // ^2, ^{16} or ². Its number is -1 if it is not a plain one.
  kSpace,
  kDress,  // Emphasis, quotes, braces, and the LaTeX and HTML that only choose a font.
  kOpen,
  kClose,
  kDash,   // Or a bullet.
  kPause,  // A comma, colon, semicolon, emoji, or the edge of a table's cell.
  kStop,
  kNewLine,
  kLink,
};

struct Piece {
  Kind kind = Kind::kEnd;
  std::string_view text;
  std::string letters;  // In ASCII where they look like it, as 𝑀 does. Any other letter is '?'.
  int number = 0;

  [[nodiscard]] const char* begin() const { return end() - text.size(); }
  [[nodiscard]] const char* end() const { return text.data() + text.size(); }
};

// Copy it to look ahead.
class Pieces {
 public:
  explicit Pieces(std::string_view source) : rest_(source) {}

  Piece take();
  [[nodiscard]] Piece peek() const { return Pieces(*this).take(); }

  // Passes over spaces and dress first.
  Piece take_solid();
  [[nodiscard]] Piece peek_solid() const { return Pieces(*this).take_solid(); }

 private:
  Kind take_command();
  bool take_tag(Piece& piece);
  int take_digits(bool raised);

  std::string_view rest_;
};

// Whether `word`, in any case, is among the lower-case words of `list`, which has a space around
// each. A word there that ends in * stands for all that begin with it.
bool listed(std::string_view word, std::string_view list);

}  // namespace mu
