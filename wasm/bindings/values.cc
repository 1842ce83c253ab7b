#include "bindings/values.h"

#include <emscripten/bind.h>

#include <new>

namespace bindings {

val object(std::initializer_list<Field> fields) {
  val all = val::object();
  for (const auto& [key, value] : fields) {
    if (!value.isUndefined()) all.set(key, value);
  }
  return all;
}

val diagnostic(const text::Diagnostic& diagnostic) {
  return object({{"message", diagnostic.message},
                 {"line", diagnostic.line},
                 {"column", diagnostic.column},
                 {"length", diagnostic.length}});
}

val diagnostics(const std::vector<text::Diagnostic>& list) { return array(list, diagnostic); }

val failure(const text::Diagnostic& error) { return object({{"error", diagnostic(error)}}); }

namespace {

std::uintptr_t allocate(std::size_t size) {
  return std::bit_cast<std::uintptr_t>(::operator new(size));
}

void release(std::uintptr_t address) { ::operator delete(std::bit_cast<void*>(address)); }

}  // namespace

EMSCRIPTEN_BINDINGS(values) {
  std::set_new_handler(
      [] { val::global("RangeError").new_(val("the solver ran out of memory")).throw_(); });
  emscripten::value_array<Text>("Text").element(&Text::address).element(&Text::size);
  emscripten::function("allocate", allocate);
  emscripten::function("release", release);
}

}  // namespace bindings
