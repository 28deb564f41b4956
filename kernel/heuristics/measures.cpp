#include "heuristics/measures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lexact::heuristics {
namespace {

// More spreads the cost of each fill; fewer keeps the table in the processor's cache, and ends
// sooner at a guess that tells every candidate apart.
constexpr size_t guesses_at_once = 3 * block;

// Entropy is kept in units of 2^-48 bits. Equal sums of logarithms can round differently, so
// costs within about 10^-12 bits of each other tie.
constexpr double entropy_unit = 1.0 / (int64_t{1} << 48);
constexpr int64_t entropy_tie = 256;

double x_log_x(int64_t x) { return static_cast<double>(x) * std::log2(static_cast<double>(x)); }

}  // namespace

Meter::Meter(const Game& game, Measure measure, Worker worker)
    : game_(game),
      measure_(measure),
      worker_(worker),
      counts_(game.words.label_count()),
      touched_(game.answers.size()),
      weights_(game.weighted ? counts_.size() : 0) {
    if (measure == Measure::entropy && !game.weighted) {
        n_log_n_.resize(game.answers.size() + 1);
        for (size_t n = 1; n < n_log_n_.size(); ++n) n_log_n_[n] = x_log_x(static_cast<int64_t>(n));
    }
}

void Meter::set_rows(const std::vector<Ids>& parts) {
    rows_.clear();
    part_ends_.clear();
    row_weights_.clear();
    whole_ = 0;
    for (const Ids& part : parts) {
        for (WordId answer : part) {
            rows_.push_back(answer);
            row_weights_.push_back(game_.weights[answer]);
            whole_ += game_.weights[answer];
        }
        part_ends_.push_back(rows_.size());
    }
}

template <class Label>
Meter::Score Meter::score(const Table& table, size_t column) {
    uint32_t* const counts = counts_.data();
    uint32_t* const touched = touched_.data();
    const bool weighted = game_.weighted;
    size_t groups = 0, row = 0;
    int64_t expected = 0, largest = 0;  // at most 65,535^2 * 10^9, which is below 2^63
    double logs = 0;
    for (size_t end : part_ends_) {
        size_t found = 0;
        for (; row < end; ++row) {
            const Label label = table.row<Label>(row)[column];
            touched[found] = label;
            found += counts[label]++ == 0;
            if (weighted) weights_[label] += row_weights_[row];
        }
        for (size_t index = 0; index < found; ++index) {
            const uint32_t count = std::exchange(counts[touched[index]], 0);
            const int64_t weight = weighted ? std::exchange(weights_[touched[index]], 0) : count;
            expected += weight * count;
            largest = std::max<int64_t>(largest, count);
            if (measure_ == Measure::entropy) logs += weighted ? x_log_x(weight) : n_log_n_[count];
        }
        groups += found;
    }
    if (measure_ == Measure::entropy)
        return {static_cast<int64_t>(logs / static_cast<double>(whole_) / entropy_unit), groups};
    if (measure_ == Measure::groups) return {-static_cast<int64_t>(groups), groups};
    return {measure_ == Measure::expected ? expected : largest, groups};
}

// Calls visit(guess, score) in order until it returns true, and says whether it did.
template <class Visit>
bool Meter::scan(const Ids& guesses, Visit visit) {
    const Loops& loops = choose_loops();
    const size_t bytes = game_.words.label_bytes();
    Table table(game_.words, rows_.size(), std::min(guesses.size(), guesses_at_once));
    for (size_t first = 0; first < guesses.size(); first += guesses_at_once) {
        worker_.report();
        const size_t count = std::min(guesses.size() - first, guesses_at_once);
        table.fill(loops, rows_.data(), &guesses[first], 0, count);
        for (size_t column = 0; column < count; ++column) {
            const Score found = bytes == 1   ? score<uint8_t>(table, column)
                                : bytes == 2 ? score<uint16_t>(table, column)
                                             : score<uint32_t>(table, column);
            if (visit(guesses[first + column], found)) return true;
        }
    }
    return false;
}

std::vector<double> Meter::values(const Ids& guesses, const Ids& after) {
    for (WordId guess : guesses) game_.check(guess);
    Splitter splitter(game_);
    std::vector<Ids> parts{game_.answers};
    for (WordId guess : after) {
        game_.check(guess);
        worker_.report();
        std::vector<Ids> finer;
        for (const Ids& part : parts)
            for (Group& group : splitter.split(guess, part))
                finer.push_back(std::move(group.candidates));
        parts = std::move(finer);
    }
    set_rows(parts);
    const double whole = static_cast<double>(whole_);
    std::vector<double> found;
    scan(guesses, [&](WordId, Score result) {
        const double cost = static_cast<double>(result.cost);
        found.push_back(measure_ == Measure::entropy    ? std::log2(whole) - cost * entropy_unit
                        : measure_ == Measure::expected ? cost / whole
                                                        : std::abs(cost));
        return false;
    });
    worker_.report(guesses.size());
    return found;
}

WordId Meter::best(const Ids& candidates, const Ids& others) {
    if (candidates.size() <= 2) return candidates[0];
    set_rows({candidates});
    const int64_t tie = measure_ == Measure::entropy ? entropy_tie : 0;
    WordId leader = candidates[0];
    int64_t least = INT64_MAX;
    // No measure can beat a guess that tells every candidate apart, so the first one ends the scan.
    const auto consider = [&](WordId guess, Score result) {
        if (result.cost < least - tie) {
            least = result.cost;
            leader = guess;
        }
        return result.groups == candidates.size();
    };
    if (!scan(candidates, consider)) scan(others, consider);
    return leader;
}

}  // namespace lexact::heuristics
