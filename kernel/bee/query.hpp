// What every search for hives is asked, and what it answers.
#pragma once

#include <algorithm>
#include <functional>
#include <tuple>
#include <vector>

#include "bee/letters.hpp"

namespace lexact::bee {

enum class Measure { points, words, pangrams };

struct Query {
    Measure by = Measure::points;
    Letters required = 0;  // at most a hive's worth
    std::size_t top = 1;   // at least 1
    bool lowest = false;
};

struct Hive {
    Letters letters;
    Letters center;  // zero under rules without one
    std::uint64_t value;
};

struct Ranking {
    std::vector<Hive> hives;  // best first; ties in alphabetical order
    std::uint64_t expanded = 0;
};

// Keeps the best `top` hives of those offered.
class Podium {
public:
    explicit Podium(const Query& query) : top_(query.top), before_{query.lowest} {}

    bool admits(const Hive& hive) const { return heap_.size() < top_ || before_(hive, heap_[0]); }

    void offer(const Hive& hive) {
        if (!admits(hive)) return;
        if (heap_.size() == top_) {
            std::pop_heap(heap_.begin(), heap_.end(), before_);
            heap_.pop_back();
        }
        heap_.push_back(hive);
        std::push_heap(heap_.begin(), heap_.end(), before_);
    }

    std::vector<Hive> ranked() && {
        std::sort_heap(heap_.begin(), heap_.end(), before_);
        return std::move(heap_);
    }

private:
    struct Before {
        bool lowest;
        bool operator()(const Hive& a, const Hive& b) const {
            if (a.value != b.value) return (a.value < b.value) == lowest;
            return std::tie(a.letters, a.center) > std::tie(b.letters, b.center);
        }
    };

    std::size_t top_;
    Before before_;
    std::vector<Hive> heap_;  // the worst is in front
};

// Calls back with the sets expanded so far, many times a second. The callback throws to stop.
class Pulse {
public:
    explicit Pulse(std::function<void(std::uint64_t)> callback = {})
        : callback_(std::move(callback)) {}

    // `work` counts steps of a few nanoseconds.
    void beat(std::size_t work, std::uint64_t expanded) {
        if ((work_ += work) < 2'000'000) return;
        work_ = 0;
        if (callback_) callback_(expanded);
    }

private:
    std::function<void(std::uint64_t)> callback_;
    std::size_t work_ = 0;
};

}  // namespace lexact::bee
