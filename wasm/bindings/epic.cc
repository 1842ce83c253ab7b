#include <emscripten/bind.h>

#include <array>
#include <utility>

#include "bindings/machines.h"
#include "epic/counters.h"
#include "epic/generate.h"
#include "epic/judge.h"
#include "epic/losses/hard.h"
#include "epic/states/checkpoint.h"

namespace bindings {
namespace {

using namespace epic;

constexpr std::array kClaimNames = {"worst open",        "worst best", "worst and total best",
                                    "total open",        "total best", "states open",
                                    "smallest flawless", "smallest"};

double mean(std::int64_t total, const Machine& opponent) {
  return static_cast<double>(total) / states(opponent);
}

val described(const Counter& counter, const Machine& opponent, Goal goal) {
  const bool total_proved = counter.claim == Claim::kWorstAndTotalBest;
  return object({{"text", write(counter.machine)},
                 {"states", states(counter.machine)},
                 {"worstLosses", counter.worst_losses},
                 {"totalLosses", static_cast<double>(counter.total_losses)},
                 {"meanLosses", mean(counter.total_losses, opponent)},
                 {"flawless", counter.flawless},
                 {"proved", counter.proved},
                 {"lowerBound", counter.goal_bound},
                 {"totalProved", goal == Goal::kLosses ? val(total_proved) : val::undefined()},
                 {"flawlessBound",
                  goal == Goal::kStates ? val(counter.search.least_flawless) : val::undefined()},
                 {"claim", kClaimNames[std::to_underlying(counter.claim)]},
                 {"checkpoint", write_checkpoint(opponent, counter.search)}});
}

// Progress is costly to describe, so `go_on` is given it only when `report_due` says so. Returns
// null if the checkpoints, unless undefined, are not these opponents' own.
val counter(Text source, int goal, int turns, std::uint32_t seed, const val& checkpoints,
            const val& report_due, const val& go_on) {
  const auto reading = read(source.view(), Role::kOpponent);
  if (!reading) return failure(reading.error());
  const std::vector<Machine>& opponents = reading->machines;

  std::vector<FewestStates> resume;
  if (!checkpoints.isUndefined()) {
    if (checkpoints["length"].as<std::size_t>() != opponents.size()) return val::null();
    for (const Machine& opponent : opponents) {
      auto search = read_checkpoint(opponent, checkpoints[resume.size()].as<std::string>());
      if (!search) return val::null();
      resume.push_back(std::move(*search));
    }
  }

  const auto result = [&](std::span<const Counter> counters) {
    int index = 0;
    const auto describe = [&](const Counter& one) {
      return described(one, opponents[index++], static_cast<Goal>(goal));
    };
    return object(
        {{"counters", array(counters, describe)}, {"notes", diagnostics(reading->notes)}});
  };
  const auto poll = [&](const Progress& now) {
    if (!report_due().isTrue()) return go_on().isTrue();
    return go_on(object({{"opponent", now.opponent + 1},
                         {"opponents", opponents.size()},
                         {"lowerBound", now.goal_bound},
                         {"best", now.best.empty() ? val::undefined() : result(now.best)}}))
        .isTrue();
  };
  const auto found =
      find_counters(opponents, static_cast<Goal>(goal), {turns, seed, poll}, std::move(resume));
  return found ? result(*found) : failure(found.error());
}

val judge_counter(Text opponent_source, Text counter_source, int rounds, int max_states) {
  const Machine opponent = reread(opponent_source);
  const Machine counter = reread(counter_source);
  const Terms terms{rounds, max_states};
  const auto judgement = judge(opponent, counter, terms);
  if (!judgement) return failure(judgement.error());
  return object({{"passed", judgement->passed},
                 {"states", states(counter)},
                 {"tooManyStates", judgement->too_many_states},
                 {"rounds", rounds},
                 {"neededWins", terms.needed_wins()},
                 {"worstLosses", judgement->worst_losses},
                 {"totalLosses", static_cast<double>(judgement->total_losses)},
                 {"meanLosses", mean(judgement->total_losses, opponent)},
                 {"worstStart", judgement->worst_start + 1},
                 {"flawless", judgement->flawless},
                 {"followed", judgement->followed},
                 {"wins", val::array(judgement->wins)},
                 {"edges", object({{"opponent", val::array(judgement->opponent_taken)},
                                   {"counter", val::array(judgement->counter_taken)},
                                   {"winning", val::array(judgement->counter_winning)}})}});
}

// The family after the last of generate.h is the hard one.
val generate_opponent(int family, int size, std::uint32_t seed, const val& go_on) {
  if (family < kFamilies) {
    if (auto why = oversize(size, Role::kOpponent)) return failure({.message = *why});
    return object({{"text", write(generate(static_cast<Family>(family), size, seed))}});
  }
  if (size > kMaxHardStates) {
    return failure(
        {.message = text::cat("a hard opponent may have at most ", kMaxHardStates, " states")});
  }
  const auto describe = [](const Hard& hard, const val& done) {
    return object(
        {{"text", write(hard.opponent)}, {"totalLosses", hard.total_losses}, {"done", done}});
  };
  const auto poll = [&](const Hard& best, double done) {
    return go_on(describe(best, val(done))).isTrue();
  };
  return describe(hard_opponent(size, seed, poll), val::undefined());
}

val constants() {
  val families = names(kFamilyNames);
  families.set(kFamilies, "hard");
  return object({{"ROUNDS", kRounds},
                 {"MAX_OPPONENT_STATES", kMaxOpponentStates},
                 {"MAX_HARD_STATES", kMaxHardStates},
                 {"GOALS", names(kGoalNames)},
                 {"FAMILIES", families}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(epic) {
  emscripten::function("counter", counter);
  emscripten::function("judge", judge_counter);
  emscripten::function("generate", generate_opponent);
  emscripten::function("epicConstants", constants);
}

}  // namespace bindings
