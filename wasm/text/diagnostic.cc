#include "text/diagnostic.h"

#include <algorithm>

namespace text {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

int utf16_length(std::string_view utf8) {
  int units = 0;
  for (const char byte : utf8) {
    if (!continues_character(byte)) units += static_cast<unsigned char>(byte) >= 0xF0 ? 2 : 1;
  }
  return units;
}

}  // namespace

Diagnostic locate(std::string_view source, std::string_view token, std::string message) {
  const std::string_view before = source.substr(0, token.data() - source.data());
  int line = 1;
  std::size_t line_start = before.starts_with("\uFEFF") ? 3 : 0;
  for (std::size_t at = 0; at < before.size(); ++at) {
    if (before[at] != '\n' && before[at] != '\r') continue;
    if (!before.substr(at).starts_with("\r\n")) ++line;
    line_start = at + 1;
  }
  return {std::move(message), line, 1 + utf16_length(before.substr(line_start)),
          utf16_length(token)};
}

std::string_view first_character(std::string_view rest) {
  std::size_t size = 1;
  while (size < std::min<std::size_t>(rest.size(), 4) && continues_character(rest[size])) ++size;
  return rest.substr(0, size);
}

std::string quote(std::string_view words) {
  constexpr int kShown = 40;
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string quoted = "\"";
  for (int shown = 0; shown < kShown && !words.empty(); ++shown) {
    const std::string_view character = first_character(words);
    const auto code = static_cast<unsigned char>(character.back());
    const bool control =
        character.size() == 1 ? code < 0x20 || code == 0x7F : character[0] == '\xC2' && code < 0xA0;
    quoted += control ? cat("\\x", kHex.substr(code / 16, 1), kHex.substr(code % 16, 1))
                      : std::string(character);
    words.remove_prefix(character.size());
  }
  return quoted + (words.empty() ? "\"" : "…\"");
}

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

}  // namespace text
