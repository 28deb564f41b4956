#include "bindings/bindings.hpp"

void lexact::bind_bee(nanobind::module_) {}
