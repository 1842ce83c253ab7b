// Machines cross as the contest's text, and states count from 1 on the other side.
#pragma once

#include "bindings/values.h"
#include "epic/read/read.h"

namespace bindings {

// For text that write() made, which always reads.
inline epic::Machine reread(Text written) {
  return epic::read(written.view(), epic::Role::kEither).value().machines.front();
}

}  // namespace bindings
