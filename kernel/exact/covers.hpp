// Whether a family can be won, as a problem of covering its words.
//
// Each feature of a family belongs to all its words or to only one. So a guess *parts* some words,
// each into a group of its own, and leaves the rest together. The family is won in t turns if and
// only if t - 1 guesses part all its words but one. In easy mode their order is free. In hard mode
// each needs the family's common features that the last one had, so those sets must form a chain.
#pragma once

#include <optional>

#include "exact/position.hpp"

namespace lexact::exact {

// Whether the candidates, at least two, differ in one place only.
bool is_family(const Game& game, const Position& position);

// Some of a family's rows that cannot be won, of which none can be spared. It is empty if the
// family can be won. Not for strict mode.
std::vector<Row> uncovered(Worker& worker, const Choices& family);

}  // namespace lexact::exact
