#include <nanobind/stl/pair.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "bee/search.hpp"
#include "bindings/bindings.hpp"

namespace nb = nanobind;
using namespace nb::literals;
using namespace lexact::bee;

namespace {

// Runs `work` without the GIL, taking it back now and then to answer Ctrl-C and to call `watch`.
template <class Work>
auto released(nb::handle watch, Work work) {
    Pulse pulse([watch](std::uint64_t expanded) {
        nb::gil_scoped_acquire held;
        if (PyErr_CheckSignals()) throw nb::python_error();
        if (!watch.is_none()) watch(expanded);
    });
    nb::gil_scoped_release unheld;
    return work(pulse);
}

// Binds a search as a method that returns its hives, each with its tally, and the sets expanded.
template <class Search>
void def_search(nb::class_<Table>& type, const char* name, Search search) {
    const auto run = [search](const Table& table, Measure by, Letters required, std::size_t top,
                              bool lowest, nb::handle watch) {
        return released(watch, [&](Pulse& pulse) {
            const Ranking ranking =
                std::invoke(search, table, Query{by, required, top, lowest}, pulse);
            using Count = std::uint64_t;
            std::vector<std::tuple<Letters, Letters, Count, Count, Count, Letters>> rows;
            for (const Hive& hive : ranking.hives) {
                const Tally sum = table.tally(hive.letters, hive.center);
                rows.emplace_back(hive.letters, hive.center, sum.points, sum.words, sum.pangrams,
                                  sum.initials);
                pulse.beat(std::size_t{1} << table.size(), ranking.expanded);
            }
            return std::pair(std::move(rows), ranking.expanded);
        });
    };
    type.def(name, run, "by"_a, "required"_a, "top"_a, "lowest"_a, "watch"_a.none());
}

}  // namespace

void lexact::bind_bee(nb::module_ module) {
    module.attr("MAX_UNIFORM_COST_ALPHABET") = max_uniform_cost_alphabet;

    nb::enum_<Measure>(module, "Measure")
        .value("points", Measure::points)
        .value("words", Measure::words)
        .value("pangrams", Measure::pangrams);

    nb::class_<Table> type(module, "Table");
    type.def(
        "__init__",
        [](Table* self, std::string_view text, std::string_view alphabet, int size,
           std::size_t min_length, bool by_length, std::uint64_t pangram_bonus, int max_letters) {
            new (self) Table(released(nb::none(), [&](Pulse& pulse) {
                return Table(text, alphabet, {size, min_length, by_length, pangram_bonus},
                             max_letters, pulse);
            }));
        },
        "text"_a, "alphabet"_a, "size"_a, "min_length"_a, "by_length"_a, "pangram_bonus"_a,
        "max_letters"_a);
    type.def("tally", [](const Table& table, Letters letters) {
        const Tally sum = table.tally(letters, 0);
        return std::tuple(sum.points, sum.words, sum.pangrams, sum.initials);
    });
    type.def("items", [](const Table& table, Measure by) {
        nb::list items;
        for (const Item& item : table.items(by))
            items.append(nb::make_tuple(item.letters, item.value));
        return items;
    });
    type.def("bounds", [](const Table& table, Measure by, Letters chosen, Letters open) {
        const std::vector<Item> items = table.items(by);
        const Item *begin = items.data(), *end = begin + items.size();
        const Node node{chosen, open, table.size() - count(chosen)};
        return std::pair(lower_bound(begin, end, node).bound, upper_bound(begin, end, node).bound);
    });
    def_search(type, "rank_centered", &Table::rank_centered);
    def_search(type, "branch_and_bound", branch_and_bound);
    def_search(type, "best_first", best_first);
    def_search(type, "uniform_cost", uniform_cost);

    module.def("spell", [](std::string_view text, std::string_view alphabet, std::size_t min_length,
                           const std::vector<std::pair<Letters, Letters>>& hives) {
        return released(nb::none(), [&](Pulse& pulse) {
            return spell(text, alphabet, min_length, hives, pulse);
        });
    });
}
