#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include "bindings/bindings.hpp"
#include "variants/absurdle.hpp"
#include "variants/adviser.hpp"
#include "variants/tuning.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace lexact::variants;

void lexact::bind_variants(nb::module_ module) {
    using Released = nb::call_guard<nb::gil_scoped_release>;

    nb::class_<Game>(module, "Game")
        .def("__init__",
             [](Game* self, const nb::bytes& letters, size_t length, const Ids& candidates,
                const std::vector<uint32_t>& weights, bool repeats) {
                 Words words(static_cast<const uint8_t*>(letters.data()), letters.size(), length);
                 new (self) Game(std::move(words), candidates, weights, repeats);
             });

    nb::class_<Valued>(module, "Valued")
        .def_ro("guess", &Valued::guess)
        .def_ro("cost", &Valued::cost)
        .def_ro("risk", &Valued::risk)
        .def_ro("exact", &Valued::exact);

    nb::class_<Adviser>(module, "Adviser")
        .def(nb::init<Game&, const std::vector<Ids>&, int, double, size_t>(), "game"_a, "boards"_a,
             "left"_a, "penalty"_a, "effort"_a, nb::keep_alive<1, 2>())
        .def("rank", &Adviser::rank, "among"_a, "top"_a, Released())
        .def("value", &Adviser::value, "guess"_a, Released())
        .def("none_below", &Adviser::none_below, "guesses"_a, "cost"_a, Released());

    module.def(
        "shortest_finish",
        [](Game& game, std::optional<WordId> target, const Ids& avoid,
           const std::function<void(uint64_t)>& poll) {
            game.watch([&game, poll, before = game.spent()] {
                poll(std::min(game.spent() - before, tuning::absurdle_work));
                return false;
            });
            const Finish finish = shortest_finish(game, target, avoid, tuning::absurdle_work);
            return std::pair(finish.guesses, finish.proven);
        },
        "game"_a, "target"_a.none(), "avoid"_a, "poll"_a, Released());
    module.attr("ABSURDLE_WORK") = tuning::absurdle_work;
}
