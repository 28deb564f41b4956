// Estimates the value of a guess by playing sample games after it, with a quick strategy.
#pragma once

#include <map>
#include <unordered_map>

#include "variants/rater.hpp"

namespace lexact::variants {

class Playouts {
public:
    // Copies must stand side by side. `ranking` is the rater's for these boards. The strategy knows
    // `probes` of its guesses besides the candidates. `left` and `penalty` are as in search.hpp.
    Playouts(Game& game, Rater& rater, const Boards& boards, const std::vector<Rating>& ranking,
             size_t probes, int left, double penalty);

    // The mean of the first `games` of a fixed series, or of as many as were played before.
    Value mean(Column guess, size_t games);

private:
    struct Tally {
        size_t games = 0;
        Value sum;
    };

    void deal(const std::vector<Split>& splits, Column guess, size_t game);
    Value play_on();
    void play(Column guess);
    Column choose();
    Column best_rated();

    Game& game_;
    Rater& rater_;
    const Boards& start_;
    const int left_;
    const double penalty_;
    const Ids probe_ids_;
    const Table probes_;
    std::map<Column, Tally> tallies_;
    std::unordered_map<uint64_t, Column> chosen_;

    // The game being played. Unsolved board i has the answer answers_[i].
    std::vector<Column> words_, answers_;
    Boards boards_, likeliest_first_;
    // The answers dealt to a board's copies: where each starts along its words, and its weight.
    std::map<double, double> taken_;
};

}  // namespace lexact::variants
