#include "bindings/bindings.hpp"

void lexact::bind_search(nanobind::module_) {}
