#include "exact/subsets.hpp"

#include "exact/position.hpp"

namespace lexact::exact {
namespace {

// Writes the rows as a set, and returns the union of its words.
uint64_t write_set(const Position& position, uint64_t* set, size_t words) {
    std::fill_n(set, words, 0);
    uint64_t folded = 0;
    for (size_t i = 0; i < position.size; ++i) {
        put(set, position.rows[i]);
        put(&folded, position.rows[i] % 64);
    }
    return folded;
}

}  // namespace

void Subsets::add(const Group& group) {
    const Position& position = group.position;
    const size_t words = (position.subtable->rows() + 63) / 64;
    const size_t slot = added_++ % tuning::subsets_kept;
    if (slot == entries_.size()) {
        entries_.emplace_back();
        folded_.emplace_back();
        sets_.resize(sets_.size() + words);
    }
    entries_[slot] = {position.prices, position.weight, group.bound.value};
    folded_[slot] = write_set(position, &sets_[slot * words], words);
}

void Subsets::raise(Worker& worker, Group& group, Cost goal) const {
    const Position& position = group.position;
    if (entries_.empty() || position.size < tuning::smallest_with_subsets) return;
    const Subtable& subtable = *position.subtable;
    const Prices& prices = *position.prices;
    const size_t words = (subtable.rows() + 63) / 64;
    Scratch::Lease lease(worker.scratch);
    uint64_t* set = lease.take<uint64_t>(words);
    const uint64_t outside = ~write_set(position, set, words);
    Cost& best = group.bound.value;
    size_t slot = 0, compared = 0;
    for (; slot < entries_.size() && best < goal; ++slot) {
        if (folded_[slot] & outside) continue;
        ++compared;
        const Entry& entry = entries_[slot];
        if (entry.prices != &prices || entry.weight > position.weight) continue;
        const uint64_t* part = &sets_[slot * words];
        size_t word = 0;
        while (word < words && !(part[word] & ~set[word])) ++word;
        if (word < words) continue;
        // Only the heaviest of the other words may be won at once.
        const Row* other = std::find_if(position.rows, position.rows + position.size,
                                        [&](Row row) { return !has(part, row); });
        const Cost first = entry.weight < position.weight ? subtable.weight(*other) : 0;
        const Cost others = exact::add(prices.charge(first, 1),
                                       prices.charge(position.weight - entry.weight - first, 2));
        best = std::max(best, exact::add(entry.bound, others));
    }
    worker.spend(10 + position.size + slot / 2 + 2 * compared);
}

}  // namespace lexact::exact
