// The one-step bound of every guess at once.
//
// After a guess, the next one can win only one answer of each group, at best the heaviest. The
// others are the *repeats* of loops.hpp, and need a third guess. So a guess costs at least: two
// guesses for every candidate, one less for itself if it is a candidate, and one more for each
// repeat. With equal weights, n candidates, k groups and the prices 1, 2, 3, that is 3n - k, less
// one for a candidate.
#pragma once

#include "exact/finder.hpp"
#include "exact/position.hpp"

namespace lexact::exact {

// What each guess makes of some rows. An illegal one has no groups.
struct Counts {
    std::vector<uint16_t> groups;
    std::vector<Cost> heads;  // their weight, or a little more; none if all rows weigh the same
};

// The table has the rows of the subtable, and may be its own.
Counts count_groups(Worker& worker, const Subtable& subtable, const Table& table, const Row* rows,
                    size_t size, const uint64_t* legal);

// No guess has heavier heads among some rows.
Cost most_heads(Worker& worker, const Subtable& subtable, const Row* rows, size_t size);

class Scan {
public:
    // The position's second turn has a finite price.
    Scan(Worker& worker, const Position& position);

    // No guess that is not a candidate has a lower bound than this.
    Cost floor_of_others() const { return two_each_; }
    // Whether the bounds are the costs: turns after the third add nothing, and no weight was
    // rounded.
    bool exact() const { return !rounded_ && position_.prices->level_from(3); }

    // With equal weights, how many repeats a guess has at least, if none has a lower bound.
    Cost fewest_repeats(Cost bound) const {
        return per_repeat_ > 0 && per_repeat_ < infinite ? (bound - two_each_) / per_repeat_ : 0;
    }

    bool rounded() const { return rounded_; }

    // Each calls visit(column, bound) for every such guess with a bound below `ceiling`, in a fixed
    // order. The visit may lower `ceiling`, and may search.
    template <class Visit>
    void candidates(const Cost& ceiling, Visit visit) {
        Finder finder(worker_, *position_.subtable, position_.rows, query_);
        sweep(finder, members_, 0, end_of_members(), true, ceiling, visit);
    }

    // A small position often has a perfect candidate, and then the rest need not be read.
    template <class Visit>
    void all(const uint64_t* legal, const Cost& ceiling, Visit visit) {
        size_t done = 0;
        Finder finder(worker_, *position_.subtable, position_.rows, query_);
        if (position_.size < tuning::small_position) {
            candidates(ceiling, visit);
        } else {
            done = (end_of_members() + block - 1) / block * block;
            sweep(finder, legal, 0, done, true, ceiling, visit);
        }
        sweep(finder, legal, done, position_.subtable->columns(), false, ceiling, visit);
    }

private:
    template <class Visit>
    void sweep(Finder& finder, const uint64_t* columns, size_t begin, size_t last,
               bool with_candidates, const Cost& ceiling, Visit visit);

    size_t end_of_members() const { return position_.rows[position_.size - 1] + size_t{1}; }
    // Sets the query's limit so that repeats cost less than `room`. False if none can.
    bool allow(Cost room);

    Worker& worker_;
    const Position& position_;
    Scratch::Lease lease_;
    WeightedQuery query_;
    uint64_t* members_;
    bool rounded_;
    Cost two_each_;    // the cost of winning every candidate with the second guess
    Cost per_win_;     // what winning with the first saves, for each unit of weight
    Cost per_repeat_;  // what a third guess adds, for each unit of the query; may be infinite
};

template <class Visit>
void Scan::sweep(Finder& finder, const uint64_t* columns, size_t begin, size_t last,
                 bool with_candidates, const Cost& ceiling, Visit visit) {
    const Subtable& subtable = *position_.subtable;
    const Cost most_saved = with_candidates ? per_win_ * position_.heaviest() : 0;
    query_.legal = columns;
    finder.start(begin, columns != members_);
    size_t last_visit = begin, end = 0;
    Cost aimed_at = -1;
    Hits hits;
    for (;;) {
        if (ceiling != aimed_at) {
            aimed_at = ceiling;
            const bool possible = allow(ceiling + most_saved - two_each_);
            end = possible ? std::min(last, finder.aim()) : 0;
        }
        if (end == 0 || !finder.find(end, hits)) break;
        for (uint64_t mask = hits.mask; mask; mask &= mask - 1) {
            const size_t lane = lowest_bit(mask);
            const Column column = finder.column(hits, lane);
            Cost bound = two_each_ + hits.repeats[lane] * per_repeat_;
            if (column < subtable.rows() && has(members_, column)) {
                if (!with_candidates) continue;
                bound -= per_win_ * subtable.weight(column);
            }
            if (bound >= ceiling) continue;
            last_visit = column;
            visit(column, bound);
        }
    }
    finder.finish(std::max(end, last_visit));
}

}  // namespace lexact::exact
