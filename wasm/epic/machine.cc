#include "epic/machine.h"

namespace epic {

Machine reachable(const Machine& machine, State start) {
  std::vector<State> renamed(machine.size(), kNone);
  renamed[start] = 0;
  Machine part = {machine[start]};
  for (State state = 0; state < states(part); ++state) {
    for (const Move seen : kMoves) {
      const State target = part[state].next[seen];
      if (target != kNone && renamed[target] == kNone) {
        renamed[target] = states(part);
        part.push_back(machine[target]);
      }
      part[state].next[seen] = target == kNone ? state : renamed[target];
    }
  }
  return part;
}

std::string write(const Machine& machine) {
  std::string out = std::to_string(machine.size()) + '\n';
  for (const Row& row : machine) {
    out += letter(row.move);
    for (const State target : row.next) (out += ' ') += std::to_string(target + 1);
    out += '\n';
  }
  return out;
}

}  // namespace epic
