#include "heuristics/cover.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace lexact::heuristics {
namespace {

struct OutOfBudget {};

class Search {
public:
    Search(const std::vector<Items>& sets, const std::vector<int64_t>& worth, size_t count,
           int64_t budget, Worker worker)
        : sets_(sets),
          worth_(worth),
          count_(count),
          budget_(budget),
          worker_(worker),
          uses_(worth.size()),
          by_worth_(worth.size()) {
        std::iota(by_worth_.begin(), by_worth_.end(), size_t{0});
        std::sort(by_worth_.begin(), by_worth_.end(),
                  [&](size_t a, size_t b) { return worth[a] > worth[b]; });
        for (const Items& set : sets) widest_ = std::max(widest_, set.size());
    }

    Cover run() {
        Pool all(sets_.size());
        for (size_t set = 0; set < all.size(); ++set) all[set] = {set, gain(set)};
        sort(all);
        try {
            extend(all.begin(), all.end(), 0);
            best_.proven = true;
            prefer_earliest(all);
        } catch (const OutOfBudget&) {
            // `best_` is a whole choice: the budget is not enforced before there is one.
        }
        std::sort(best_.sets.begin(), best_.sets.end());
        return best_;
    }

private:
    struct Option {
        size_t set;
        int64_t gain;
    };
    using Pool = std::vector<Option>;
    using Place = Pool::const_iterator;

    static void sort(Pool& pool) {
        std::stable_sort(pool.begin(), pool.end(),
                         [](const Option& a, const Option& b) { return a.gain > b.gain; });
    }

    int64_t gain(size_t set) const {
        int64_t sum = 0;
        for (uint16_t item : sets_[set]) sum += uses_[item] ? 0 : worth_[item];
        return sum;
    }

    void take(size_t set) {
        taken_.push_back(set);
        for (uint16_t item : sets_[set]) ++uses_[item];
    }

    void put_back() {
        for (uint16_t item : sets_[taken_.back()]) --uses_[item];
        taken_.pop_back();
    }

    // The sets still to take cannot hold more than the best items that are left.
    int64_t best_unused_items() const {
        size_t room = (count_ - taken_.size()) * widest_;
        int64_t sum = 0;
        for (auto item = by_worth_.begin(); room > 0 && item != by_worth_.end(); ++item)
            if (!uses_[*item]) {
                sum += worth_[*item];
                --room;
            }
        return sum;
    }

    // Completes the sets taken, worth `so_far`, from a sorted range. Keeps any choice above
    // `floor_`. A gain only shrinks as other sets are taken, so earlier gains are bounds.
    void extend(Place begin, Place end, int64_t so_far) {
        const size_t slots = count_ - taken_.size();
        if (slots == 0) {
            if (so_far > floor_) {
                floor_ = best_.worth = so_far;
                best_.sets = taken_;
            }
            return;
        }
        const int64_t ceiling = so_far + best_unused_items();
        if (ceiling <= floor_) return;
        worker_.report();
        if (budget_ < 0 && floor_ >= 0) throw OutOfBudget();

        // A set that cannot beat the floor with the best items left is no use further down either.
        Pool pool;
        for (Place option = begin; option != end; ++option) {
            const int64_t others = static_cast<int64_t>(slots - 1) * begin->gain;
            if (so_far + option->gain + others <= floor_) break;
            --budget_;
            if (option->set < first_allowed_) continue;
            const int64_t more = gain(option->set);
            if (slots > 1) take(option->set);
            if (so_far + more + (slots > 1 ? best_unused_items() : 0) > floor_)
                pool.push_back({option->set, more});
            if (slots > 1) put_back();
        }
        sort(pool);

        for (size_t first = 0; first + slots <= pool.size(); ++first) {
            int64_t bound = so_far;
            for (size_t next = first; next < first + slots; ++next) bound += pool[next].gain;
            if (std::min(bound, ceiling) <= floor_) break;
            take(pool[first].set);
            extend(pool.begin() + static_cast<std::ptrdiff_t>(first) + 1, pool.end(),
                   so_far + pool[first].gain);
            put_back();
        }
    }

    // Slot by slot, takes the earliest set with which the best worth can still be reached.
    void prefer_earliest(const Pool& all) {
        int64_t so_far = 0;
        for (size_t set = 0; taken_.size() < count_; ++set) {
            const int64_t more = gain(set);
            take(set);
            first_allowed_ = set + 1;
            floor_ = best_.worth - 1;
            extend(all.begin(), all.end(), so_far + more);
            if (floor_ == best_.worth)
                so_far += more;
            else
                put_back();
        }
    }

    const std::vector<Items>& sets_;
    const std::vector<int64_t>& worth_;
    const size_t count_;
    int64_t budget_;
    const Worker worker_;
    std::vector<int> uses_;
    std::vector<size_t> by_worth_, taken_;
    size_t widest_ = 0, first_allowed_ = 0;
    int64_t floor_ = -1;
    Cover best_{{}, 0, false};
};

}  // namespace

Cover best_cover(const std::vector<Items>& sets, const std::vector<int64_t>& worth, size_t count,
                 int64_t budget, Worker worker) {
    if (count > sets.size()) throw std::invalid_argument("there are too few sets");
    for (const Items& set : sets)
        for (uint16_t item : set)
            if (item >= worth.size()) throw std::invalid_argument("an item has no worth");
    return Search(sets, worth, count, budget, worker).run();
}

}  // namespace lexact::heuristics
