#include "epic/read.h"

#include <algorithm>

#include "text/scanner.h"

namespace epic {
namespace {

using text::cat;
using text::counted;
using text::number;
using text::quote;
using text::Result;
using text::Scanner;
using text::Token;

bool has_digit(std::string_view words) {
  return words.find_first_of("0123456789") != std::string_view::npos;
}

// Whether the line ahead is a count or a row, even a faulty one. Any other line may be a title.
bool holds_data(Scanner line) {
  const std::string_view first = line.take().text;
  const bool then_move = line.line_continues() && read_move(line.peek().text);
  int fields = 0;
  int numbers = 0;
  for (; fields < 3 && line.line_continues(); ++fields) numbers += number(line.take().text) ? 1 : 0;
  if (first.find_first_not_of("0123456789+-.") == std::string_view::npos) {
    return has_digit(first) && (fields == 0 || numbers > 0 || then_move);
  }
  return read_move(first) ? numbers > 0 || fields == 0 : numbers >= 2 && numbers == fields;
}

// Whether `n move r p s` lies ahead on this line, as when a title and a machine share one.
bool machine_follows(const Scanner& scanner) {
  if (!number(scanner.peek().text)) return false;
  Scanner ahead = scanner;
  ahead.take();
  return ahead.line_continues() && read_move(ahead.take().text) && number(ahead.take().text) &&
         number(ahead.take().text) && number(ahead.take().text);
}

class Reader {
 public:
  Reader(std::string_view source, Role role) : source_(source), scanner_(source), role_(role) {}

  Result<Reading> read_all() {
    // With no count to check the rows against, a "title" with digits may be a damaged row.
    if (const std::string_view title = skip_title();
        has_digit(title) && !number(scanner_.peek().text)) {
      return scanner_.refuse(
          title, cat(quote(title),
                     " is neither a count nor a row; if it is a title, put the count below it"));
    }
    if (!scanner_.peek()) {
      return scanner_.refuse(source_.substr(0, 0),
                             "there is no machine here; one looks like \"1\", then \"R 1 1 1\"");
    }
    const Token total = take_total();
    Reading reading;
    std::optional<text::Diagnostic> outside;
    while (scanner_.peek()) {
      const Token first = scanner_.peek();
      auto machine = read_machine();
      if (!machine) return std::unexpected(machine.error());
      if (auto why = outside_contest(states(*machine), role_); why && !outside) {
        outside = text::locate(source_, first.text, *why);
      }
      reading.machines.push_back(std::move(*machine));
    }
    if (total && number(total.text) != std::ssize(reading.machines)) {
      return scanner_.refuse(total.text, cat("this count says ", quote(total.text), " but it has ",
                                             counted(std::ssize(reading.machines), "machine"),
                                             " after it, and no rows of its own"));
    }
    reading.notes = scanner_.notes();
    if (outside) reading.notes.push_back(*outside);
    return reading;
  }

 private:
  // Returns all that was skipped.
  std::string_view skip_title() {
    const Token top = scanner_.peek();
    std::string_view title;
    while (scanner_.peek() && scanner_.peek().starts_line && !holds_data(scanner_)) {
      const Token first = scanner_.take();
      while (scanner_.line_continues() && !machine_follows(scanner_)) scanner_.take();
      scanner_.note(scanner_.since(first), "a title was skipped");
      title = scanner_.since(top);
    }
    return title;
  }

  // Some judges put the number of opponents above the first one's count.
  Token take_total() {
    Scanner ahead = scanner_;
    if (!number(ahead.take().text) || !ahead.peek().starts_line || !number(ahead.take().text)) {
      return {};
    }
    scanner_.note(scanner_.peek().text, "the first number was read as the number of machines");
    return scanner_.take();
  }

  // A title between machines needs a count below it. Other words are a faulty row.
  bool skip_to_next_machine() {
    if (number(scanner_.peek().text)) return true;
    if (read_move(scanner_.peek().text)) return false;
    const Scanner before = scanner_;
    skip_title();
    if (number(scanner_.peek().text)) return true;
    scanner_ = before;
    return false;
  }

  Result<Machine> read_machine() {
    const Token head = scanner_.peek();
    const std::optional<int> count = number(head.text);
    if (count) {
      scanner_.take();
      if (*count == 0) return scanner_.refuse(head.text, "a machine needs at least one state");
      if (auto why = oversize(*count, role_)) {
        return scanner_.refuse(head.text, cat(quote(head.text), " is too large: ", *why));
      }
    } else {
      scanner_.note(head.text, "the count is missing, so the rows were counted");
    }

    Machine machine;
    highest_ = {};
    while (scanner_.peek()) {
      const bool may_end = count ? states(machine) >= *count : !machine.empty();
      if (may_end ? skip_to_next_machine() : number(scanner_.peek().text).has_value()) break;
      if (auto why = oversize(states(machine) + 1, role_)) {
        return scanner_.refuse(scanner_.peek().text, cat("too many rows: ", *why));
      }
      const auto row = read_row();
      if (!row) return std::unexpected(row.error());
      machine.push_back(*row);
    }

    if (const Token after = scanner_.peek(); after && !after.starts_line && !machine.empty()) {
      Scanner ahead = scanner_;
      ahead.take();
      if (!ahead.line_continues() && row_started_line_) {
        return scanner_.refuse(after.text, "this row has more than three targets");
      }
    }
    if (count && *count != states(machine)) {
      return scanner_.refuse(
          head.text, cat("the count says ", counted(*count, "state"), ", but the machine has ",
                         counted(states(machine), "row")));
    }
    if (highest_.value > states(machine)) {
      return scanner_.refuse(highest_.token,
                             cat("target ", highest_.token, " is out of range: the machine has ",
                                 counted(states(machine), "state")));
    }
    return machine;
  }

  Result<Row> read_row() {
    const Token first = scanner_.take();
    const std::optional<Move> move = read_move(first.text);
    if (!move) {
      return scanner_.refuse(first.text, cat(quote(first.text), " is not a move; use R, P or S"));
    }
    if (first.text.size() > 1) {
      scanner_.note(first.text, "moves spelled out were read as R, P and S");
    } else if (first.text[0] != letter(*move)) {
      scanner_.note(first.text, "lower case was read as upper case");
    }
    // A row on a line of its own ends with it. In a run-on paste, lines break anywhere.
    row_started_line_ = first.starts_line && scanner_.line_continues();
    Row row{.move = *move};
    for (const Move seen : kMoves) {
      const Token token = scanner_.peek();
      const std::optional<int> target = number(token.text);
      if (!token || (token.starts_line && row_started_line_) ||
          (!target && read_move(token.text))) {
        return scanner_.refuse(scanner_.since(first),
                               cat("this row is short: it has ", counted(seen, "target"),
                                   " and needs 3, for Rock, Paper and Scissors"));
      }
      if (!target) {
        return scanner_.refuse(token.text, cat(quote(token.text), " is not a state number"));
      }
      if (*target == 0) return scanner_.refuse(token.text, "target 0: states are counted from 1");
      if (*target == text::kHuge) {
        return scanner_.refuse(token.text, cat("the number ", quote(token.text), " is too large"));
      }
      if (*target > highest_.value) highest_ = {*target, token.text};
      row.next[seen] = *target - 1;
      scanner_.take();
    }
    return row;
  }

  std::string_view source_;
  Scanner scanner_;
  Role role_;
  bool row_started_line_ = false;
  struct Target {
    int value = 0;
    std::string_view token;
  } highest_;
};

}  // namespace

Result<Reading> read(std::string_view source, Role role) {
  if (auto utf8 = text::check_encoding(source); !utf8) return std::unexpected(utf8.error());
  return Reader(source, role).read_all();
}

std::optional<Move> read_move(std::string_view word) {
  static constexpr std::array<std::string_view, 3> kNames = {"ROCK", "PAPER", "SCISSORS"};
  for (const Move move : kMoves) {
    if (text::spells(word, word.size() == 1 ? kNames[move].substr(0, 1) : kNames[move])) {
      return move;
    }
  }
  return std::nullopt;
}

std::optional<std::string> oversize(int size, Role role) {
  const bool opponent = role == Role::kOpponent;
  const int limit = opponent ? kMaxOpponentStates : kMaxCounterStates;
  if (size <= limit) return std::nullopt;
  return cat(opponent ? "an opponent" : "a machine", " may have at most ", text::grouped(limit),
             " states");
}

std::optional<std::string> outside_contest(int size, Role role) {
  if (role == Role::kOpponent && size > kContestOpponentStates) {
    return "above 100 states, the contest's bounds and its 50,000-state cap no longer apply";
  }
  if (role == Role::kCounter && size > kContestCounterStates) {
    return "the contest allows a counter at most 50,000 states";
  }
  return std::nullopt;
}

}  // namespace epic
