// The measures of a guess that depend on the groups into which it splits the answers.
#pragma once

#include "core/table.hpp"
#include "heuristics/game.hpp"
#include "heuristics/worker.hpp"

namespace lexact::heuristics {

enum class Measure { entropy, groups, expected, minimax };

// Holds scratch space, so each thread needs its own. It builds the feedback of a few guesses at a
// time, so its memory does not grow with their number.
class Meter {
public:
    Meter(const Game& game, Measure measure, Worker worker);

    // The measure of each guess over all answers, played together with the guesses `after`.
    // Counts each guess as progress.
    std::vector<double> values(const Ids& guesses, const Ids& after);

    // The best guess. Ties go to a candidate, then to the lowest id.
    WordId best(const Ids& candidates, const Ids& others);

private:
    struct Score {
        int64_t cost;  // lower is better
        size_t groups;
    };

    void set_rows(const std::vector<Ids>& parts);
    template <class Visit>
    bool scan(const Ids& guesses, Visit visit);
    template <class Label>
    Score score(const Table& table, size_t column);

    const Game& game_;
    const Measure measure_;
    const Worker worker_;

    Ids rows_;
    std::vector<size_t> part_ends_;  // answers of different parts are already told apart
    std::vector<uint32_t> row_weights_;
    int64_t whole_ = 0;

    std::vector<double> n_log_n_;
    std::vector<uint32_t> counts_, touched_;
    std::vector<int64_t> weights_;
};

}  // namespace lexact::heuristics
