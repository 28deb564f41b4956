// A quicker search for the fewest answers that are not won within four or more guesses.
//
// The general search has no bound that reaches past the third turn, so it tries every second guess
// in full. This one tries guesses with like letters side by side, so that a few solved groups rule
// out most of them: see ceilings.hpp.
#pragma once

#include "exact/ceilings.hpp"
#include "exact/position.hpp"

namespace lexact::exact {

// Whether the prices count losses past the third turn, in easy mode and with weights of 1.
bool counts_late_losses(const Game& game, const Position& position);

// As `evaluate`, for such a position. `known` holds groups of its other guesses.
Cost evaluate_losses(Worker& worker, const Choices& choices, Column guess, Cost cutoff,
                     Ceilings& known);

}  // namespace lexact::exact
