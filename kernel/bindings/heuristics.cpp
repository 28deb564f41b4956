#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/bindings.hpp"
#include "heuristics/cover.hpp"
#include "heuristics/measures.hpp"
#include "heuristics/player.hpp"

namespace nb = nanobind;

namespace lexact::heuristics {
namespace {

// The opener, the count and the weight of the games of each length, and the numbers of the answers
// whose games are longer than `cap`, as 16-bit integers: a list of them for every opener is large.
nb::tuple tally(const Player& player, std::optional<WordId> opener, size_t cap, Watch& watch) {
    std::vector<int64_t> games, weights;
    std::vector<uint16_t> lost;
    {
        nb::gil_scoped_release release;
        const Game& game = player.game();
        const Outcome outcome = player.play(opener, watch);
        opener = outcome.opener;
        games.resize(*std::max_element(outcome.lengths.begin(), outcome.lengths.end()) + 1u);
        weights.resize(games.size());
        for (size_t index = 0; index < outcome.lengths.size(); ++index) {
            const size_t length = outcome.lengths[index];
            ++games[length];
            weights[length] += game.weights[game.answers[index]];
            if (length > cap) lost.push_back(static_cast<uint16_t>(index));
        }
    }
    return nb::make_tuple(*opener, games, weights, nb::bytes(lost.data(), 2 * lost.size()));
}

void bind_enums(nb::module_ module) {
    nb::enum_<Measure>(module, "Measure")
        .value("entropy", Measure::entropy)
        .value("groups", Measure::groups)
        .value("expected", Measure::expected)
        .value("minimax", Measure::minimax);
    nb::enum_<Strategy>(module, "Strategy")
        .value("frequency", Strategy::frequency)
        .value("frequency_distinct", Strategy::frequency_distinct)
        .value("positional", Strategy::positional)
        .value("yellow", Strategy::yellow)
        .value("green", Strategy::green)
        .value("entropy", Strategy::entropy)
        .value("groups", Strategy::groups)
        .value("expected", Strategy::expected)
        .value("minimax", Strategy::minimax)
        .value("tiles", Strategy::tiles);
}

void bind(nb::module_ module) {
    using Release = nb::call_guard<nb::gil_scoped_release>;
    bind_enums(module);

    nb::class_<Watch>(module, "Watch")
        .def(nb::init<>())
        .def("stop", [](Watch& watch) { watch.stopped = true; })
        .def_prop_ro("stopped", [](const Watch& watch) { return watch.stopped.load(); })
        .def_prop_ro("done", [](const Watch& watch) { return watch.done.load(); });

    nb::class_<Game>(module, "Game")
        .def("__init__", [](Game* game, const nb::bytes& guesses, size_t length, Ids answers,
                            const std::vector<uint32_t>& weights) {
            const auto* letters = reinterpret_cast<const uint8_t*>(guesses.c_str());
            new (game) Game({letters, guesses.size(), length}, std::move(answers), weights);
        });

    nb::class_<Player>(module, "Player")
        .def(nb::init<const Game&, Strategy, Mode, size_t>(), nb::keep_alive<1, 2>())
        .def("play", tally, nb::arg("opener").none(), nb::arg("cap"), nb::arg("watch"));

    module.def(
        "measure_guesses",
        [](const Game& game, const Ids& guesses, const Ids& after, Measure measure, Watch& watch) {
            return Meter(game, measure, watch).values(guesses, after);
        },
        Release());

    module.def(
        "best_cover",
        [](const std::vector<Items>& sets, const std::vector<int64_t>& worth, size_t count,
           int64_t budget, const Watch& watch) {
            const Cover cover = best_cover(sets, worth, count, budget, watch);
            return std::make_tuple(cover.sets, cover.worth, cover.proven);
        },
        Release());
}

}  // namespace
}  // namespace lexact::heuristics

void lexact::bind_heuristics(nanobind::module_ module) { heuristics::bind(module); }
