// Leaving out the many words that weigh next to nothing.
//
// A strategy for a position is also one for each part of it, with the same legal guesses. So a
// guess costs at least what it does for the heavy words alone, plus any bound on the light ones.
// That refutes all but the few best guesses, at a fraction of the rows.
#pragma once

#include <optional>

#include "exact/position.hpp"

namespace lexact::exact {

struct HeavyPart {
    Position position;
    Cost rest;  // the light words cost at least this
};

// The light words hold at most one part in `share` of the weight. Nothing unless they are many.
std::optional<HeavyPart> heavy_part(const Position& position, Cost share);

}  // namespace lexact::exact
