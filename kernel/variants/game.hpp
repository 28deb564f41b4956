// What both variants stand on: the words that may still be answers, their feedback to every guess,
// and the count of work done.
#pragma once

#include <vector>

#include "core/table.hpp"
#include "core/thread_pool.hpp"

namespace lexact::variants {

using Ids = std::vector<WordId>;

// A word's place in the table. The candidates come first, heaviest first, so that a candidate's
// column is also its row.
using Column = uint16_t;

// The words left on one board, heaviest first. It does not own them.
struct Board {
    const Column* words;
    uint32_t size;
    double weight;
    uint64_t key;  // the sum of a random number for each word

    const Column* begin() const { return words; }
    const Column* end() const { return words + size; }
};

// The groups of equal feedback into which a guess splits a board.
struct Split {
    std::vector<Column> words;
    std::vector<Board> groups;
};

uint64_t scramble(uint64_t number);

class Game {
public:
    // Throws std::invalid_argument unless the candidates are some of the words, each once and with
    // a positive weight. With `repeats`, two boards may have the same answer.
    Game(Words words, const Ids& candidates, const std::vector<uint32_t>& weights, bool repeats);

    bool repeats() const { return repeats_; }
    const Words& words() const { return words_; }
    const Table& table() const { return table_; }
    WordId id(Column column) const { return ids_[column]; }
    uint32_t weight(Column candidate) const { return weights_[candidate]; }

    // Throws std::out_of_range unless the id names a word.
    Column column(WordId id) const { return columns_.at(id); }

    // A table of the same rows, for only these guesses.
    Table table_for(const Ids& guesses) const;

    Board board(const Column* words, size_t size) const;
    void split(const Board& board, Column guess, Split& out);

    // Runs `task` until it has spent `budget`, and says whether it came to its end. A unit of work
    // takes a nanosecond or two.
    bool within(uint64_t budget, const std::function<void()>& task);
    void spend(uint64_t work);
    uint64_t spent() const { return pool_.work() + unreported_; }
    void watch(ThreadPool::Poll poll) { pool_.watch(std::move(poll)); }

private:
    const Words words_;
    const bool repeats_;
    std::vector<uint32_t> weights_;
    Ids ids_;
    std::vector<Column> columns_;
    Table table_;
    std::vector<uint64_t> keys_;
    std::vector<uint32_t> labels_, tally_, distinct_;
    ThreadPool pool_{1};
    uint64_t unreported_ = 0;
};

}  // namespace lexact::variants
