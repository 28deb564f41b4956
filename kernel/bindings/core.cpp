#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "bindings/bindings.hpp"
#include "core/mode.hpp"
#include "core/table.hpp"

namespace nb = nanobind;
using namespace nb::literals;

namespace {

std::pair<size_t, size_t> count_groups(const nb::bytes& guess, const nb::bytes& words) {
    const size_t length = guess.size();
    if (length == 0 || length > lexact::max_length || words.size() % length != 0)
        throw std::invalid_argument("the words must be as long as the guess");
    const auto* played = static_cast<const uint8_t*>(guess.data());
    const auto* letters = static_cast<const uint8_t*>(words.data());
    std::unordered_map<uint32_t, size_t> sizes;
    size_t largest = 0;
    for (size_t at = 0; at < words.size(); at += length)
        largest = std::max(largest, ++sizes[lexact::feedback(played, letters + at, length)]);
    return {sizes.size(), largest};
}

}  // namespace

void lexact::bind_core(nb::module_ module) {
    nb::enum_<Mode>(module, "Mode")
        .value("easy", Mode::easy)
        .value("hard", Mode::hard)
        .value("strict", Mode::strict);
    module.def("count_groups", &count_groups);
    module.def("vector_variants", &vector_variants);
    module.def("table_bytes", &Table::bytes_needed, "length"_a, "answers"_a, "guesses"_a);
}
