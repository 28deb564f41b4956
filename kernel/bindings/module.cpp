#include "bindings/bindings.hpp"

NB_MODULE(_kernel, module) {
    lexact::bind_bee(module.def_submodule("bee"));
    lexact::bind_classic(module.def_submodule("classic"));
    lexact::bind_search(module.def_submodule("search"));
}
