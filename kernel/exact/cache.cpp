#include "exact/cache.hpp"

namespace lexact::exact {
namespace {

// The SplitMix64 generator's output for a given step.
uint64_t mix(uint64_t step) {
    uint64_t bits = (step + 1) * 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

}  // namespace

Key Key::random(uint64_t seed) { return {mix(2 * seed), mix(2 * seed + 1)}; }

// A shard holds its old and new entries at once while it grows, so one share is kept spare.
void Cache::limit(size_t bytes) {
    constexpr size_t first_entries = 64;
    most_entries_ = std::max(bytes / (shard_count + 1) / sizeof(Entry), ways);
    for (Shard& shard : shards_) {
        if (!shard.entries.empty() && shard.entries.size() <= most_entries_) continue;
        shard.clear(most_entries_ >= first_entries ? first_entries : ways);
    }
}

// Dearer turns never lower a cost, so a bound proved with cheaper ones still holds. The one-step
// bound depends on the first three prices alone.
void Cache::raise(const Key& key, const Prices& prices, Bound& bound) {
    Shard& shard = shard_of(key);
    const std::lock_guard<Shard> guard(shard);
    const Entry* entry = shard.bucket(static_cast<uint32_t>(key.place));
    for (const Entry* end = entry + ways; entry != end; ++entry) {
        if (entry->check != key.check || entry->candidates == 0) continue;
        Stage stage = static_cast<Stage>(entry->stage);
        if (entry->prices != prices.id()) {
            const Prices& other = price_lists_[entry->prices];
            if (!other.at_most(prices)) continue;
            stage = std::min(stage, other.same_first_three(prices) ? Stage::one_step : Stage::free);
        }
        if (static_cast<Cost>(entry->value) > bound.value) bound.searched = entry->searched;
        bound.value = std::max(bound.value, static_cast<Cost>(entry->value));
        bound.stage = std::max(bound.stage, stage);
    }
}

std::vector<Cache::Entry> Cache::Shard::clear(size_t size) {
    std::vector<Entry> old(size);
    old.swap(entries);
    used = 0;
    start.store(reinterpret_cast<uintptr_t>(entries.data()), std::memory_order_relaxed);
    last.store(size - 1, std::memory_order_relaxed);
    return old;
}

void Cache::Shard::insert(const Entry& entry) {
    Entry* slot = bucket(entry.place);
    Entry* smallest = slot;
    for (const Entry* end = slot + ways; slot != end; ++slot) {
        if (slot->check == entry.check && slot->prices == entry.prices && slot->candidates != 0) {
            if (entry.value > slot->value) slot->searched = entry.searched;
            slot->value = std::max<uint64_t>(slot->value, entry.value);
            slot->stage = std::max<uint64_t>(slot->stage, entry.stage);
            return;
        }
        if (slot->candidates < smallest->candidates) smallest = slot;
    }
    used += smallest->candidates == 0;
    *smallest = entry;
}

void Cache::store(const Key& key, const Prices& prices, size_t candidates, Bound bound) {
    Shard& shard = shard_of(key);
    const std::lock_guard<Shard> guard(shard);
    const size_t size = shard.entries.size();
    if (shard.used > size / 2 && 2 * size <= most_entries_) {
        for (const Entry& entry : shard.clear(2 * size))
            if (entry.candidates != 0) shard.insert(entry);
    }
    shard.insert({key.check, static_cast<uint32_t>(key.place), static_cast<uint16_t>(candidates),
                  prices.id(), static_cast<uint8_t>(bound.stage), bound.searched,
                  static_cast<uint64_t>(bound.value)});
}

}  // namespace lexact::exact
