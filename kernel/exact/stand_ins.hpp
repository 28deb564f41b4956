// Which guesses a subtable can do without, because a kept one stands in for them.
#pragma once

#include "exact/position.hpp"

namespace lexact::exact {

// Offer the guesses in order, those with most groups first. A candidate can win outright, so the
// caller keeps it whatever covered() says.
//
// In easy mode a kept guess stands in for any that it splits at least as finely: it does so in
// every subset too, and a strategy for a set serves its subsets. That is so exactly when it
// *decides* each feature of the other: no group of its own has words both with and without that
// feature.
//
// In hard mode the guess must also leave the same guesses legal, so it needs just the same
// *binding* features: those that three candidates have. Any other is required only in a group of
// one or two, which its own words finish. In strict mode any feature can become a ban, and all
// guesses are kept.
class StandIns {
public:
    StandIns(Worker& worker, const Position& position, size_t most_kept, size_t most_groups);

    bool covered(Column guess);
    void keep(Column guess);

    // The most candidates that a kept guess parts from its largest group, or a number above that.
    size_t most_parted() const { return most_parted_; }

private:
    static constexpr uint16_t irrelevant = UINT16_MAX;

    size_t sets_of(Column guess, uint64_t** sets);
    size_t drop_implied(Column guess, uint64_t** sets, size_t count);
    uint64_t* set(size_t number) { return &sets_[number * stride_]; }
    void keep_as_decider(Column guess);

    Worker& worker_;
    const Position& position_;
    std::vector<uint16_t> numbers_;  // of each feature that matters, the binding ones last
    size_t relevant_ = 0, first_binding_;
    bool by_groups_;

    // For each of those features, the kept guesses that have it, or with `by_groups_` decide it.
    std::vector<uint64_t> sets_;
    std::vector<uint64_t*> by_feature_;
    size_t stride_, kept_ = 0, most_parted_;
    // For each candidate, its other features by number, in `mask_words_` words.
    std::vector<uint64_t> masks_;
    size_t mask_words_ = 0;
};

}  // namespace lexact::exact
