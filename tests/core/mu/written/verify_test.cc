#include <gtest/gtest.h>

#include <random>

#include "reference/written.h"

namespace mu {
namespace {

TEST(Verify, MarksRandomSheetsFairly) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 4'000; ++trial) {
    const auto sheet =
        reference::write_sheet([&](int count) { return static_cast<int>(random() % count); });
    EXPECT_TRUE(reference::is_marked_fairly(sheet)) << sheet.text;
  }
}

TEST(Verify, PassesJustTheChainsWhoseWordsAllFollow) {
  const std::array<Word, 7> words = {"MI", "MII", "MIU", "MIIII", "MIIU", "MUI", "MU"};
  for (const char* link : {" -> ", " ", ", ", " gives "}) {
    for (int code = 0; code < 7 * 7 * 7; ++code) {
      Word text = text::cat("MI", link, "MII");
      bool follows = true;
      std::string_view last = "MII";
      for (const int digit : {code % 7, code / 7 % 7, code / 49}) {
        text += link + words[digit];
        follows = follows && step_between(last, words[digit], Rules::kHofstadter);
        last = words[digit];
      }
      const auto parts = verify(text, Rules::kHofstadter).value().parts;
      EXPECT_EQ(parts.size() == 1 && !parts[0].fault, follows) << text;
      EXPECT_EQ(parts[0].fault.has_value(), !follows) << text;
    }
  }
}

}  // namespace
}  // namespace mu
