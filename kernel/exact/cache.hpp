// What the search has proved about positions, shared by all threads.
//
// A hit cannot mislead, because:
//  - only finished proofs are stored: a stopped search unwinds by an exception, and a search that
//    another thread overtakes still runs to its own cutoff;
//  - the key covers the candidates, their weights and every constraint on legal guesses, and the
//    entry records the prices;
//  - entries are read and written under a lock, so none is torn;
//  - two positions share an entry only if 64 random bits agree within a bucket of four, which
//    64 other bits choose. That is one chance in 4 * 10^18 for each look-up.
// Losing an entry costs time and nothing else.
#pragma once

#include <vector>

#include "core/spin_lock.hpp"
#include "exact/prices.hpp"

namespace lexact::exact {

// The key of a set is the sum of its members' keys.
struct Key {
    uint64_t place = 0;
    uint64_t check = 0;

    static Key random(uint64_t seed);

    Key& operator+=(const Key& other) {
        place += other.place;
        check += other.check;
        return *this;
    }
};

// How far a lower bound has been raised.
enum class Stage : uint8_t {
    free,      // from the number of candidates alone
    guessed,   // no candidate does better, as the next guess
    one_step,  // as far as counting the groups of every guess can raise it
    exact,     // it is the cost
};

struct Bound {
    Cost value;
    Stage stage;
    // How far searches have raised it above the one-step bound, in parts of the position's weight.
    // It only guides shares.hpp.
    uint8_t searched = 0;

    static constexpr uint8_t parts = 127;
};

class Cache {
public:
    explicit Cache(const PriceLists& price_lists) : price_lists_(price_lists) {}

    // It starts small, grows up to `bytes`, and then evicts the smallest positions. What is larger
    // already starts again. Call this first, and only while no thread is searching.
    void limit(size_t bytes);

    // Starts to fetch the memory that a look-up will read. It takes no lock.
    void expect(const Key& key) {
        const Shard& shard = shard_of(key);
        const uintptr_t bucket =
            shard.start.load(std::memory_order_relaxed) +
            (key.place * ways & shard.last.load(std::memory_order_relaxed)) * sizeof(Entry);
        __builtin_prefetch(reinterpret_cast<const void*>(bucket));
        __builtin_prefetch(reinterpret_cast<const void*>(bucket + ways * sizeof(Entry) - 1));
    }
    void raise(const Key& key, const Prices& prices, Bound& bound);
    void store(const Key& key, const Prices& prices, size_t candidates, Bound bound);

private:
    struct Entry {
        uint64_t check;
        uint32_t place;
        uint16_t candidates;  // 0 in an empty entry
        uint16_t prices;
        uint64_t stage : 2;
        uint64_t searched : 7;
        uint64_t value : 55;
    };
    static constexpr size_t ways = 4;
    static constexpr size_t shard_count = 64;

    struct alignas(64) Shard : SpinLock {
        size_t used = 0;
        std::vector<Entry> entries;
        std::atomic<uintptr_t> start{0}, last{0};  // of the entries, as a hint

        // Returns the entries that it had.
        std::vector<Entry> clear(size_t size);
        Entry* bucket(uint32_t place) { return &entries[place * ways & (entries.size() - 1)]; }
        void insert(const Entry& entry);
    };

    Shard& shard_of(const Key& key) { return shards_[(key.place >> 32) % shard_count]; }

    const PriceLists& price_lists_;
    size_t most_entries_ = 0;  // in one shard
    Shard shards_[shard_count];
};

}  // namespace lexact::exact
