#include "epic/read/written_row.h"

#include <algorithm>
#include <span>
#include <vector>

#include "epic/read/read.h"

namespace epic {
namespace {

using text::cat;
using text::counted;
using text::number;
using text::quote;
using text::Token;

constexpr const char* kMoveLast = "this row's move must come first, before its three targets";

std::unexpected<Fault> fault(std::string_view where, std::string message) {
  return std::unexpected(Fault{where, std::move(message)});
}

std::unexpected<Fault> too_short(const WrittenRow& row) {
  return fault(row.whole, cat("this row is short: it has ", counted(row.size, "target"),
                              " and needs 3, for Rock, Paper and Scissors"));
}

// `first` stands where the move should, and `rest` is what follows it.
std::unexpected<Fault> no_move(const Token& first, Fields rest) {
  if (!number(first.text)) {
    const bool move_follows = rest.line_continues() && read_move(rest.peek().text);
    return fault(first.text, cat(quote(first.text),
                                 move_follows ? " stands before the move, where only a number may"
                                              : " is not a move; use R, P or S"));
  }
  int numbers = 1;
  for (; rest.line_continues() && number(rest.peek().text); ++numbers) rest.take();
  if (rest.line_continues() && read_move(rest.peek().text)) {
    return fault(rest.peek().text, kMoveLast);
  }
  if (numbers == 1) return std::unexpected(stray_number(first.text));
  if (numbers == 4) {
    return fault(first.text, cat("this row has no move: ", quote(first.text), " is not R, P or S"));
  }
  return fault(rest.since(first), "this row has no move; put R, P or S before its three targets");
}

bool is_joined(const WrittenRow& row, std::string_view field) {
  return row.move.data() + row.move.size() == field.data();
}

// Adds to `readings` each way to finish `targets` from `digits`, in which a space is a sure cut.
void cut(std::string_view digits, int size, std::vector<State>& targets,
         std::vector<std::array<State, 3>>& readings) {
  if (digits.starts_with(' ')) digits.remove_prefix(1);
  if (targets.size() == 3) {
    if (digits.empty()) readings.push_back({targets[0], targets[1], targets[2]});
    return;
  }
  for (std::size_t length = 1; length <= digits.size(); ++length) {
    const int target = number(digits.substr(0, length)).value_or(0);
    if (target == 0 || target > size) return;
    targets.push_back(target - 1);
    cut(digits.substr(length), size, targets, readings);
    targets.pop_back();
  }
}

}  // namespace

Fault stray_number(std::string_view number) {
  return {number, cat("this row has no move, only the number ", quote(number),
                      "; delete it, or write R, P or S and three targets")};
}

bool row_number_ahead(const Fields& fields, bool numbered) {
  if (!fields.loose() || !row_number(fields.peek().text)) return false;
  Fields ahead = fields;
  const Token first = ahead.take();
  if (!number(first.text)) return true;
  if (!ahead.line_continues()) return false;
  return (numbered && first.starts_line) || !row_number(ahead.peek().text);
}

std::expected<WrittenRow, Fault> take_row(Fields& fields, bool numbered) {
  const Token first = fields.peek();
  WrittenRow row;
  if (row_number_ahead(fields, numbered)) {
    row.number = fields.take().text;
    if (!fields.line_continues()) return fault(row.number, "this row has only its number");
  }
  const Token move = fields.take();
  if (!read_move(move.text)) return no_move(move, fields);
  row.move = move.text;
  row.own_line = first.starts_line && (fields.line_continues() || !row.number.empty());

  const bool ends_with_line = row.own_line || is_joined(row, fields.peek().text);
  std::size_t digits = 0;
  while (row.size < 3 && fields.peek() && (fields.line_continues() || !ends_with_line)) {
    const std::string_view target = fields.peek().text;
    if (!number(target)) {
      const bool next_row = read_move(target) || (!row.own_line && row_number_ahead(fields));
      if (next_row && (!row.own_line || digits >= 3)) break;
      return fault(target, cat(quote(target), " is not a state number"));
    }
    row.targets[row.size++] = fields.take().text;
    digits += target.size();
  }
  row.whole = fields.since(first);
  // "221P" is a squeezed row, not row 221.
  if (row.size == 0 && !numbered && row.number.size() >= 3 && number(row.number)) {
    return fault(row.move, kMoveLast);
  }
  if (row.size < 3 && (digits < 3 || !fields.loose())) return too_short(row);
  return row;
}

std::expected<std::array<State, 3>, Fault> unsqueeze(const WrittenRow& row, int size) {
  const auto written = std::span(row.targets).first(row.size);
  const auto is_state = [&](std::string_view target) { return number(target) <= size; };
  const bool one_word = row.size == 1 && is_joined(row, written[0]);
  if (!one_word && std::ranges::all_of(written, is_state)) return too_short(row);

  std::vector<State> targets;
  std::vector<std::array<State, 3>> readings;
  cut(cat(row.targets[0], " ", row.targets[1]), size, targets, readings);
  if (readings.size() == 1) return readings[0];
  if (readings.empty()) {
    return fault(row.whole, cat("this row has ", counted(row.size, "number"),
                                ", which cannot be split into 3 targets from 1 to ", size));
  }
  const auto spell = [](const auto& next) {
    return cat(next[0] + 1, " ", next[1] + 1, " ", next[2] + 1);
  };
  return fault(row.whole, cat("this row's targets could be ", spell(readings[0]), " or ",
                              spell(readings[1]), "; put spaces between them"));
}

void Numbering::add(const WrittenRow& row) {
  if (row.number.empty()) {
    if (bare_++ == 0) first_bare_ = row.whole;
    return;
  }
  if (numbered_++ == 0) first_number_ = row.number;
  if (const int place = numbered_ + bare_; row_number(row.number) != place && !out_of_order_) {
    out_of_order_ = {row.number, cat("this is row ", place, ", but it is numbered ",
                                     quote(row.number), "; rows are numbered in order, from 1")};
  }
}

std::optional<Fault> Numbering::fault() const {
  if (numbered_ == 0 || bare_ == 0) return out_of_order_;
  if (bare_ < numbered_) return Fault{first_bare_, "this row has no number, but others have"};
  return Fault{first_number_, "this row has a number before its move, but others have none"};
}

}  // namespace epic
