// What every fuzz target shares. The build has ASan and UBSan; `require` adds our own promises.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "text/diagnostic.h"

inline void require(bool promise) {
  if (!promise) std::abort();
}

// A refusal says something, and points into the text.
inline void require_sound(const text::Diagnostic& error, std::string_view source) {
  require(!error.message.empty() && error.line >= 1 && error.column >= 1);
  require(error.line + error.column <= std::ssize(source) * 2 + 2);
}

void fuzz(std::string_view source);

// NOLINTNEXTLINE(misc-definitions-in-headers): each target includes this once
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
