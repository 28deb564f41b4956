// The parts of the extension. Only this folder includes Python.
#pragma once

#include <nanobind/nanobind.h>

namespace lexact {

void bind_bee(nanobind::module_ module);
void bind_classic(nanobind::module_ module);
void bind_search(nanobind::module_ module);

}  // namespace lexact
