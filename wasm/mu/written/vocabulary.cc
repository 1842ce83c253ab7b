#include "mu/written/vocabulary.h"

#include <array>

#include "mu/written/spelling.h"

namespace mu {
namespace {

std::optional<int> place_in(std::string_view word, std::array<std::string_view, 4> lists) {
  for (int place = 1; const std::string_view list : lists) {
    if (listed(word, list)) return place;
    ++place;
  }
  return std::nullopt;
}

}  // namespace

int rules_of_verb(std::string_view word) {
  if (listed(word, " doubl* duplicat* ")) return bit(Rule::kDouble);
  if (listed(word, " replac* ")) return bit(Rule::kReplace);
  if (listed(word, " delet* ")) return bit(Rule::kDelete);
  if (listed(word, " append* ")) return bit(Rule::kAppend);
  constexpr std::string_view kVague =
      " add adds added adding remov* drop* eras* cancel* eliminat* chang* turn* swap* convert*"
      " substitut* cop* repeat* ";
  return listed(word, kVague) ? kAnyRule : 0;
}

int rules_of_schema(std::string_view word) {
  std::string shape(word.substr(0, 8));
  for (char& letter : shape) letter = std::string_view("wxyz").contains(letter) ? 'x' : letter;
  if (shape == "Mxx" || (shape == "Mx" && word != "My")) return kAnyRule & ~bit(Rule::kReplace);
  if (shape.starts_with('M')) shape.erase(0, 1);
  if (shape == "xI" || shape == "xIU") return bit(Rule::kAppend);
  if (shape == "xIIIx" || shape == "xUx") return bit(Rule::kReplace);
  return shape == "xUUx" ? bit(Rule::kDelete) : 0;
}

std::optional<int> roman(const Piece& piece) {
  if (piece.kind != Kind::kLetters || piece.letters.size() > 7) return std::nullopt;
  constexpr auto kUnits =
      std::to_array<std::string_view>({"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"});
  const Word written = upper(piece.letters);
  int tens = 0;
  while (tens < 3 && written[tens] == 'X') ++tens;
  for (int units = 0; units < 10; ++units) {
    if (std::string_view(written).substr(tens) == kUnits[units]) return 10 * tens + units;
  }
  return std::nullopt;
}

std::optional<int> numeral(const Piece& piece) {
  if (piece.kind == Kind::kNumber) return piece.number;
  if (const auto value = roman(piece)) return value;
  return place_in(piece.letters, {" one ", " two ", " three ", " four "});
}

std::optional<int> ordinal(std::string_view word) {
  return place_in(word, {" first ", " second ", " third ", " fourth "});
}

}  // namespace mu
