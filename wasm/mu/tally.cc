#include "mu/tally.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace mu {
namespace {

using Lanes = std::uint8_t __attribute__((vector_size(16)));
constexpr std::uint8_t kUpperCase = 0xDF;

int sum(Lanes lanes) {
  int total = 0;
  for (std::size_t lane = 0; lane < sizeof(Lanes); ++lane) total += lanes[lane];
  return total;
}

}  // namespace

Tally tally(std::string_view bytes) {
  Tally total = tally_portable(bytes.substr(bytes.size() - bytes.size() % sizeof(Lanes)));
  while (bytes.size() >= sizeof(Lanes)) {
    // A comparison gives -1 in each lane that matches, and a lane can count to 255.
    Lanes m{};
    Lanes i{};
    Lanes u{};
    for (auto left = std::min<std::size_t>(bytes.size() / sizeof(Lanes), 255); left > 0; --left) {
      Lanes block;
      std::memcpy(&block, bytes.data(), sizeof(Lanes));
      bytes.remove_prefix(sizeof(Lanes));
      block &= kUpperCase;
      m -= Lanes(block == 'M');
      i -= Lanes(block == 'I');
      u -= Lanes(block == 'U');
    }
    total = {total.m + sum(m), total.i + sum(i), total.u + sum(u)};
  }
  return total;
}

Tally tally_portable(std::string_view bytes) {
  Tally total;
  for (const char byte : bytes) {
    const int upper = byte & kUpperCase;
    total.m += upper == 'M' ? 1 : 0;
    total.i += upper == 'I' ? 1 : 0;
    total.u += upper == 'U' ? 1 : 0;
  }
  return total;
}

}  // namespace mu
