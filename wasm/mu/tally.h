// Counts M, I and U, in either case, in one pass.
#pragma once

#include <string_view>

namespace mu {

struct Tally {
  int m = 0;
  int i = 0;
  int u = 0;

  [[nodiscard]] int letters() const { return m + i + u; }
  [[nodiscard]] int weight() const { return i + 3 * u; }
  bool operator==(const Tally&) const = default;
};

// Sixteen bytes at a time. The compiler's vector types become WASM SIMD in the module, and SSE or
// NEON in the native tests.
Tally tally(std::string_view bytes);

// A byte at a time.
Tally tally_portable(std::string_view bytes);

}  // namespace mu
