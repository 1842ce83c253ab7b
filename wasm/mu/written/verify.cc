#include "mu/written/verify.h"

#include <ranges>

#include "mu/written/citations.h"
#include "text/scanner.h"

namespace mu {
namespace {

using text::cat;
using text::quote;

// A line is a change to the line above it, so a step from an earlier line changes the whole word.
Line line_of(const Account& account, int index) {
  const auto& [word, from, step] = account.entries[index];
  if (index == 0) return first_line(word);
  if (from == index - 1) return line(account.entries[from].word, step);
  return {.rule = step.rule,
          .at = 1,
          .removed = static_cast<int>(account.entries[index - 1].word.size()) - 1,
          .inserted = Word(word.substr(1)),
          .before = "M"};
}

}  // namespace

text::Result<Verification> verify(std::string_view source, Rules rules, const Task& task) {
  if (auto utf8 = text::check_encoding(source); !utf8) return std::unexpected(utf8.error());
  const auto transcript = transcribe(source);
  if (!transcript) return std::unexpected(transcript.error());
  const auto account = account_for(source, *transcript, task.from, rules);
  if (!account) return std::unexpected(account.error());
  const auto citing = check_citations(source, *transcript, *account, rules);
  if (!citing) return std::unexpected(citing.error());

  Verification result;
  result.fault = citing->fault ? citing->fault : account->fault;
  const int good = citing->fault ? citing->entry : static_cast<int>(account->entries.size());
  for (int index = 0; index < std::min(good, kMaxListedLines); ++index) {
    result.lines.push_back(line_of(*account, index));
  }
  if (good > 0) {
    result.steps = good - 1;
    result.word = account->entries[good - 1].word;
  }
  text::Locator locator(source);
  for (const WrittenWord& word : transcript->words | std::views::take(kMaxListedLines)) {
    result.written.push_back(locator.locate(word.text));
  }

  if (!result.fault && task.to && result.word != *task.to) {
    const int last = account->showings.empty() ? account->start : account->showings.back().written;
    result.ends_elsewhere = true;
    result.fault = text::locate(source, transcript->words[last].text,
                                cat("every step is right, but it ends at ", quote(result.word),
                                    ", not at ", quote(*task.to), "."));
  }
  if (citing->note) result.notes.push_back(*citing->note);
  if (!transcript->unchecked.empty()) {
    result.notes.push_back(text::locate(
        source, transcript->unchecked,
        "this number was not checked; write \"rule 2\" or \"from 2\" to have it checked"));
  }
  if (const auto& list = transcript->rule_list;
      !list.empty() && !account->fault && list.size() + 1 != account->entries.size()) {
    result.notes.push_back(
        text::locate(source, list.front().text,
                     "this list was not checked, as it has not one rule for each step"));
  }
  if (good > kMaxListedLines) {
    result.notes.push_back(
        {.message = cat("only the first ", text::grouped(kMaxListedLines), " lines are listed")});
  }
  return result;
}

}  // namespace mu
