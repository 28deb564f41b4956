#include "variants/boards.hpp"

#include <algorithm>

namespace lexact::variants {
namespace {

bool same(const Board& a, const Board& b) { return a.words[0] == b.words[0]; }

bool equal_weights(const Game& game, const Board& board) {
    return game.weight(board.words[0]) == game.weight(board.words[board.size - 1]);
}

// Sums, over every set of `count` words but `unused`, the product of their shares of the board.
double weight_of_sets(const Game& game, const Board& board, size_t count, int unused = -1) {
    double sums[max_boards + 1] = {1};
    for (Column word : board) {
        const double share = word == unused ? 0 : game.weight(word) / board.weight;
        for (size_t size = count; size > 0; --size) sums[size] += share * sums[size - 1];
    }
    return sums[count];
}

// At most the chance that a word of this board is the answer neither of it nor of its copies.
//
// Of k different answers, take any k - 1 other words. Adding this word, of weight w, makes a set
// that it hits. Adding any of the rest makes one that it misses, and each such set arises k times.
// So it misses at odds of at least R to kw, where R is the least that the rest can weigh.
double miss_floor(const Game& game, const Boards& boards, const Board& board, Column word) {
    const size_t copies = multiplicity(boards, board);
    const double weight = game.weight(word);
    if (game.repeats()) {
        double chance = 1;
        for (size_t left = copies; left > 0; --left) chance *= 1 - weight / board.weight;
        return chance;
    }
    double rest = board.weight - weight;
    for (size_t index = 0, others = 1; others < copies; ++index) {
        if (board.words[index] == word) continue;
        rest -= game.weight(board.words[index]);
        ++others;
    }
    return rest / (rest + static_cast<double>(copies) * weight);
}

const Board* board_with(const Game& game, const Boards& boards, Column word) {
    if (word >= game.table().rows()) return nullptr;
    for (const Board& board : boards)
        if (std::binary_search(board.begin(), board.end(), word)) return &board;
    return nullptr;
}

}  // namespace

size_t copies_before(const Boards& boards, const Board& board) {
    const auto equal = [&](const Board& other) { return same(other, board); };
    return static_cast<size_t>(std::count_if(boards.data(), &board, equal));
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

bool is_known(const Game& game, const Boards& boards, const Board& board) {
    if (game.repeats()) return board.size == 1;
    return board.size <= boards.size() && board.size == multiplicity(boards, board);
}

const Board* first_known(const Game& game, const Boards& boards) {
    for (const Board& board : boards)  // the usual case is the cheaper to see
        if (board.size == 1) return &board;
    for (const Board& board : boards)
        if (is_known(game, boards, board)) return &board;
    return nullptr;
}

void list_candidates(const Boards& boards, std::vector<Column>& out) {
    out.clear();
    for (const Board& board : boards)
        if (!copies_before(boards, board)) out.insert(out.end(), board.begin(), board.end());
}

int fewest_hits(const Game& game, const Boards& boards) {
    if (!game.repeats()) return static_cast<int>(boards.size());
    int hits = 0;
    for (const Board& board : boards) hits += !copies_before(boards, board);
    return hits;
}

double expected_hits(const Game& game, const Boards& boards) {
    if (!game.repeats()) return static_cast<double>(boards.size());
    double hits = 0;
    for (const Board& board : boards)
        if (!copies_before(boards, board))
            for (Column word : board) hits += 1 - miss_floor(game, boards, board, word);
    return hits;
}

double weight_left(const Game& game, const Board& words, size_t copies) {
    if (game.repeats() || copies == 0) return words.weight;
    if (copies >= words.size) return 0;
    const auto taken = static_cast<double>(copies);
    if (equal_weights(game, words)) return words.weight - taken * game.weight(words.words[0]);
    return (taken + 1) * words.weight * weight_of_sets(game, words, copies + 1) /
           weight_of_sets(game, words, copies);
}

double miss_chance(const Game& game, const Boards& boards, Column guess) {
    const Board* board = board_with(game, boards, guess);
    if (!board) return 1;
    const size_t copies = multiplicity(boards, *board);
    if (game.repeats() || copies == 1 || equal_weights(game, *board))
        return miss_floor(game, boards, *board, guess);
    return weight_of_sets(game, *board, copies, guess) / weight_of_sets(game, *board, copies);
}

double miss_floor(const Game& game, const Boards& boards, Column guess) {
    const Board* board = board_with(game, boards, guess);
    return board ? miss_floor(game, boards, *board, guess) : 1;
}

double least_miss_chance(const Game& game, const Boards& boards) {
    if (boards.empty() || first_known(game, boards)) return 0;
    double least = 1;
    for (const Board& board : boards)
        least = std::min(least, miss_floor(game, boards, board, board.words[0]));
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
