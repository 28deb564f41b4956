#include "variants/rater.hpp"

#include <algorithm>
#include <utility>

#include "variants/tuning.hpp"

namespace lexact::variants {
namespace {

constexpr double most_query_weight = 1 << 30;

// The misses that one open board adds. The more boards there are, the less each matters, since the
// others' answers will narrow it for free.
double worth_of_each(const Boards& boards) { return 2 / static_cast<double>(boards.size() + 1); }
double burden(double open) { return open * (1 + tuning::steepness * open); }

// At most the chance that a board is left open, given that its earlier copies are. With different
// answers, those have taken at most its heaviest words from the open share, and at least its
// lightest from the whole.
class OpenAfter {
public:
    OpenAfter(const Game& game, const Board& board)
        : heaviest_(game.repeats() ? 0 : game.weight(board.words[0]) / board.weight),
          lightest_(game.repeats() ? 0 : game.weight(board.words[board.size - 1]) / board.weight) {}

    double operator()(double open, size_t copies) const {
        const auto taken = static_cast<double>(copies);
        return std::max(0.0, open - taken * heaviest_) / (1 - taken * lightest_);
    }

private:
    const double heaviest_, lightest_;
};

}  // namespace

Rater::Rater(Game& game)
    : game_(game),
      loops_(choose_loops()),
      every_column_(game.table().columns() / 64 + 1, UINT64_MAX),
      seen_(game.words().label_count()) {}

double Rater::open_share(const Board& board, const Table& table, size_t column) {
    game_.spend(4 + 2 * board.size);
    const uint64_t visit = ++visit_;
    uint64_t repeats = 0;
    for (Column word : board)
        repeats +=
            game_.weight(word) * (std::exchange(seen_[table.label(word, column)], visit) == visit);
    return static_cast<double>(repeats) / board.weight;
}

// Calls visit(column, share) for every column. Weights too large for the vector loops are rounded
// down, so a share is never too high.
template <class Visit>
void Rater::open_shares(const Board& board, const Table& table, Visit visit) {
    const size_t columns = table.columns(), label_bytes = game_.words().label_bytes();
    if (label_bytes > 1 && board.size > wide_pairwise_rows) {
        for (size_t column = 0; column < columns; ++column)
            visit(column, open_share(board, table, column));
        return;
    }
    const uint32_t heaviest = game_.weight(board.words[0]);
    const bool equal = heaviest == game_.weight(board.words[board.size - 1]);
    const uint32_t unit =
        equal ? heaviest : 1 + static_cast<uint32_t>(board.weight / most_query_weight);
    rows_.clear();
    runs_.clear();
    for (Column word : board) {
        const uint32_t weight = game_.weight(word) / unit;
        rows_.push_back(table.row(word));
        if (runs_.empty() || runs_.back().weight != weight) runs_.push_back({0, weight});
        runs_.back().end = static_cast<uint32_t>(rows_.size());
    }
    game_.spend(columns * (8 + board.size * label_bytes) / 8);

    const Query query{rows_.data(), rows_.size(),         label_bytes, runs_.data(),
                      runs_.size(), every_column_.data(), INT32_MAX};
    const double share = unit / board.weight;
    Hits hits;
    for (size_t next = 0; next < columns && loops_.find(query, next, columns, hits);
         next = hits.next)
        for (size_t column = hits.first; column < std::min(hits.next, columns); ++column)
            visit(column, static_cast<int32_t>(hits.repeats[column - hits.first]) * share);
}

Rating Rater::rate(const Boards& boards, Column guess) {
    const double miss = miss_floor(game_, boards, guess), each = worth_of_each(boards);
    Rating rating{guess, miss, 1, miss};
    for (const Board& board : boards) {
        const double open = open_share(board, game_.table(), guess);
        rating.all_open *= OpenAfter(game_, board)(open, copies_before(boards, board));
        rating.score += each * burden(open);
    }
    return rating;
}

Rating Rater::best_probe(const Boards& boards, const Table& table) {
    all_open_.assign(table.columns(), 1);
    scores_.assign(table.columns(), 1);
    double* const all_open = all_open_.data();
    double* const scores = scores_.data();
    const double each = worth_of_each(boards);
    for (const Board& board : boards) {
        if (copies_before(boards, board)) continue;
        const size_t copies = multiplicity(boards, board);
        const OpenAfter open_after(game_, board);
        if (copies == 1)
            open_shares(board, table, [=](size_t column, double open) {
                all_open[column] *= open;
                scores[column] += each * burden(open);
            });
        else
            open_shares(board, table, [=](size_t column, double open) {
                for (size_t copy = 0; copy < copies; ++copy) {
                    all_open[column] *= open_after(open, copy);
                    scores[column] += each * burden(open);
                }
            });
    }
    return probe(static_cast<size_t>(std::min_element(scores, scores + scores_.size()) - scores));
}

std::vector<Rating> Rater::rank(const Boards& boards) {
    best_probe(boards, game_.table());
    std::vector<Rating> ratings;
    for (size_t column = 0; column < scores_.size(); ++column) ratings.push_back(probe(column));
    std::vector<Column> candidates;
    list_candidates(boards, candidates);
    for (Column word : candidates) {
        ratings[word].miss = miss_floor(game_, boards, word);
        ratings[word].score -= 1 - ratings[word].miss;
    }
    std::sort(ratings.begin(), ratings.end());
    return ratings;
}

}  // namespace lexact::variants
