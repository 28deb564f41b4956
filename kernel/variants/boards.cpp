#include "variants/boards.hpp"

#include <algorithm>

namespace lexact::variants {
namespace {

bool same(const Board& a, const Board& b) { return a.words[0] == b.words[0]; }

// The chance that a word of this board is the answer neither of it nor of its copies.
double miss_chance(const Game& game, const Boards& boards, const Board& board, Column word) {
    const double once = 1 - game.weight(word) / board.weight;
    double chance = 1;
    for (size_t left = multiplicity(boards, board); left > 0; --left) chance *= once;
    return chance;
}

}  // namespace

bool is_copy(const Boards& boards, const Board& board) {
    return std::any_of(boards.data(), &board,
                       [&](const Board& other) { return same(other, board); });
}

size_t multiplicity(const Boards& boards, const Board& board) {
    const auto equal = [&](const Board& other) { return same(other, board); };
    return static_cast<size_t>(std::count_if(boards.begin(), boards.end(), equal));
}

uint64_t key_of(const Boards& boards) {
    uint64_t key = 0;
    for (const Board& board : boards) key += scramble(board.key);
    return key;
}

const Board* first_known(const Boards& boards) {
    for (const Board& board : boards)
        if (board.size == 1) return &board;
    return nullptr;
}

void list_candidates(const Boards& boards, std::vector<Column>& out) {
    out.clear();
    for (const Board& board : boards)
        if (!is_copy(boards, board)) out.insert(out.end(), board.begin(), board.end());
}

int fewest_hits(const Boards& boards) {
    int hits = 0;
    for (const Board& board : boards) hits += !is_copy(boards, board);
    return hits;
}

double expected_hits(const Game& game, const Boards& boards) {
    double hits = 0;
    for (const Board& board : boards)
        if (!is_copy(boards, board))
            for (Column word : board) hits += 1 - miss_chance(game, boards, board, word);
    return hits;
}

double miss_chance(const Game& game, const Boards& boards, Column guess) {
    if (guess >= game.table().rows()) return 1;
    for (const Board& board : boards)
        if (std::binary_search(board.begin(), board.end(), guess))
            return miss_chance(game, boards, board, guess);
    return 1;
}

double least_miss_chance(const Game& game, const Boards& boards) {
    if (boards.empty() || first_known(boards)) return 0;
    double least = 1;
    for (const Board& board : boards)
        least = std::min(least, miss_chance(game, boards, board, board.words[0]));
    return least;
}

bool helps(const Game& game, const Boards& boards, Column guess) {
    for (const Board& board : boards) {
        const uint32_t first = game.table().label(board.words[0], guess);
        for (Column word : board)
            if (word == guess || game.table().label(word, guess) != first) return true;
    }
    return false;
}

}  // namespace lexact::variants
