// A hash map from sets of letters, made for looking up every subset of a hive.
#pragma once

#include <utility>
#include <vector>

#include "bee/letters.hpp"

namespace lexact::bee {

template <class Value>
class SetMap {
public:
    using Entry = std::pair<Letters, Value>;

    SetMap() { rebuild(); }

    const std::vector<Entry>& entries() const { return entries_; }

    Value& operator[](Letters set) {
        if (entries_.size() * 4 > slots_.size()) {  // most look-ups miss, so keep the slots sparse
            ++bits_;
            rebuild();
        }
        std::uint32_t& slot = slots_[position(set)];
        if (!slot) {
            entries_.push_back({set, Value{}});
            slot = static_cast<std::uint32_t>(entries_.size());
        }
        return entries_[slot - 1].second;
    }

    // Visits the entries whose set is part of `hive`.
    template <class Visit>
    void each_subset(Letters hive, Visit visit) const {
        for (Letters set = hive; set; set = (set - 1) & hive)
            if (const std::uint32_t slot = slots_[position(set)])
                visit(set, entries_[slot - 1].second);
    }

private:
    // Where the set is, or the empty slot where it would go.
    std::size_t position(Letters set) const {
        std::size_t at = static_cast<std::size_t>(set * 0x9e3779b97f4a7c15 >> (64 - bits_));
        while (slots_[at] && entries_[slots_[at] - 1].first != set)
            at = (at + 1) & (slots_.size() - 1);
        return at;
    }

    void rebuild() {
        slots_.assign(std::size_t{1} << bits_, 0);
        for (std::uint32_t index = 0; index < entries_.size(); ++index)
            slots_[position(entries_[index].first)] = index + 1;
    }

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> slots_;  // an entry's index plus one; zero is empty
    int bits_ = 12;
};

}  // namespace lexact::bee
