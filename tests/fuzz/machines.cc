#include "epic/judge.h"
#include "epic/losses/fewest_losses.h"
#include "epic/read/read.h"
#include "fuzz.h"

void fuzz(std::string_view source) {
  using namespace epic;
  const auto reading = read(source, Role::kOpponent);
  if (!reading) return require_sound(reading.error(), source);
  require(!reading->machines.empty());
  for (const Machine& machine : reading->machines) {
    const auto again = read(write(machine), Role::kOpponent);
    require(again && again->machines.size() == 1 && again->machines.front() == machine);
    const auto found = fewest_losses(machine);
    require(judge(machine, found->counter)->worst_losses == found->least_worst);
  }
}
