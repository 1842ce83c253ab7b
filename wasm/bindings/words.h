// What the bindings of MU share.
#pragma once

#include "bindings/values.h"
#include "mu/line.h"

namespace bindings {

inline mu::Rules rules_of(int index) { return static_cast<mu::Rules>(index); }

inline val rule(mu::Rule rule) { return val(std::string(name(rule))); }

inline val shown(const mu::Line& line) {
  return object({{"rule", line.rule ? rule(*line.rule) : val("start")},
                 {"at", line.at},
                 {"removed", line.removed},
                 {"inserted", line.inserted},
                 {"before", line.before},
                 {"after", line.after}});
}

// For a call that takes several texts.
inline val failure_in(const char* input, const text::Diagnostic& error) {
  val refusal = failure(error);
  refusal["error"].set("input", input);
  return refusal;
}

}  // namespace bindings
