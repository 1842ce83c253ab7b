#include "epic/read/read.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "epic/read/written_row.h"

namespace epic {
namespace {

using text::cat;
using text::counted;
using text::number;
using text::quote;
using text::Result;
using text::Token;

bool has_digit(std::string_view words) {
  return words.find_first_of("0123456789") != std::string_view::npos;
}

// Whether the line ahead is a count or a row, even a faulty one. Any other line may be a title.
bool holds_data(Fields line) {
  std::string_view first = line.take().text;
  if (line.loose() && row_number(first) && line.line_continues()) first = "1";
  const bool then_move = line.line_continues() && read_move(line.peek().text);
  int fields = 0;
  int numbers = 0;
  for (; fields < 3 && line.line_continues(); ++fields) numbers += number(line.take().text) ? 1 : 0;
  if (first.find_first_not_of("0123456789+-.") == std::string_view::npos) {
    return has_digit(first) && (fields == 0 || numbers > 0 || then_move);
  }
  if (read_move(first)) return numbers > 0 || fields == 0;
  return numbers >= 2 && (numbers == fields || then_move);
}

// Whether a count and a whole row lie ahead on this line, as when a title and a machine share one.
bool machine_follows(const Fields& fields) {
  if (!number(fields.peek().text)) return false;
  Fields ahead = fields;
  ahead.take();
  return ahead.line_continues() && take_row(ahead);
}

// Whether the number ahead could be a count: it ends its line, or a row follows it there.
bool count_ahead(const Fields& fields) {
  if (!number(fields.peek().text)) return false;
  Fields ahead = fields;
  ahead.take();
  return !ahead.line_continues() || read_move(ahead.peek().text) || take_row(ahead);
}

// Whether the line ahead is one numbered row, rather than a count and several rows.
bool numbered_line(const Fields& fields) {
  if (!row_number_ahead(fields)) return false;
  Fields ahead = fields;
  return !take_row(ahead) || !ahead.line_continues() || !read_move(ahead.peek().text);
}

// Whether targets may follow the move just taken. A run-on paste can break the line before them.
bool row_goes_on(const Fields& fields) {
  return fields.line_continues() || (number(fields.peek().text) && !row_number_ahead(fields));
}

// Takes the rows ahead and counts them, if all are sound.
std::optional<int> take_rows(Fields& fields) {
  int rows = 0;
  for (; read_move(fields.peek().text) || row_number_ahead(fields); ++rows) {
    if (!take_row(fields)) return std::nullopt;
  }
  return rows;
}

// Whether all that is left is this many sound rows, none of them numbered.
bool ends_after_bare_rows(Fields fields, int rows) {
  while (read_move(fields.peek().text) && take_row(fields)) --rows;
  return rows == 0 && !fields.peek();
}

// Whether the number ahead is alone on its line, and followed by fewer rows than it says.
bool overcounts(Fields fields) {
  const std::optional<int> count = number(fields.take().text);
  if (fields.line_continues()) return false;
  const std::optional<int> rows = take_rows(fields);
  return rows && rows < count;
}

class Reader {
 public:
  Reader(std::string_view source, Role role, Spelling spelling)
      : source_(source), fields_(source, spelling), role_(role) {}

  // How well the spelling fits: the rows read before any had to be pieced together from two lines.
  [[nodiscard]] std::size_t fit() const {
    return std::min(reading_.row_offsets.size(), first_broken_row_);
  }

  Result<Reading> read_all() {
    // With no count to check the rows against, a "title" with digits may be a damaged row.
    if (const std::string_view title = skip_title();
        !title.empty() && !number(fields_.peek().text)) {
      return refuse(title,
                    cat(quote(title),
                        " is neither a count nor a row; if it is a title, put the count below it"));
    }
    if (!fields_.peek()) {
      return refuse(source_.substr(0, 0),
                    "there is no machine here; one looks like \"1\", then \"R 1 1 1\"");
    }
    const Token total = take_total();
    std::optional<text::Diagnostic> outside;
    while (fields_.peek()) {
      const Token first = fields_.peek();
      auto machine = read_machine();
      if (!machine) return std::unexpected(machine.error());
      if (auto why = outside_contest(states(*machine), role_); why && !outside) {
        outside = text::locate(source_, first.text, *why);
      }
      reading_.machines.push_back(std::move(*machine));
    }
    if (total && number(total.text) != std::ssize(reading_.machines)) {
      return refuse(total.text, cat("this count says ", quote(total.text), " but it has ",
                                    counted(std::ssize(reading_.machines), "machine"),
                                    " after it, and no rows of its own"));
    }
    reading_.notes = fields_.scanner().notes();
    if (outside) reading_.notes.push_back(*outside);
    return std::exchange(reading_, {});
  }

 private:
  // A machine so far, with what can be checked only once its size is known.
  struct Draft {
    std::optional<int> count;
    Machine rows;
    WrittenRow last;
    std::string_view highest;  // Target.
    int highest_value = 0;
    std::vector<std::pair<State, WrittenRow>> squeezed;
    Numbering numbering;
  };

  [[nodiscard]] std::unexpected<text::Diagnostic> refuse(std::string_view where,
                                                         std::string message) const {
    return std::unexpected(text::locate(source_, where, std::move(message)));
  }

  void note(std::string_view where, std::string_view message) {
    fields_.scanner().note(where, message);
  }

  // Returns the first line of it that has a digit, if any does.
  std::string_view skip_title() {
    std::string_view title;
    while (fields_.peek() && fields_.peek().starts_line && !holds_data(fields_)) {
      const Token first = fields_.take();
      while (fields_.line_continues() && !machine_follows(fields_)) fields_.take();
      note(fields_.since(first), "a title was skipped");
      if (title.empty() && has_digit(fields_.since(first))) title = fields_.since(first);
    }
    return title;
  }

  // Some judges put the number of opponents above the first one's count.
  Token take_total() {
    Fields ahead = fields_;
    const std::optional<int> total = number(ahead.take().text);
    if (!total || !ahead.peek().starts_line || !count_ahead(ahead) || numbered_line(ahead)) {
      return {};
    }
    // Or the first is the count after all. The second is then what is left of a row, as in "2",
    // "121", "P 1 1 1", or a stray above rows that are all there.
    const std::optional<int> count = number(ahead.take().text);
    const bool stray = total > 1 && ends_after_bare_rows(ahead, *total);
    const std::optional<int> rows = take_rows(ahead);
    if (rows != count && (stray || (!ahead.peek() && rows == *total - 1))) return {};
    note(fields_.peek().text, "the first number was read as the number of machines");
    return fields_.take();
  }

  // With no count above it, "1 R 2 1 1" is a numbered row if row 2 comes next.
  Token take_count() {
    if (!count_ahead(fields_)) return {};
    if (numbered_line(fields_)) {
      Fields ahead = fields_;
      const int next = number(ahead.peek().text).value_or(0) + 1;
      if (!take_row(ahead) ||
          (row_number_ahead(ahead, true) && number(ahead.peek().text) == next)) {
        return {};
      }
    }
    return fields_.take();
  }

  // Whether the next machine begins here. Skips its title, which needs a count below it.
  bool ends(const Draft& draft) {
    const int size = states(draft.rows);
    const bool numbered = !draft.last.number.empty();
    if (read_move(fields_.peek().text) || (size == 0 && !draft.count)) return false;
    if (size < draft.count.value_or(0)) {
      // A row is due. The count is to blame only if a whole machine follows, and if its lines would
      // not complete this one, with its count taken for a damaged row or a stray.
      if (!count_ahead(fields_) || (fields_.peek().starts_line && numbered_line(fields_))) {
        return false;
      }
      Fields ahead = fields_;
      const std::optional<int> next_count = number(ahead.take().text);
      const int rows = take_rows(ahead).value_or(0);
      return rows > 0 && rows == next_count && size + 1 + rows != draft.count &&
             size + rows != draft.count;
    }
    if (number(fields_.peek().text)) {
      if (numbered && numbered_line(fields_)) return false;
      // Among rows that have no count, a number that counts too many is taken for a stray.
      return count_ahead(fields_) && (draft.count || !overcounts(fields_));
    }
    const Fields before = fields_;
    skip_title();
    if (number(fields_.peek().text)) return true;
    fields_ = before;
    return false;
  }

  Result<Machine> read_machine() {
    const Token head = take_count();
    Draft draft{.count = number(head.text)};
    if (!draft.count) {
      note(fields_.peek().text, "the count is missing, so the rows were counted");
    } else if (draft.count == 0) {
      return refuse(head.text, "a machine needs at least one state");
    } else if (auto why = oversize(*draft.count, role_)) {
      return refuse(head.text, cat(quote(head.text), " is too large: ", *why));
    }
    while (fields_.peek()) {
      if (auto left = check_left_over(draft); !left) return std::unexpected(left.error());
      if (ends(draft)) break;
      if (auto row = add_row(draft); !row) return std::unexpected(row.error());
    }

    const int size = states(draft.rows);
    if (const auto fault = draft.numbering.fault()) return refuse(fault->where, fault->message);
    if (size == 0 && !reading_.machines.empty()) {
      return refuse(head.text, stray_number(head.text).message);
    }
    if (draft.count && draft.count != size) {
      return refuse(head.text, cat("the count says ", counted(*draft.count, "state"),
                                   ", but the machine has ", counted(size, "row")));
    }
    for (const auto& [state, row] : draft.squeezed) {
      const auto next = unsqueeze(row, size);
      if (!next) return refuse(next.error().where, next.error().message);
      draft.rows[state].next = *next;
    }
    if (draft.highest_value > size) {
      const std::string cut_short = !draft.count && fields_.peek()
                                        ? cat(", as the ", quote(fields_.peek().text),
                                              " after it was read as the count of another")
                                        : "";
      return refuse(draft.highest,
                    cat("target ", draft.highest, " is out of range: the machine has ",
                        counted(size, "state"), cut_short));
    }
    return std::move(draft.rows);
  }

  // On its line, a row may be followed only by another row or another machine.
  Result<void> check_left_over(const Draft& draft) {
    const std::string_view next = fields_.peek().text;
    if (draft.rows.empty() || !fields_.line_continues()) return {};
    if (!draft.last.number.empty() && row_number_ahead(fields_)) return {};
    if (!number(next)) {
      Fields row = fields_;
      if (!draft.last.own_line || (read_move(row.take().text) && row_goes_on(row))) return {};
      return refuse(next, cat(quote(next), " is left over after this row's targets"));
    }
    if (ends(draft)) {
      Fields ahead = fields_;
      ahead.take();
      if (ahead.line_continues() || !draft.last.own_line) return {};
    }
    return refuse(next, "this row has more than three targets");
  }

  Result<void> add_row(Draft& draft) {
    const State state = states(draft.rows);
    if (auto why = oversize(state + 1, role_)) {
      return refuse(fields_.peek().text, cat("too many rows: ", *why));
    }
    const auto written = take_row(fields_, !draft.last.number.empty());
    if (!written) return refuse(written.error().where, written.error().message);
    Row row{.move = read_move(written->move).value_or(kRock)};
    if (written->size < 3) {
      draft.squeezed.emplace_back(state, *written);
      note(written->whole, kSqueezed);
    }
    for (int seen = 0; written->size == 3 && seen < 3; ++seen) {
      const std::string_view field = written->targets[seen];
      const int target = number(field).value_or(0);
      if (target == 0) return refuse(field, "target 0: states are counted from 1");
      if (target == text::kHuge) {
        return refuse(field, cat("the number ", quote(field), " is too large"));
      }
      if (target > draft.highest_value) {
        draft.highest_value = target;
        draft.highest = field;
      }
      row.next[seen] = target - 1;
    }
    draft.numbering.add(*written);
    note_liberties(*written, row.move);
    if (!written->own_line && written->whole.find_first_of("\r\n") != std::string_view::npos) {
      first_broken_row_ = fit();
    }
    reading_.row_offsets.push_back(written->whole.data() - source_.data());
    draft.rows.push_back(row);
    draft.last = *written;
    return {};
  }

  void note_liberties(const WrittenRow& row, Move move) {
    if (!row.number.empty()) note(row.number, "the rows' numbers were checked and skipped");
    if (row.move.size() > 1) {
      note(row.move, "moves spelled out were read as R, P and S");
    } else if (row.move[0] != letter(move)) {
      note(row.move, "lower case was read as upper case");
    }
  }

  std::string_view source_;
  Fields fields_;
  Role role_;
  Reading reading_;
  std::size_t first_broken_row_ = SIZE_MAX;
};

struct Attempt {
  Result<Reading> result;
  std::size_t fit;  // If it failed.
};

// "2", "1 R 1 1 1", "1 P 1 1 1" is two machines, so a number before a move is first tried as a
// count. If neither spelling reads, the fault is that of the one that fits better.
Attempt attempt(std::string_view source, Role role, bool slashes) {
  const auto read_as = [&](bool loose) {
    Reader reader(source, role, {.loose = loose, .slashes = slashes});
    return Attempt{reader.read_all(), reader.fit()};
  };
  Attempt plain = read_as(false);
  if (plain.result) return plain;
  Attempt loose = read_as(true);
  return std::move(loose.result || loose.fit >= plain.fit ? loose : plain);
}

}  // namespace

// A title may hold a slash, so slashes are line ends only if the text reads further that way.
Result<Reading> read(std::string_view source, Role role) {
  if (auto utf8 = text::check_encoding(source); !utf8) return std::unexpected(utf8.error());
  Attempt lined = attempt(source, role, false);
  if (lined.result || !source.contains('/')) return std::move(lined.result);
  Attempt slashed = attempt(source, role, true);
  const auto reach = [](const Attempt& failed) {
    return std::tuple(failed.fit, failed.result.error().line, failed.result.error().column);
  };
  return std::move(slashed.result || reach(slashed) > reach(lined) ? slashed : lined).result;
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
