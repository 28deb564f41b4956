// Screening many guesses at once.
//
// Screening a guess scans every column for each of its groups. Guesses that share letters form a
// team, and each of their groups lies within one part of the candidates: those with, or without,
// each shared letter. A subtable narrowed to that part has fewer columns, and its order shows much
// sooner that the rest cannot matter. One set of subtables serves the whole team.
#pragma once

#include "exact/position.hpp"

namespace lexact::exact {

// Sets bounds[i] to the result of screen() for guesses[i], as each is finished. The position must
// have a subtable of its own, in which every column is legal.
void screen_together(Worker& worker, const Choices& root, const std::vector<Column>& guesses,
                     Cost cutoff, std::vector<Cost>& bounds);

}  // namespace lexact::exact
