// The exact search for several boards: branch and bound over guesses and their outcomes.
#pragma once

#include <deque>
#include <optional>
#include <unordered_map>

#include "variants/rater.hpp"

namespace lexact::variants {

// `left` is the number of guesses that the game still allows. After those it is lost, at the price
// of `penalty` guesses, and play goes on.
class Search {
public:
    Search(Game& game, Rater& rater, double penalty)
        : game_(game), rater_(rater), penalty_(penalty) {}

    // The value of the best strategy that starts with this guess, if it costs less than `cutoff`.
    std::optional<Value> value(const Boards& boards, int left, const Rating& guess, double cutoff);

private:
    // A hopeful search supposes that any probe tells all words apart. It never has to look for
    // one, so it is quick, and its costs are floors for the real ones.
    enum Kind { hopeful, real };

    // Scratch space for one depth.
    struct Frame {
        std::vector<Split> splits = std::vector<Split>(max_boards);
        Boards outcome;
        std::vector<Column> candidates;
        std::vector<Rating> guesses;
    };

    struct Known {
        double floor = 0;
        std::optional<Value> exact;
    };

    double floor(const Boards& boards, int left) const;
    double floor(const Rating& guess, int spare) const;
    std::optional<Value> best(const Boards& boards, int left, double cutoff, Kind kind,
                              size_t depth);
    std::optional<Value> choose(const Boards& boards, int left, double cutoff, Kind kind,
                                size_t depth);
    std::optional<Value> after(const Boards& boards, int left, Column guess, double cutoff,
                               Kind kind, size_t depth);
    std::optional<Value> attempt(const Boards& boards, int left, Column guess, double cutoff,
                                 Kind kind, size_t depth);
    Frame& frame(size_t depth);

    Game& game_;
    Rater& rater_;
    const double penalty_;
    std::deque<Frame> frames_;
    std::unordered_map<uint64_t, Known> caches_[2];  // by kind
};

}  // namespace lexact::variants
