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
Cache::Cache(size_t bytes) : most_entries_(bytes / (shard_count + 1) / sizeof(Entry)) {
    for (Shard& shard : shards_) shard.entries.resize(most_entries_ >= 64 ? 64 : ways);
}

// Fewer guesses left never lower a cost, so a bound proved with more of them still holds. The
// one-step bound is the same for three guesses or more.
void Cache::raise(const Key& key, int left, Bound& bound) {
    Shard& shard = shard_of(key);
    const std::lock_guard<Shard> guard(shard);
    const Entry* entry = shard.bucket(static_cast<uint32_t>(key.place));
    for (const Entry* end = entry + ways; entry != end; ++entry) {
        if (entry->check != key.check || entry->left < left || entry->candidates == 0) continue;
        bound.value = std::max(bound.value, entry->value);
        const Stage most = entry->left == left ? Stage::exact
                           : left >= 3         ? Stage::one_step
                                               : Stage::free;
        bound.stage = std::max(bound.stage, std::min(entry->stage, most));
    }
}

void Cache::Shard::insert(const Entry& entry) {
    Entry* slot = bucket(entry.place);
    Entry* smallest = slot;
    for (const Entry* end = slot + ways; slot != end; ++slot) {
        if (slot->check == entry.check && slot->left == entry.left && slot->candidates != 0) {
            slot->value = std::max(slot->value, entry.value);
            slot->stage = std::max(slot->stage, entry.stage);
            return;
        }
        if (slot->candidates < smallest->candidates) smallest = slot;
    }
    used += smallest->candidates == 0;
    *smallest = entry;
}

void Cache::store(const Key& key, int left, size_t candidates, Bound bound) {
    Shard& shard = shard_of(key);
    const std::lock_guard<Shard> guard(shard);
    const size_t size = shard.entries.size();
    if (shard.used > size / 2 && 2 * size <= most_entries_) {
        std::vector<Entry> old(2 * size);
        old.swap(shard.entries);
        shard.used = 0;
        for (const Entry& entry : old)
            if (entry.candidates != 0) shard.insert(entry);
    }
    shard.insert({key.check, static_cast<uint32_t>(key.place), static_cast<uint16_t>(candidates),
                  static_cast<uint8_t>(left), bound.stage, bound.value});
}

}  // namespace lexact::exact
