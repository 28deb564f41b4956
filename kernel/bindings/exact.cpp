#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "bindings/bindings.hpp"
#include "exact/solver.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace lexact;
using namespace lexact::exact;

namespace {

using Step = std::tuple<WordId, uint32_t, size_t>;

void list_steps(const Words& words, const Plan& plan, uint32_t code, std::vector<Step>& steps) {
    steps.emplace_back(plan.guess, code, plan.children.size());
    for (const Plan& child : plan.children)
        list_steps(words, child, feedback(words[plan.guess], words[child.witness], words.length()),
                   steps);
}

}  // namespace

void lexact::bind_exact(nb::module_ module) {
    using Released = nb::call_guard<nb::gil_scoped_release>;
    module.attr("INFINITE") = infinite;
    module.attr("NO_CAP") = no_cap;
    module.attr("MAX_PENALTY") = max_penalty;

    nb::class_<Plan>(module, "Plan")
        .def_ro("cost", &Plan::cost)
        .def_ro("height", &Plan::height)
        .def("lost", &Plan::lost, "left"_a)
        .def("games", [](const Plan& plan) {
            std::vector<size_t> games;
            plan.count_games(games);
            return games;
        });

    nb::class_<Solver>(module, "Solver")
        .def(
            "__init__",
            [](Solver* self, const nb::bytes& letters, size_t length, std::vector<WordId> answers,
               std::vector<Cost> weights, Mode mode, Cost penalty, size_t threads, size_t memory) {
                Words words(static_cast<const uint8_t*>(letters.data()), letters.size(), length);
                new (self) Solver(std::move(words), std::move(answers), std::move(weights),
                                  {{mode, penalty}, threads, memory});
            },
            "letters"_a, "length"_a, "answers"_a, "weights"_a, "mode"_a, "penalty"_a, "threads"_a,
            "memory"_a)
        .def("watch", &Solver::watch, "poll"_a.none())
        .def(
            "survey",
            [](Solver& solver, int left) {
                Survey found = solver.survey(left).value_or(Survey{});
                return std::tuple(found.guesses, found.bounds, found.groups);
            },
            "left"_a, Released())
        .def("screen", &Solver::screen, "guesses"_a, "left"_a, "cutoff"_a, Released())
        .def(
            "evaluate",
            [](Solver& solver, const std::vector<WordId>& guesses, int left, Cost cutoff) {
                std::vector<std::pair<Cost, bool>> pairs;
                for (const Verdict& verdict : solver.evaluate(guesses, left, cutoff))
                    pairs.emplace_back(verdict.value, verdict.exact);
                return pairs;
            },
            "guesses"_a, "left"_a, "cutoff"_a, Released())
        .def("best_plan", &Solver::best_plan, "guess"_a, "left"_a, Released())
        .def("quick_plan", &Solver::quick_plan, "guess"_a, "left"_a, "width"_a, Released())
        .def(
            "steps",
            [](const Solver& solver, const Plan& plan) {
                std::vector<Step> steps;
                list_steps(solver.words(), plan, 0, steps);
                return steps;
            },
            "plan"_a)
        .def("limit_work", &Solver::limit_work, "total"_a)
        .def_prop_ro("stopped", &Solver::stopped)
        .def_prop_ro("nodes", &Solver::nodes)
        .def_prop_ro("work", &Solver::work);
}
