#include <emscripten/bind.h>

#include "bindings/words.h"
#include "mu/verdict.h"
#include "mu/written/verify.h"

namespace bindings {
namespace {

using namespace mu;

val verify_text(Text source, int rules, Text from, Text to, bool must_end) {
  const auto start = read_well_formed(from.view());
  if (!start) return failure_in("from", start.error());
  Task task = {.from = *start};
  if (must_end) {
    const auto goal = read_word(to.view());
    if (!goal) return failure_in("to", goal.error());
    task.to = goal->word();
  }
  const auto result = verify(source.view(), rules_of(rules), task);
  if (!result) return failure(result.error());
  const auto span = [](const text::Diagnostic& at) {
    return object({{"line", at.line}, {"column", at.column}, {"length", at.length}});
  };
  return object({{"valid", !result->fault},
                 {"steps", result->steps},
                 {"from", task.from},
                 {"word", result->word},
                 {"lines", array(result->lines, shown)},
                 {"written", array(result->written, span)},
                 {"fault", result->fault ? diagnostic(*result->fault) : val::undefined()},
                 {"endsElsewhere", result->ends_elsewhere},
                 {"notes", diagnostics(result->notes)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(written) { emscripten::function("verify", verify_text); }

}  // namespace bindings
