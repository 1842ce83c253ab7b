#include "epic/read/fields.h"

#include <algorithm>

#include "epic/read/read.h"

namespace epic {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kMarks = ":.)";
// Two slashes begin a comment in many languages, so they are not taken for two line ends.
constexpr auto kSlashes = std::to_array<std::string_view>({"//", "/"});

// The number or the word that `rest` begins with. A number keeps its mark, unless it is a fraction.
std::string_view first_field(std::string_view rest) {
  const std::size_t digits = std::min(rest.find_first_not_of(kDigits), rest.size());
  if (digits == 0) return rest.substr(0, rest.find_first_of(kDigits));
  const bool marked = digits < rest.size() && kMarks.contains(rest[digits]) &&
                      !text::number(rest.substr(digits + 1, 1));
  return rest.substr(0, digits + (marked ? 1 : 0));
}

bool is_all_fields(std::string_view token) {
  while (!token.empty()) {
    const std::string_view field = first_field(token);
    if (!row_number(field) && !read_move(field)) return false;
    token.remove_prefix(field.size());
  }
  return true;
}

}  // namespace

Fields::Fields(std::string_view source, Spelling spelling)
    : scanner_(source, std::span(kSlashes).first(spelling.slashes ? 2 : 0)),
      loose_(spelling.loose),
      slashes_(spelling.slashes) {
  start_token();
}

text::Token Fields::take() {
  const text::Token taken = next_;
  last_ = taken.text;
  if (const std::string_view rest(last_.end(), scanner_.peek().text.end()); !rest.empty()) {
    scanner_.note(scanner_.peek().text, kSqueezed);
    next_ = {.text = first_field(rest), .starts_line = false};
  } else {
    scanner_.take();
    if (loose_ && scanner_.line_continues() && scanner_.peek().text == ":") scanner_.take();
    start_token();
  }
  return taken;
}

void Fields::start_token() {
  bool after_slash = false;
  for (; slashes_ && scanner_.peek().text == "/"; after_slash = true) {
    scanner_.note(scanner_.take().text, "slashes were read as line ends");
  }
  next_ = scanner_.peek();
  next_.starts_line |= after_slash;
  if (loose_ && is_all_fields(next_.text)) next_.text = first_field(next_.text);
}

std::optional<int> row_number(std::string_view field) {
  if ((field.starts_with('(') && field.ends_with(')')) ||
      (field.starts_with('[') && field.ends_with(']'))) {
    return text::number(field.substr(1, field.size() - 2));
  }
  if (!field.empty() && kMarks.contains(field.back())) field.remove_suffix(1);
  return text::number(field);
}

}  // namespace epic
