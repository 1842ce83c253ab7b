#include <emscripten/bind.h>

#include "bindings/words.h"
#include "mu/verdict.h"
#include "mu/written/verify.h"

namespace bindings {
namespace {

using namespace mu;

val span(const text::Diagnostic& at) {
  return object({{"line", at.line}, {"column", at.column}, {"length", at.length}});
}

val verify_text(Text source, int rules, Text from, const val& to) {
  const auto start = read_well_formed(from.view());
  if (!start) return failure_in("from", start.error());
  Task task = {.from = *start};
  for (const std::string& wanted : emscripten::vecFromJSArray<std::string>(to)) {
    const auto goal = read_word(wanted);
    if (!goal) return failure_in("to", goal.error());
    task.to.push_back(goal->word());
  }
  const auto result = verify(source.view(), rules_of(rules), task);
  if (!result) return failure(result.error());
  const auto part = [](const Part& one) {
    return object({{"label", one.label},
                   {"valid", !one.fault},
                   {"steps", one.steps},
                   {"from", one.from},
                   {"word", one.word},
                   {"lines", array(one.lines, shown)},
                   {"fault", one.fault ? diagnostic(*one.fault) : val::undefined()},
                   {"unclear", one.unclear},
                   {"endsElsewhere", one.ends_elsewhere},
                   {"notes", diagnostics(one.notes)}});
  };
  return object({{"parts", array(result->parts, part)},
                 {"missing", val::array(result->missing)},
                 {"written", array(result->written, span)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(written) { emscripten::function("verify", verify_text); }

}  // namespace bindings
