// The shortest way to finish a game of Absurdle, which answers each guess with the feedback that
// keeps the most words. Ties go to fewer greens, then fewer yellows, then the lowest tiles from the
// left. The game ends when the only word left is guessed.
#pragma once

#include <optional>

#include "variants/game.hpp"

namespace lexact::variants {

struct Finish {
    Ids guesses;  // empty if none was found
    bool proven;  // that none is shorter, or that there is none
};

// From the game's candidates, which must each weigh 1. A `target` must be the last guess.
// A word in `avoid` is guessed only if it is the last one left.
Finish shortest_finish(Game& game, std::optional<WordId> target, const Ids& avoid, uint64_t budget);

}  // namespace lexact::variants
