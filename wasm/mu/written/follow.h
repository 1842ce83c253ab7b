// Follows the words of a text in order, and then the rules that it cites. verify.h has the idea.
#pragma once

#include <optional>
#include <ranges>
#include <vector>

#include "mu/written/outline.h"

namespace mu {

struct Remark {
  std::string_view text;  // What it is about.
  text::Diagnostic said;
};

// A good step, or the start.
struct Entry {
  int mention;
  std::string_view word;
  std::string_view from;
  Step step = {};
};

// One derivation, as far as it is right.
struct Account {
  std::string_view label;
  std::ranges::subrange<std::deque<Citation>::const_iterator> citations;
  std::vector<Entry> entries;
  std::optional<Remark> fault;
  bool unclear = false;  // The fault is one of writing: no step is blamed.
  std::vector<Remark> notes;

  std::string_view word() const { return entries.empty() ? "" : entries.back().word; }
};

// At least one.
std::vector<Account> follow(const Outline& outline, std::string_view start, Rules rules);

// A citation that is plainly about one step, and wrong, becomes the account's fault. One that may
// be about something else becomes a note.
void check_citations(const Outline& outline, Rules rules, Account& account);

}  // namespace mu
