#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "bindings/bindings.hpp"
#include "core/mode.hpp"
#include "core/table.hpp"

namespace nb = nanobind;
using namespace nb::literals;

void lexact::bind_core(nb::module_ module) {
    nb::enum_<Mode>(module, "Mode")
        .value("easy", Mode::easy)
        .value("hard", Mode::hard)
        .value("strict", Mode::strict);
    module.def("vector_variants", &vector_variants);
    module.def("table_bytes", &Table::bytes_needed, "length"_a, "answers"_a, "guesses"_a);
}
