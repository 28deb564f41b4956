#include <nanobind/stl/function.h>
#include <nanobind/stl/map.h>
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

using TreeNode = std::tuple<WordId, uint32_t, size_t>;

void list_nodes(const Words& words, const Plan& plan, uint32_t code, std::vector<TreeNode>& nodes) {
    nodes.emplace_back(plan.guess, code, plan.children.size());
    for (const Plan& child : plan.children)
        list_nodes(words, child, feedback(words[plan.guess], words[child.witness], words.length()),
                   nodes);
}

}  // namespace

void lexact::bind_exact(nb::module_ module) {
    using Released = nb::call_guard<nb::gil_scoped_release>;
    module.attr("INFINITE") = infinite;

    nb::class_<Plan>(module, "Plan").def_ro("cost", &Plan::cost).def("tally", [](const Plan& plan) {
        std::pair<std::vector<Cost>, std::vector<size_t>> tallies;
        plan.tally(tallies.first, tallies.second);
        return tallies;
    });

    nb::class_<Solver>(module, "Solver")
        .def("__init__",
             [](Solver* self, const nb::bytes& letters, size_t length, Mode mode, size_t threads,
                uint64_t memory) {
                 Words words(static_cast<const uint8_t*>(letters.data()), letters.size(), length);
                 new (self) Solver(std::move(words), mode, threads,
                                   static_cast<size_t>(std::min<uint64_t>(memory, SIZE_MAX)));
             })
        .def("set_position", &Solver::set_position)
        .def("watch", &Solver::watch, "poll"_a.none())
        .def("floor", &Solver::floor)
        .def("survey", &Solver::survey, Released())
        .def("screen", &Solver::screen, Released())
        .def("evaluate", &Solver::evaluate, Released())
        .def("open_groups", &Solver::open_groups, Released())
        .def("solve_groups", &Solver::solve_groups, Released())
        .def("best_plan", &Solver::best_plan, Released())
        .def("quick_plan", &Solver::quick_plan, Released())
        .def("evaluate_opening", &Solver::evaluate_opening, Released())
        .def("plan_opening", &Solver::plan_opening, Released())
        .def("best_pairs", &Solver::best_pairs, Released())
        .def("tree",
             [](const Solver& solver, const Plan& plan) {
                 std::vector<TreeNode> nodes;
                 list_nodes(solver.words(), plan, 0, nodes);
                 return nodes;
             })
        .def("limit_work", &Solver::limit_work)
        .def_prop_ro("stopped", &Solver::stopped)
        .def_prop_ro("nodes", &Solver::nodes)
        .def_prop_ro("work", &Solver::work);
}
