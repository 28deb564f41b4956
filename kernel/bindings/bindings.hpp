// The parts of the extension. Only this folder includes Python.
#pragma once

#include <nanobind/nanobind.h>

namespace lexact {

void bind_core(nanobind::module_ module);
void bind_bee(nanobind::module_ module);
void bind_heuristics(nanobind::module_ module);
void bind_exact(nanobind::module_ module);
void bind_variants(nanobind::module_ module);
void bind_proof(nanobind::module_ module);

}  // namespace lexact
