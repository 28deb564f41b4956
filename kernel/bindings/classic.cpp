#include "bindings/bindings.hpp"

void lexact::bind_classic(nanobind::module_) {}
