// What a strategy costs: each answer's weight times the price of the turn that finds it.
//
// An objective is a list of *steps*: what each further turn adds to the price. The last step holds
// for all later turns. No other file knows what a turn costs.
//
//   Objective                   Steps                 Price of turn 1, 2, 3, 4
//   The average                 1                     1, 2, 3, 4
//   At most two guesses         1, 1, infinite        1, 2, infinite, infinite
//   The same, 20 for a loss     1, 1, 21, 1           1, 2, 23, 24
//   Games not won within two    0, 0, 1, 0            0, 0, 1, 1
//
// The search relies on one fact alone: a later turn is never cheaper.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

namespace lexact::exact {

using Cost = int64_t;

// The cost of losing under a hard cap. PriceLists::of keeps every other cost smaller.
constexpr Cost infinite = Cost{1} << 54;

constexpr size_t no_cap = size_t{1} << 20;  // more turns than any position has candidates

inline Cost add(Cost a, Cost b) { return std::min(a + b, infinite); }

// The prices of a position's turns. Turn 1 is its next guess.
class Prices {
public:
    Cost step(size_t turn) const { return turn == 1 ? step_ : next_->step(turn - 1); }

    Cost price(size_t turn) const {
        return turn <= 3 ? first_prices_[turn - 1] : add(step_, next_->price(turn - 1));
    }

    // The cost of finding answers of this much weight with that turn.
    Cost charge(Cost weight, size_t turn) const {
        const Cost each = price(turn);
        return each < infinite ? each * weight : weight > 0 ? infinite : 0;
    }

    // Every candidate pays the price of turn 1, and these are what is still to pay.
    const Prices& after_guess() const { return *next_; }

    // No sound strategy wastes a guess, so none takes more turns than it has candidates. Lists that
    // differ only later are the same list to the cache.
    const Prices& as_seen_by(size_t candidates) const {
        return candidates <= equal_steps_ ? *steady_ : *this;
    }

    // How many turns have a finite price, or `no_cap`.
    size_t turns() const { return turns_; }
    // The same turns, each at no price.
    const Prices& for_free() const { return *for_free_; }

    // Whether all later turns cost the same as this one.
    bool level_from(size_t turn) const { return turn >= last_rise_; }
    bool same_first_three(const Prices& other) const {
        return std::equal(first_prices_, first_prices_ + 3, other.first_prices_);
    }
    // Whether no turn is dearer than in `other`, so that no position is either.
    bool at_most(const Prices& other) const;

    uint16_t id() const { return id_; }

private:
    friend class PriceLists;

    bool is_last() const { return next_ == this; }

    Cost step_, first_prices_[3];
    const Prices* next_;
    const Prices* steady_;  // the list whose every step is `step_`
    const Prices* for_free_;
    size_t turns_;
    size_t equal_steps_;  // how many steps at the start are
    size_t last_rise_;    // the last turn whose step is not 0
    uint16_t id_;
};

// Keeps one copy of each list and of what is left of it after each guess, so that the cache can
// name a list by its id. Call `of` and `capped` only while no other thread is searching.
class PriceLists {
public:
    PriceLists() : average_(link(1, nullptr)) {}
    PriceLists(const PriceLists&) = delete;

    const Prices& average() const { return average_; }
    // Throws std::invalid_argument if answers of that weight could cost too much to count.
    const Prices& of(const std::vector<Cost>& steps, Cost weight);
    // The same prices for that many turns, and no more turns.
    const Prices& capped(const Prices& prices, size_t turns);

    const Prices& operator[](uint16_t id) const { return lists_[id]; }

private:
    const Prices& link(Cost step, const Prices* next);

    std::deque<Prices> lists_;
    const Prices& average_;
};

}  // namespace lexact::exact
