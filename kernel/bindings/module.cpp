#include "bindings/bindings.hpp"

NB_MODULE(_kernel, module) {
    nanobind::set_leak_warnings(false);  // a daemon thread may still hold objects at exit
    lexact::bind_core(module.def_submodule("core"));
    lexact::bind_bee(module.def_submodule("bee"));
    lexact::bind_heuristics(module.def_submodule("heuristics"));
    lexact::bind_exact(module.def_submodule("exact"));
    lexact::bind_variants(module.def_submodule("variants"));
#ifndef __EMSCRIPTEN__
    lexact::bind_proof(module.def_submodule("proof"));
#endif
}
