#include "mu/written/spelling.h"

#include <algorithm>
#include <vector>

#include "mu/tally.h"

namespace mu {
namespace {

// Short words of English, and Roman numbers, that are close to M, I and U.
constexpr std::string_view kLookalikes =
    " is in it if my me am us up hi ai id pm iv vi ix vii viii"
    " xi xii xiii sum aim minimum maximum medium ";

bool goes_on_a_word(const Piece& piece) { return all_miu(piece) && tally(piece.letters).m == 0; }

}  // namespace

bool all_miu(const Piece& piece) {
  return piece.kind == Kind::kLetters &&
         tally(piece.letters).letters() == std::ssize(piece.letters);
}

bool misspelt(const Piece& piece, bool lower) {
  const std::string_view run = piece.letters;
  if (run.size() < 2 || listed(run, kLookalikes)) return false;
  const auto good = static_cast<std::size_t>(tally(run).letters());
  const auto capitals = static_cast<std::size_t>(
      std::ranges::count_if(run, [](char c) { return c == 'M' || c == 'I' || c == 'U'; }));
  if (run[0] == 'M' && run.find_first_not_of("MIUl") == std::string_view::npos) return true;
  if (std::ranges::none_of(run, [](char c) { return c >= 'a'; })) {
    return run.starts_with("MI") || run.starts_with("MU") || good + 1 == run.size() ||
           2 * good > run.size();
  }
  if (run.contains("MI") || run.contains("MU") || (capitals > 1 && good + 1 == run.size())) {
    return true;
  }
  return lower && good + 1 == run.size() && (run.size() > 3 || listed(run, " mi* mu* "));
}

text::Result<Spelled> take_word(std::string_view source, const Piece& first, Pieces& rest,
                                std::size_t& room) {
  Word word = upper(first.letters);
  const char* end = first.end();
  std::size_t size = word.size();  // As of `rest` and `end`, where no bracket is open.

  // A lone M may have its letters spaced out after it.
  const bool spaced = word.size() == 1;
  std::vector<std::size_t> groups;  // Where each open bracket or brace began.
  int brackets = 0;
  std::size_t base = word.size() - 1;  // Where what a power would repeat begins.
  bool grew = false;
  int spaces = 0;
  for (Pieces ahead = rest;;) {
    const Piece piece = ahead.take();
    const bool closes = piece.kind == Kind::kClose || piece.text == "}";
    if (goes_on_a_word(piece) && (spaces == 0 || brackets == 0)) {
      word += upper(piece.letters);
      base = word.size() - 1;
      spaces = 0;
      grew = true;
    } else if (piece.kind == Kind::kPower && spaces == 0) {
      const std::size_t repeated = word.size() - base;
      const auto refuse = [&](std::string why) {
        return std::unexpected(text::locate(source, piece.text, std::move(why)));
      };
      if (piece.number < 1 || base == 0 || repeated == 0) {
        return refuse("a power must be a number from 1 up, after I or U, as in MI^4 or M(IU)^2");
      }
      // In brackets that never close, the letters are thrown away; they count all the same.
      const std::uint64_t added = std::uint64_t{repeated} * (piece.number - 1);
      if (added > room) {
        return refuse("with this power written out, the text would be too long to check");
      }
      room -= added;
      for (int time = 1; time < piece.number; ++time) word.append(word, base, repeated);
      base = word.size();
      grew = true;
    } else if (piece.kind == Kind::kOpen || piece.text == "{") {
      groups.push_back(word.size());
      brackets += piece.kind == Kind::kOpen ? 1 : 0;
    } else if (closes && !groups.empty()) {
      base = groups.back();
      groups.pop_back();
      brackets -= piece.kind == Kind::kClose && brackets > 0 ? 1 : 0;
    } else if (piece.kind == Kind::kNumber && piece.text.data() == end && piece.text[0] >= '0' &&
               piece.text[0] <= '9') {
      return std::unexpected(misspelling(source, piece.text));
    } else if (piece.kind == Kind::kSpace ? !spaced || ++spaces > 1 : piece.kind != Kind::kDress) {
      break;
    }
    if (grew && brackets == 0) {
      rest = ahead;
      end = piece.end();
      size = word.size();
      grew = false;
    }
  }
  word.resize(size);
  return Spelled{std::move(word), {first.begin(), end}};
}

}  // namespace mu
