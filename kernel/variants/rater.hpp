// Rates guesses by looking one step ahead.
//
// A guess leaves a board *open* to the extent that its likeliest word would then still be wrong:
// that is the weight of the repeats (see core/loops.hpp), as a share of the board's. For example,
// a guess that splits five equal words into groups of 3, 1 and 1 leaves the board 2/5 open.
#pragma once

#include "variants/boards.hpp"

namespace lexact::variants {

struct Rating {
    Column guess;
    double miss;      // at most the chance that this guess misses; 1 for a probe
    double all_open;  // at most the chance that the next one does
    double score;     // a rough count of all misses to come, good only for ordering

    bool operator<(const Rating& other) const {
        return score != other.score ? score < other.score : guess < other.guess;
    }
};

class Rater {
public:
    explicit Rater(Game& game);

    Rating rate(const Boards& boards, Column guess);

    // Rates every column of a table that has the game's rows as a *probe*, a guess that is sure to
    // miss, and returns the best. Here a rating's `guess` is its column in that table.
    Rating best_probe(const Boards& boards, const Table& table);

    // From the last call of best_probe().
    Rating probe(size_t column) const {
        return {static_cast<Column>(column), 1, all_open_[column], scores_[column]};
    }

    // Every guess, best first.
    std::vector<Rating> rank(const Boards& boards);

private:
    double open_share(const Board& board, const Table& table, size_t column);
    template <class Visit>
    void open_shares(const Board& board, const Table& table, Visit visit);

    Game& game_;
    const Loops& loops_;
    const std::vector<uint64_t> every_column_;
    std::vector<uint64_t> seen_;  // for each label, the last `visit_` that met it
    uint64_t visit_ = 0;
    std::vector<const uint8_t*> rows_;
    std::vector<WeightedRows> runs_;
    std::vector<double> all_open_, scores_;
};

}  // namespace lexact::variants
