// All the language that the reader knows. No word here can make a step valid: they only tell a
// remark from a step, and find the rules and lines that a text cites.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace mu {

// clang-format off
enum class Role : std::uint8_t {
  kNone, kRuleWord, kLineWord, kFrom, kFiller, kNumeral, kOrdinal, kRuleName, kArticle, kWithin,
  kTitle, kDenial, kQuestion, kClaim, kGoal, kMarkup
};

// A word's value counts the bars before it. Five letters and a * stand for every word that begins
// with them, and a ? for an accented letter.
inline constexpr auto kVocabulary = std::to_array<std::pair<Role, std::string_view>>({
    {Role::kRuleWord, "rule r regel regla regra regola r?gle|rules"},
    {Role::kLineWord, "line|step"},
    {Role::kFrom, "from"},
    {Role::kFiller, "nr number st nd rd th"},  // Between one of those and its number.
    {Role::kNumeral, "|one|two|three|four"},
    {Role::kOrdinal, "|first|second|third|fourth"},
    {Role::kRuleName, "doubl* dupli* mxx|repla* xiiiy|delet* xuuy|appen* xiu"},  // By Rule.
    {Role::kArticle, "the this that same"},  // "The rule I used" cites nothing.
    {Role::kWithin, "of|in"},                // "A theorem of MIU" names no word,
    {Role::kTitle, "syste* siste* syst?* puzzle game problem"},  // nor does "the MU puzzle".
    {Role::kDenial, "no not never cannot impos* unrea* whether try|t"},
    {Role::kClaim, "theorem claim prove show"},
    {Role::kGoal, "derive goal target"},
    // LaTeX and HTML, by Kind from kArrow on. All the rest of both only dresses a text up.
    {Role::kMarkup, R"(\to \rightarrow \longr* \xrigh* \downa* \vdash \mapst* \impli* \leads*|)"
                    R"(\gets \lefta* \longl* \xleft*|\quad \qquad <td|\item <br <li <p <tr||||\in)"},
});
// clang-format on

}  // namespace mu
