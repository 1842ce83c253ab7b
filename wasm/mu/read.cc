#include "mu/read.h"

#include "text/scanner.h"

namespace mu {

using text::cat;
using text::quote;
using text::Result;
using text::Scanner;
using text::Token;

namespace {

Result<Letters> read_letters(std::string_view source, std::string_view token) {
  const Letters letters{token, tally(token)};
  if (letters.tally.letters() == std::ssize(token)) return letters;
  return std::unexpected(misspelling(source, token));
}

}  // namespace

Word upper(std::string letters) {
  for (char& letter : letters) letter &= ~0x20;
  return letters;
}

text::Diagnostic misspelling(std::string_view source, std::string_view piece) {
  const std::string_view stray =
      text::first_character(piece.substr(piece.find_first_not_of("MIUmiu")));
  return text::locate(source, stray,
                      cat(quote(stray), " is not a letter of this puzzle; use M, I and U"));
}

Word Letters::word() const { return upper(Word(text)); }

Result<Letters> read_word(std::string_view source) {
  // The usual case, in one pass: letters, and perhaps a line ending.
  const std::string_view bare = source.substr(0, source.find_last_not_of(" \r\n") + 1);
  if (const Tally all = tally(bare); !bare.empty() && all.letters() == std::ssize(bare)) {
    return Letters{bare, all};
  }
  if (auto utf8 = text::check_encoding(source); !utf8) return std::unexpected(utf8.error());
  Scanner scanner(source);
  if (!scanner.peek()) {
    return scanner.refuse(source.substr(0, 0), "there is no word here; try MIU");
  }
  auto letters = read_letters(source, scanner.take().text);
  if (letters && scanner.peek()) {
    return scanner.refuse(
        scanner.peek().text,
        "a second word starts here; give one, with no spaces or line breaks in it");
  }
  return letters;
}

Result<std::vector<text::Diagnostic>> read_words(std::string_view source,
                                                 const std::function<void(const Letters&)>& take) {
  if (auto utf8 = text::check_encoding(source); !utf8) return std::unexpected(utf8.error());
  Scanner scanner(source);
  if (!scanner.peek()) {
    return scanner.refuse(source.substr(0, 0),
                          "there are no words here; give a count, and then one word a line");
  }

  // Lines that begin with neither a number nor a word are a title, if a count follows them.
  Scanner titled = scanner;
  for (std::string_view first = titled.peek().text;
       !first.empty() && !text::number(first) && tally(first).letters() < std::ssize(first);
       first = titled.peek().text) {
    titled.note(titled.take_line(), "a title was skipped");
  }
  if (text::number(titled.peek().text)) scanner = titled;

  const Token head = scanner.peek();
  const std::optional<int> count = text::number(head.text);
  if (count == text::kHuge) {
    return scanner.refuse(head.text, cat("the number ", quote(head.text), " is too large"));
  }
  if (count) {
    scanner.take();
  } else {
    scanner.note(head.text, "the count is missing, so the words were counted");
  }

  int words = 0;
  for (; scanner.peek(); ++words) {
    const auto letters = read_letters(source, scanner.take().text);
    if (!letters) return std::unexpected(letters.error());
    take(*letters);
  }
  if (count && *count != words) {
    return scanner.refuse(head.text, cat("the count says ", text::counted(*count, "word"),
                                         ", but the list has ", words));
  }
  return scanner.notes();
}

}  // namespace mu
