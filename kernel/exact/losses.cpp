#include "exact/losses.hpp"

#include <array>

#include "exact/search.hpp"

namespace lexact::exact {
namespace {

// Like those of tuning.hpp, these numbers decide how long the search takes and never what it
// proves.

// A smaller group is left to the general search, and is not looked up among the known ones: with
// more than two turns to go, and with two.
constexpr size_t smallest_searched = 40;
constexpr size_t smallest_looked_up = 8;
// Guesses come in an order that keeps like ones together, so only the latest sets are worth a look.
constexpr size_t latest_sets = 80;
// So many of the guesses with most groups go first, for a cutoff.
constexpr size_t first_guesses = 8;

// For each feature, the rows on its larger side: with it, or without it. The rows that are on that
// side of all its features are one group of a guess, and usually the largest.
class Majorities {
public:
    Majorities(const Game& game, const Subtable& subtable)
        : words_(game.words),
          size_((subtable.rows() + 63) / 64),
          sets_(words_.feature_count() * size_) {
        std::vector<uint64_t> all(size_);
        for (size_t row = 0; row < subtable.rows(); ++row) {
            put(all.data(), row);
            std::for_each_n(words_.features(subtable.word(row)), words_.features_each(),
                            [&](Feature feature) { put(&sets_[feature * size_], row); });
        }
        for (size_t feature = 0; feature < words_.feature_count(); ++feature) {
            uint64_t* set = &sets_[feature * size_];
            const size_t holders = game.loops.overlap(set, set, size_);
            split_off_.push_back(
                static_cast<uint16_t>(std::min(holders, subtable.rows() - holders)));
            if (2 * holders > subtable.rows()) continue;
            for (size_t i = 0; i < size_; ++i) set[i] ^= all[i];
        }
    }

    void group_of(WordId guess, uint64_t* group) const {
        std::fill_n(group, size_, ~uint64_t{0});
        std::for_each_n(words_.features(guess), words_.features_each(), [&](Feature feature) {
            for (size_t i = 0; i < size_; ++i) group[i] &= sets_[feature * size_ + i];
        });
    }

    // How many rows its four most telling features split off. Like guesses have like strengths.
    uint64_t strength(WordId guess) const {
        std::array<uint16_t, 4> most{};
        std::for_each_n(words_.features(guess), words_.features_each(), [&](Feature feature) {
            uint16_t rows = split_off_[feature];
            for (uint16_t& kept : most) std::tie(rows, kept) = std::minmax({rows, kept});
        });
        uint64_t packed = 0;
        for (const uint16_t rows : most) packed = packed << 16 | rows;
        return packed;
    }

private:
    const Words& words_;
    const size_t size_;
    std::vector<uint64_t> sets_;
    std::vector<uint16_t> split_off_;
};

// As `solve`, for a position that loses at least `floor`.
Cost fewest_losses(Worker& worker, const Position& position, Cost floor, Cost cutoff) {
    // 1. With two turns to go, the exact figure costs little more than a bound, and rules out more.
    if (position.prices->level_from(3)) return solve(worker, position, infinite);
    const Choices wide(worker, position);
    const auto subtable = position.size < smallest_searched
                              ? nullptr
                              : Subtable::narrowed(worker, position, wide.legal());
    if (!subtable) return solve(worker, position, cutoff);

    // 2. Order the guesses.
    const Majorities majorities(worker.game, *subtable);
    std::vector<std::pair<uint64_t, Column>> order;
    for (size_t column = 0; column < subtable->columns(); ++column) {
        const bool first = column >= position.size && column < position.size + first_guesses;
        order.emplace_back(first ? 0 : ~majorities.strength(subtable->word(column)), column);
    }
    std::sort(order.begin(), order.end());

    // 3. Try those that their largest group does not rule out.
    const Choices choices(worker, wide, *subtable);
    Ceilings known(worker.game.loops, position.size, latest_sets);
    std::vector<uint64_t> group(known.words());
    Cost best = cutoff;
    for (size_t next = 0; next < order.size() && best > floor; ++next) {
        const Column guess = order[next].second;
        worker.spend(500);
        majorities.group_of(subtable->word(guess), group.data());
        if (guess < position.size) group[guess / 64] &= ~(uint64_t{1} << guess % 64);
        if (known.losses(group.data(), best) < best)
            best = std::min(best, evaluate_losses(worker, choices, guess, best, known));
    }
    return best;
}

}  // namespace

bool counts_late_losses(const Game& game, const Position& position) {
    if (game.mode != Mode::easy || position.heaviest() != 1) return false;
    const Prices* prices = position.prices;
    size_t free_turns = 0;
    for (; prices->step(1) == 0 && !prices->level_from(1); ++free_turns)
        prices = &prices->after_guess();
    return free_turns > 3 && prices->step(1) == 1 && prices->level_from(1);
}

Cost evaluate_losses(Worker& worker, const Choices& choices, Column guess, Cost cutoff,
                     Ceilings& known) {
    Split split(worker, choices, guess);
    if (!split.progress() && !choices.is_root()) return infinite;
    const auto goal = [&](const Group& group) {
        return add(group.bound.value, cutoff - split.total());
    };
    const auto raise = [&](Group& group, Cost losses) {
        const Cost before = group.bound.value;
        group.bound.value = std::max(before, losses);
        split.raised(group, before);
    };
    for (Group& group : split) {
        const bool last_two = group.position.prices->level_from(3);
        if (split.total() >= cutoff) break;
        if (group.position.size < (last_two ? smallest_looked_up : smallest_searched)) break;
        raise(group, known.losses(worker, group.position, goal(group)));
    }
    for (Group& group : split) {
        if (split.total() >= cutoff) break;
        const Cost losses = fewest_losses(worker, group.position, group.bound.value, goal(group));
        if (losses > group.bound.value) known.add(group.position, losses);
        raise(group, losses);
    }
    return split.total();
}

}  // namespace lexact::exact
