// False verdicts: the bytes choose a sheet whose right verdict is known.
#include "fuzz.h"
#include "reference/written.h"

void fuzz(std::string_view source) {
  std::size_t at = 0;
  require(reference::is_marked_fairly(reference::write_sheet([&](int count) {
    return at < source.size() ? static_cast<unsigned char>(source[at++]) % count : count - 1;
  })));
}
