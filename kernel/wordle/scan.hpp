// The one-step bound of every guess at once.
//
// After a guess, the next one can win only one answer of each group, at best the heaviest. The
// others are the *repeats* of loops.hpp, and need a third guess. So a guess costs at least: two
// guesses for every candidate, one less for itself if it is a candidate, and one more for each
// repeat. With equal weights, n candidates and k groups, that is 3n - k, less one for a candidate.
#pragma once

#include "wordle/position.hpp"

namespace lexact::wordle {

// The number of groups that each legal guess makes, and 0 for the others.
std::vector<uint16_t> count_groups(Worker& worker, const Position& position, const uint64_t* legal);

class Scan {
public:
    // The position has at least two candidates and a finite free bound.
    Scan(Worker& worker, const Position& position);

    // No guess that is not a candidate has a lower bound than this.
    Cost floor_of_others() const { return two_each_; }

    // Each calls visit(column, bound) for every such guess with a bound below `ceiling`, in the
    // order of the columns. The visit may lower `ceiling`, and may search.
    template <class Visit>
    void candidates(const Cost& ceiling, Visit visit);
    template <class Visit>
    void others(const uint64_t* legal, const Cost& ceiling, Visit visit);

    template <class Visit>
    void all(const uint64_t* legal, const Cost& ceiling, Visit visit) {
        candidates(ceiling, visit);
        others(legal, ceiling, visit);
    }

private:
    // Sets the query's limit so that repeats cost less than `room`. False if none can.
    bool allow(Cost room);
    size_t fewest_groups() const;
    bool find(size_t begin, size_t end, Hits& hits);
    void spend(size_t begin, size_t end);

    Cost bound(uint32_t repeats) const { return two_each_ + repeats * per_repeat_; }

    Worker& worker_;
    const Position& position_;
    Scratch::Lease lease_;
    Query query_;
    uint64_t* members_;
    Cost two_each_;    // the cost of winning every candidate with the second guess
    Cost per_win_;     // what winning with the first saves, for each unit of weight
    Cost per_repeat_;  // what a third guess adds, for each unit of the query; may be infinite
};

template <class Visit>
void Scan::candidates(const Cost& ceiling, Visit visit) {
    const Cost most_saved = per_win_ * position_.heaviest();
    const size_t end = position_.rows[position_.size - 1] + size_t{1};
    size_t begin = position_.rows[0] / block * block;
    query_.legal = members_;
    spend(begin, end);
    Hits hits;
    for (; allow(ceiling + most_saved - two_each_) && find(begin, end, hits); begin = hits.next) {
        for (uint64_t mask = hits.mask; mask; mask &= mask - 1) {
            const auto lane = static_cast<size_t>(__builtin_ctzll(mask));
            const auto column = static_cast<Column>(hits.first + lane);
            const Cost own = bound(hits.repeats[lane]) - per_win_ * position_.frame->weight(column);
            if (own < ceiling) visit(column, own);
        }
    }
}

template <class Visit>
void Scan::others(const uint64_t* legal, const Cost& ceiling, Visit visit) {
    const Frame& frame = *position_.frame;
    query_.legal = legal;
    size_t last_visit = 0, end = 0;
    Cost aimed_at = -1;
    Hits hits;
    for (size_t begin = 0;; begin = hits.next) {
        if (ceiling != aimed_at) {
            aimed_at = ceiling;
            end = allow(ceiling - two_each_) ? frame.end_of_columns_with(fewest_groups()) : 0;
        }
        if (!find(begin, end, hits)) break;
        for (uint64_t mask = hits.mask; mask; mask &= mask - 1) {
            const auto lane = static_cast<size_t>(__builtin_ctzll(mask));
            const size_t column = hits.first + lane;
            const Cost own = bound(hits.repeats[lane]);
            if (own >= ceiling || (column < frame.rows() && has(members_, column))) continue;
            last_visit = column;
            visit(static_cast<Column>(column), own);
        }
    }
    spend(0, std::max(end, last_visit));
}

}  // namespace lexact::wordle
