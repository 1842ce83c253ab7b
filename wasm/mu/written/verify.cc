#include "mu/written/verify.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "mu/written/follow.h"
#include "text/scanner.h"

namespace mu {
namespace {

using text::cat;
using text::grouped;
using text::quote;

constexpr int kMaxNotes = 20;

// A derivation that is told twice counts once, and a heading with no step under it not at all.
void merge_retellings(std::vector<Account>& accounts) {
  std::size_t kept = 0;
  for (Account& account : accounts | std::views::drop(1)) {
    Account& last = accounts[kept];
    const bool retold = !last.fault && account.label.empty() && account.word() == last.word();
    const bool heading = !last.fault && last.entries.size() < 2;
    if (heading) std::swap(last, account);
    if (heading && last.label.empty()) last.label = account.label;
    if (!account.fault && (retold || account.entries.size() < 2)) {
      std::ranges::move(account.notes, std::back_inserter(last.notes));
    } else {
      std::swap(accounts[++kept], account);
    }
  }
  accounts.resize(kept + 1);
}

// A line is a change to the line above it, so a step from an earlier line changes the whole word.
Line line_of(const Entry& entry, std::string_view above) {
  if (above.empty()) return first_line(entry.word);
  if (entry.from == above) return line(above, entry.step);
  return {.rule = entry.step.rule,
          .at = 1,
          .removed = static_cast<int>(above.size()) - 1,
          .inserted = Word(entry.word.substr(1)),
          .before = "M"};
}

// Gives every remark its line and column, in one pass over the source.
void locate_remarks(std::string_view source, std::vector<Account>& accounts) {
  std::vector<Remark*> all;
  for (Account& account : accounts) {
    if (account.fault) all.push_back(&*account.fault);
    for (Remark& note : account.notes) all.push_back(&note);
  }
  std::ranges::sort(all, {}, [](const Remark* remark) { return remark->text.data(); });
  text::Locator locator(source);
  for (Remark* remark : all) remark->said = locator.locate(remark->text, remark->said.message);
}

// Takes its lines from `room`.
Part part_of(const Account& account, std::string_view start, int& room) {
  Part part = {.label = Word(account.label),
               .from = Word(account.entries.empty() ? start : account.entries[0].word),
               .steps = std::max(0, static_cast<int>(account.entries.size()) - 1),
               .word = Word(account.word())};
  for (std::string_view above; const Entry& entry : account.entries) {
    if (room-- > 0) part.lines.push_back(line_of(entry, std::exchange(above, entry.word)));
  }
  if (account.fault) part.fault = account.fault->said;
  part.unclear = account.unclear;
  for (const Remark& note : account.notes | std::views::take(kMaxNotes))
    part.notes.push_back(note.said);
  if (part.lines.size() < account.entries.size()) {
    part.notes.push_back({cat("only the first ", grouped(kMaxListedLines), " lines are listed")});
  }
  return part;
}

}  // namespace

text::Result<Verification> verify(std::string_view source, Rules rules, const Task& task) {
  if (auto utf8 = text::check_encoding(source); !utf8) return std::unexpected(utf8.error());
  const auto pieces = cut(source);
  if (!pieces) return std::unexpected(pieces.error());
  const Outline text = outline(*pieces);
  if (text.mentions.empty())
    return std::unexpected(text::Diagnostic{"there are no words here; try MI -> MII", 1, 1});
  std::vector<Account> accounts = follow(text, task.from, rules);
  for (Account& account : accounts) check_citations(text, rules, account);
  merge_retellings(accounts);
  if (accounts.size() > kMaxParts)
    return text::refuse(cat("this text has more than ", grouped(kMaxParts), " derivations"));
  locate_remarks(source, accounts);

  Verification result = {.missing = task.to};
  for (int room = kMaxListedLines; const Account& account : accounts) {
    Part& part = result.parts.emplace_back(part_of(account, task.from, room));
    if (part.label.empty()) part.label = cat(result.parts.size());
    if (!part.fault) std::erase(result.missing, part.word);
  }
  // In a sheet, a part may answer something else, so there the word is only missing.
  if (Part& part = result.parts[0];
      accounts.size() == 1 && task.to.size() == 1 && !part.fault && !result.missing.empty()) {
    part.ends_elsewhere = true;
    part.fault = text::locate(source, text.mentions[accounts[0].entries.back().mention].text,
                              cat("every step is right, but it ends at ", quote(part.word),
                                  ", not at ", quote(task.to[0]), "."));
  }
  text::Locator locator(source);
  for (const Mention& mention : text.mentions | std::views::take(kMaxListedLines)) {
    result.written.push_back(locator.locate(mention.text));
  }
  return result;
}

}  // namespace mu
