// The unsolved boards of a game, and what a guess does to them.
//
// Every board takes one guess that hits its answer, whatever the strategy. So strategies differ
// only in their *misses*, the guesses that solve no board, and the kernel counts just those.
//
// Boards are independent. All have seen the same guesses, so any two hold either the same words
// or no word in common.
#pragma once

#include "variants/game.hpp"

namespace lexact::variants {

constexpr size_t max_boards = 32;

using Boards = std::vector<Board>;

struct Value {
    double cost = 0;  // the expected misses, plus the penalty times the risk
    double risk = 0;  // the chance of running out of guesses
};

// Costs that differ by less than this tie. Rounding errors are far smaller.
constexpr double tie = 1e-11;

// Whether one of the boards holds the same words as one before it.
bool is_copy(const Boards& boards, const Board& board);

// How many of the boards hold this one's words.
size_t multiplicity(const Boards& boards, const Board& board);

// The same in any order of the boards.
uint64_t key_of(const Boards& boards);

// The first board with only one word left, or null. Playing that word now is never worse than
// playing it later, as one must: the game is no longer, and the other guesses know more.
const Board* first_known(const Boards& boards);

// The words of all boards, each once.
void list_candidates(const Boards& boards, std::vector<Column>& out);

// How many boards differ from all before them. No game ends in fewer guesses.
int fewest_hits(const Boards& boards);

// The expected number of different answers.
double expected_hits(const Game& game, const Boards& boards);

double miss_chance(const Game& game, const Boards& boards, Column guess);

// The least `miss_chance` of any guess.
double least_miss_chance(const Game& game, const Boards& boards);

// Whether a guess can solve or split some board.
bool helps(const Game& game, const Boards& boards, Column guess);

}  // namespace lexact::variants
