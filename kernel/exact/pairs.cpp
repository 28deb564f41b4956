#include "exact/pairs.hpp"

#include "exact/opening.hpp"
#include "exact/order.hpp"
#include "exact/search.hpp"

namespace lexact::exact {
namespace {

// The best pairs so far, which all threads share.
class Leaders {
public:
    Leaders(size_t top, Cost cutoff) : top_(top), cutoff_(cutoff) {}

    Cost cutoff() const { return cutoff_; }
    const std::vector<Pair>& pairs() const { return pairs_; }

    void offer(const Pair& pair) {
        const std::lock_guard<std::mutex> lock(mutex_);
        if (std::get<Cost>(pair) >= cutoff_) return;
        pairs_.insert(std::upper_bound(pairs_.begin(), pairs_.end(), pair), pair);
        if (pairs_.size() > top_) pairs_.pop_back();
        if (pairs_.size() == top_) cutoff_ = std::get<Cost>(pairs_.back()) + 1;
    }

private:
    const size_t top_;
    std::atomic<Cost> cutoff_;
    std::mutex mutex_;
    std::vector<Pair> pairs_;
};

// The second words that may follow one first word. Each has a bound on the cost of its pair: the
// first turn, plus a bound for each group of the first word. These are raised a group at a time,
// the largest first, and a word is dropped once their sum reaches the cutoff.
class Seconds {
public:
    Seconds(Worker& worker, const Choices& root, const Column* first, const Column* end,
            Leaders& leaders)
        : worker_(worker),
          root_(root),
          subtable_(*root.position().subtable),
          first_(*first),
          split_(worker, root, first_, 1),
          leaders_(leaders),
          left_(subtable_.set_words()),
          bounds_(subtable_.columns(), split_.total()) {
        std::for_each(first + 1, end, [&](Column second) { put(left_.data(), second); });
    }

    void search() {
        if (split_.total() >= leaders_.cutoff()) return;
        // 1. The one-step bound, for all words at once. With equal weights and the prices 1, 2, 3,
        // 4 it is 4n - k for a pair that makes k groups, less what its own words win.
        for (const Group& group : split_)
            raise(group, [&](Column, Cost one_step) { return one_step - group.bound.value; });
        // 2. The likeliest pairs give a first cutoff.
        for (const Option& option : options()) {
            if (leaders_.cutoff() < infinite) break;
            settle(option.guess);
        }
        // 3. The one-step bound of each group of the pair. They are small, so it is nearly exact.
        for (const Group& group : split_) {
            if (group.position.size < 3) break;
            const Choices choices(worker_, group.position);
            raise(group, [&](Column second, Cost one_step) {
                Split parts(worker_, choices, second);
                const Cost goal = one_step + leaders_.cutoff() - bounds_[second];
                return std::max<Cost>(screen(worker_, parts, goal) - one_step, 0);
            });
        }
        // 4. Search whatever is left.
        for (const Option& option : options())
            if (option.bound < leaders_.cutoff()) settle(option.guess);
    }

private:
    // Adds rise(second, its one-step bound in the group) to the bound of each word that is left.
    template <class Rise>
    void raise(const Group& group, Rise rise) {
        const Position& position = group.position;
        if (position.size < 2 || position.prices->price(2) == infinite) return;
        std::vector<uint64_t> kept(left_.size());
        Scan(worker_, position).all(left_.data(), infinite, [&](Column second, Cost one_step) {
            if (!has(left_.data(), second) || bounds_[second] >= leaders_.cutoff()) return;
            bounds_[second] += rise(second, one_step);
            if (bounds_[second] < leaders_.cutoff()) put(kept.data(), second);
        });
        left_ = std::move(kept);
    }

    std::vector<Option> options() const {
        std::vector<Option> all;
        for (size_t second = 0; second < bounds_.size(); ++second)
            if (has(left_.data(), second))
                all.push_back({bounds_[second], static_cast<Column>(second)});
        std::sort(all.begin(), all.end());
        return all;
    }

    void settle(Column second) {
        const Cost cost = evaluate_opening(worker_, root_, {first_, second});
        leaders_.offer({cost, subtable_.word(first_), subtable_.word(second)});
        bounds_[second] = infinite;
    }

    Worker& worker_;
    const Choices& root_;
    const Subtable& subtable_;
    const Column first_;
    const Split split_;
    Leaders& leaders_;
    std::vector<uint64_t> left_;
    std::vector<Cost> bounds_;
};

}  // namespace

std::vector<Pair> best_pairs(Worker& worker, const Choices& root, const std::vector<Column>& words,
                             size_t firsts, size_t top, Cost cutoff) {
    Leaders leaders(top, cutoff);
    worker.game.for_each(worker, std::min(firsts, words.size()), [&](Worker& own, size_t index) {
        Seconds(own, root, &words[index], words.data() + words.size(), leaders).search();
        return true;
    });
    return leaders.pairs();
}

}  // namespace lexact::exact
