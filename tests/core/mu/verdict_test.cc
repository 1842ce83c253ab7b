#include "mu/verdict.h"

#include <gtest/gtest.h>

#include <random>

#include "reference/mu.h"

namespace mu {
namespace {

TEST(Tally, VectorsAgreeWithBytesAtEveryLengthAndAlignment) {
  std::mt19937 random(1);
  std::string bytes(4'200, ' ');
  for (char& byte : bytes) byte = random() % 2 == 0 ? "MIUmiu"[random() % 6] : char(random());
  for (std::size_t offset = 0; offset < 16; ++offset) {
    // Every length up to well past one vector, and on both sides of a lane's overflow at 255 * 16.
    for (std::size_t length = 0; length < 4'150; length += length == 300 ? 3'700 : 1) {
      const std::string_view part = std::string_view(bytes).substr(offset, length);
      ASSERT_EQ(tally(part), tally_portable(part)) << offset << " " << length;
    }
  }
}

TEST(Tally, LanesDoNotOverflow) { EXPECT_EQ(tally(std::string(100'001, 'U')).u, 100'001); }

TEST(Verdict, IsYesForJustTheWordsThatTheRulesGenerate) {
  for (const Rules rules : {Rules::kContest, Rules::kHofstadter}) {
    const auto generated = reference::breadth_first(
        "MI", rules, [](const Word& word, int) { return word.size() <= 17; },
        [](const auto&) { return false; });
    for (const auto& [word, steps] : generated) {
      ASSERT_EQ(decide(*read_word(word), rules), Reason::kTheorem) << word;
    }
    for (const Word& word : reference::all_words(6)) {
      EXPECT_EQ(decide(*read_word(word), rules) == Reason::kTheorem, generated.contains(word))
          << word;
    }
  }
}

TEST(Verdict, NeedsOneMAtTheFront) {
  for (const char* word : {"IM", "MMI", "II", "MIM"}) {
    EXPECT_EQ(decide(*read_word(word), Rules::kHofstadter), Reason::kMisplacedM) << word;
  }
  EXPECT_TRUE(explain(*read_word("MIM"), Rules::kContest).contains("M at letter 3"));
  EXPECT_TRUE(explain(*read_word("II"), Rules::kContest).contains("no M"));
}

TEST(Invariant, ListsWhatMiCanReach) {
  EXPECT_EQ(invariant(Rules::kContest).reachable, (std::vector{1, 2, 4}));
  EXPECT_EQ(invariant(Rules::kHofstadter).reachable, (std::vector{1, 2}));
}

}  // namespace
}  // namespace mu
