// The unsolved boards of a game, and what a guess does to them.
//
// Every board takes one guess that hits its answer, whatever the strategy. So strategies differ
// only in their *misses*, the guesses that solve no board, and the kernel counts just those.
//
// All boards have seen the same guesses, so any two hold either the same words or no word in
// common. A deal of answers is as likely as the product of their weights. Unless the game has
// repeats, the answers all differ, which matters only among *copies*: boards with the same words.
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

// How many boards before this one, which is among them, hold the same words.
size_t copies_before(const Boards& boards, const Board& board);

// How many of the boards hold this one's words.
size_t multiplicity(const Boards& boards, const Board& board);

// The same in any order of the boards.
uint64_t key_of(const Boards& boards);

// Whether each of its words is an answer: it has only one, or one for each copy.
bool is_known(const Game& game, const Boards& boards, const Board& board);

// A known board, or null. Playing its word now is never worse than playing it later, as one must:
// the game is no longer, and the other guesses know more.
const Board* first_known(const Game& game, const Boards& boards);

// The words of all boards, each once.
void list_candidates(const Boards& boards, std::vector<Column>& out);

// The fewest different answers. No game ends in fewer guesses.
int fewest_hits(const Game& game, const Boards& boards);

// The expected number of different answers.
double expected_hits(const Game& game, const Boards& boards);

// The weight that these words still offer a board when `copies` others have their answers among
// them: the weight of all deals to one more board, over that of all deals to those.
double weight_left(const Game& game, const Board& words, size_t copies);

double miss_chance(const Game& game, const Boards& boards, Column guess);

// At most `miss_chance`, and quicker. It is less only for copies whose words differ in weight.
double miss_floor(const Game& game, const Boards& boards, Column guess);

// At most the `miss_chance` of any guess.
double least_miss_chance(const Game& game, const Boards& boards);

// Whether a guess can solve or split some board.
bool helps(const Game& game, const Boards& boards, Column guess);

}  // namespace lexact::variants
