// Moore machines that play rock-paper-scissors, as in "Epic Win!" (NEERC 2014, problem E).
//
// The opponent starts in a state we do not know. The counter starts in state 0. A loss is any
// round that the counter does not win, draws included. States count from 0 here, and from 1 in
// every text.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace epic {

enum Move : std::uint8_t { kRock, kPaper, kScissors };
inline constexpr std::array kMoves = {kRock, kPaper, kScissors};

// The move that wins against `move`, and the one that loses to it.
constexpr Move beater(Move move) { return move == kScissors ? kRock : Move(move + 1); }
constexpr Move victim(Move move) { return move == kRock ? kScissors : Move(move - 1); }
constexpr char letter(Move move) { return "RPS"[move]; }

using State = int;
inline constexpr State kNone = -1;  // An edge not chosen yet.

struct Row {
  Move move = kRock;
  std::array<State, 3> next = {kNone, kNone, kNone};  // By the other side's move.

  bool operator==(const Row&) const = default;
};

using Machine = std::vector<Row>;

inline int states(const Machine& machine) { return static_cast<int>(machine.size()); }

// Where the two sides of a match are.
struct Pair {
  State opponent = 0;
  State counter = 0;

  bool operator==(const Pair&) const = default;
};

// The contest.
inline constexpr int kRounds = 1'000'000'000;
inline constexpr int kRoundsPerLoss = 100;  // A counter passes by winning 99%.
inline constexpr int kAllowedLosses = kRounds / kRoundsPerLoss;
inline constexpr int kContestOpponentStates = 100;
inline constexpr int kContestCounterStates = 50'000;

// Our own limits.
inline constexpr int kMaxOpponentStates = 10'000;
inline constexpr int kMaxCounterStates = 1'000'000;
inline constexpr int kMaxPairs = 50'000'000;
inline constexpr int kMaxRoundsPlayed = 200'000'000;

// The part of `machine` that `start` can reach, numbered breadth first from it. Edges not chosen
// stay where they are.
Machine reachable(const Machine& machine, State start);

// The contest's format, strictly.
std::string write(const Machine& machine);

}  // namespace epic
