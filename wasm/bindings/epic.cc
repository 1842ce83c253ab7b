// Machines cross as the contest's text, and states count from 1 on the other side.
#include <emscripten/bind.h>

#include <array>
#include <utility>

#include "bindings/values.h"
#include "epic/fewest_losses.h"
#include "epic/fewest_states.h"
#include "epic/generate.h"
#include "epic/graph.h"
#include "epic/judge.h"
#include "epic/replay.h"
#include "text/scanner.h"

namespace bindings {
namespace {

using namespace epic;

// For text that write() made, which always reads.
Machine reread(Text written) {
  return read(written.view(), Role::kEither).value().machines.front();
}

val read_machines(Text source, int role) {
  const auto reading = read(source.view(), static_cast<Role>(role));
  if (!reading) return failure(reading.error());
  const auto machine = [](const Machine& one) {
    return object({{"text", write(one)}, {"states", states(one)}});
  };
  return object(
      {{"machines", array(reading->machines, machine)}, {"notes", diagnostics(reading->notes)}});
}

val check_encoding(Text source) {
  const auto utf8 = text::check_encoding(source.view());
  return utf8 ? val::object() : failure(utf8.error());
}

val assemble_graph(const val& node_list, const val& edge_list, int role) {
  const auto string = [](const val& item, const char* key) { return item[key].as<std::string>(); };
  const auto number = [](const val& item, const char* key) { return item[key].as<int>(); };
  std::vector<Node> nodes;
  for (const val& node : node_list) {
    nodes.push_back({string(node, "name"), string(node, "output"), node["start"].isTrue(),
                     number(node, "line"), number(node, "column")});
  }
  std::vector<Edge> edges;
  for (const val& edge : edge_list) {
    edges.push_back({number(edge, "from"), number(edge, "to"), string(edge, "label"),
                     number(edge, "line"), number(edge, "column")});
  }
  const auto made = assemble(nodes, edges, static_cast<Role>(role));
  if (!made) return failure(made.error());
  const val machine = object({{"text", write(made->machine)},
                              {"states", states(made->machine)},
                              {"names", array(made->names, std::identity{})}});
  return object({{"machines", array(std::array{machine}, std::identity{})},
                 {"notes", diagnostics(made->notes)}});
}

// The only way out for a counter is through the judge.
val judged(const Machine& opponent, const Machine& counter) {
  const auto judgement = judge(opponent, counter);
  if (!judgement) return failure(judgement.error());
  if (!judgement->passed) {
    return failure({.message = "the judge rejected our own counter; please report this opponent"});
  }
  return object({{"text", write(counter)},
                 {"states", states(counter)},
                 {"worstLosses", judgement->worst_losses},
                 {"flawless", judgement->flawless}});
}

val solve_losses(Text source, const val& report) {
  const Machine opponent = reread(source);
  const auto found = fewest_losses(opponent, kLossesBudget, [&](int bound) { report(bound); });
  if (!found) return failure(found.error());
  val result = judged(opponent, found->counter);
  result.set("lowerBound", found->lower_bound);
  return result;
}

val solve_states(Text source, Text counter, const val& checkpoint, std::uint32_t seed,
                 const val& go_on) {
  const Machine opponent = reread(source);
  val best;
  int best_states = 0;
  const auto describe = [&](const FewestStates& search) {
    if (std::exchange(best_states, states(search.counter)) != states(search.counter)) {
      best = judged(opponent, search.counter);
    }
    return object({{"best", best},
                   {"flawlessBound", search.flawless_bound},
                   {"checkpoint", object({{"lowerBound", search.lower_bound},
                                          {"turn", search.turn},
                                          {"cover", search.cover},
                                          {"cursor", val::array(search.cursor)}})}});
  };
  FewestStates search{.counter = reread(counter),
                      .lower_bound = checkpoint["lowerBound"].as<int>(),
                      .turn = checkpoint["turn"].as<int>(),
                      .cover = checkpoint["cover"].as<int>(),
                      .cursor = emscripten::vecFromJSArray<int>(checkpoint["cursor"])};
  return describe(fewest_states(opponent, std::move(search), seed, [&](const FewestStates& now) {
    return go_on(describe(now)).isTrue();
  }));
}

val judge_counter(Text opponent, Text counter_source) {
  const Machine counter = reread(counter_source);
  const auto judgement = judge(reread(opponent), counter);
  if (!judgement) return failure(judgement.error());
  return object({{"passed", judgement->passed},
                 {"states", states(counter)},
                 {"worstLosses", judgement->worst_losses},
                 {"worstStart", judgement->worst_start + 1},
                 {"flawless", judgement->flawless},
                 {"wins", val::array(judgement->wins)},
                 {"edges", object({{"opponent", val::array(judgement->opponent_taken)},
                                   {"counter", val::array(judgement->counter_taken)},
                                   {"winning", val::array(judgement->counter_winning)}})}});
}

val replay_match(Text opponent, Text counter, int start, int first, int count) {
  const auto match = replay(reread(opponent), reread(counter), start - 1, first - 1, count);
  if (!match) return failure(match.error());
  const auto round = [](const Round& round) {
    return object(
        {{"opponent", round.pair.opponent + 1},
         {"counter", round.pair.counter + 1},
         {"theirs", std::string{letter(round.theirs)}},
         {"ours", std::string{letter(round.ours)}},
         {"outcome", std::array{"won", "drawn", "lost"}[std::to_underlying(round.outcome)]}});
  };
  return object({{"first", first},
                 {"rounds", array(match->rounds, round)},
                 {"loopStart", match->tail + 1},
                 {"loopLength", match->loop},
                 {"loopLosses", match->loop_losses},
                 {"ruledOut", array(match->ruled_out, [](int at) { return at + 1; })},
                 {"followed", match->followed}});
}

val generate_opponent(int family, int size, std::uint32_t seed) {
  if (auto why = oversize(size, Role::kOpponent)) return failure({.message = *why});
  return object({{"text", write(generate(static_cast<Family>(family), size, seed))}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(epic) {
  emscripten::function("readMachines", read_machines);
  emscripten::function("checkEncoding", check_encoding);
  emscripten::function("assemble", assemble_graph);
  emscripten::function("fewestLosses", solve_losses);
  emscripten::function("fewestStates", solve_states);
  emscripten::function("judge", judge_counter);
  emscripten::function("replay", replay_match);
  emscripten::function("generate", generate_opponent);
}

}  // namespace bindings
