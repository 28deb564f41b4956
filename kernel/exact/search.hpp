// The exact search: branch and bound over guesses, raising lower bounds in stages.
//
// Every function here takes a cutoff and returns a cost. Below the cutoff, that cost is exact. At
// or above it, it is only a lower bound. With `infinite` as the cutoff, a result of `infinite`
// proves that no strategy always wins.
#pragma once

#include "exact/winning.hpp"

namespace lexact::exact {

class Sieve;

// The least cost of a position.
Cost solve(Worker& worker, const Position& position, Cost cutoff);

// The least cost of a position when `guess` is played first.
Cost evaluate(Worker& worker, const Choices& choices, Column guess, Cost cutoff);
// The same for one of many guesses, which share a trap and may share a sieve.
Cost evaluate(Worker& worker, const Choices& choices, Column guess, Cost cutoff, Trap& trap,
              const Sieve* sieve = nullptr);

// Lower bounds on that cost which are never more than bounds: the first from the cache alone, the
// second also from the one-step bound of each group, and `with_shares` from a short search of each
// if that is likely to reach the cutoff.
Cost recall(Worker& worker, const Choices& choices, Column guess);
Cost screen(Worker& worker, Split& split, Cost cutoff, bool with_shares = false);

}  // namespace lexact::exact
