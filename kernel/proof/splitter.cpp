#include "proof/splitter.hpp"

#include <algorithm>
#include <numeric>

#include "core/split.hpp"

namespace lexact::proof {

constexpr Cost light_share = 80;  // light words hold at most one part in so many of the weight

Splitter::Splitter(const Words& words, const std::vector<WordId>& candidates,
                   const std::vector<Cost>& weights)
    : words_(words),
      candidates_(candidates),
      table_(words, candidates_.size(), words.size()),
      every_guess_((words.size() + 63) / 64),
      by_label_(words.label_count()),
      by_guess_(words.size()) {
    std::vector<Cost> weight_of(words.size());
    for (size_t i = 0; i < candidates.size(); ++i) weight_of.at(candidates[i]) = weights.at(i);
    std::stable_sort(candidates_.begin(), candidates_.end(),
                     [&](WordId a, WordId b) { return weight_of[a] > weight_of[b]; });
    for (const WordId word : candidates_) weights_.push_back(weight_of[word]);

    std::vector<WordId> guesses(words.size());
    std::iota(guesses.begin(), guesses.end(), WordId{0});
    table_.fill(loops_, candidates_.data(), guesses.data(), 0, guesses.size());
    for (const WordId guess : guesses) every_guess_[guess / 64] |= uint64_t{1} << guess % 64;

    // Light words are worth setting apart if they are many, and hold little of the weight.
    Cost room = weight(all()) / light_share;
    for (size_t heavy = weights_.size() - 1; (room -= weights_[heavy]) >= 0; --heavy)
        if (weights_[heavy - 1] > weights_[heavy] && 3 * heavy <= 2 * weights_.size())
            light_ = weights_[heavy];
}

Set Splitter::heavy_part(const Set& set) const {
    const auto is_heavy = [&](char16_t member) { return weights_[member] > light_; };
    return {set.begin(), std::partition_point(set.begin(), set.end(), is_heavy)};
}

Set Splitter::all() const {
    Set set(candidates_.size(), 0);
    std::iota(set.begin(), set.end(), char16_t{0});
    return set;
}

Cost Splitter::weight(const Set& set) const {
    Cost sum = 0;
    for (const char16_t member : set) sum += weights_[member];
    return sum;
}

std::vector<Set> Splitter::split(const Set& set, WordId guess) {
    std::vector<uint32_t> labels, distinct(set.size() + 1);
    for (const char16_t member : set) labels.push_back(table_.label(member, guess));
    Set sorted = set;
    std::vector<Set> groups;
    split_by_label(set.data(), labels.data(), set.size(), by_label_.data(), distinct.data(),
                   sorted.data(), [&](uint32_t, const char16_t* first, size_t count) {
                       if (word(*first) != guess) groups.emplace_back(first, count);
                   });
    std::stable_sort(groups.begin(), groups.end(),
                     [](const Set& a, const Set& b) { return a.size() > b.size(); });
    return groups;
}

// The guess itself takes one turn, the heaviest word of each other group two, and the rest three.
Cost Splitter::cost_of(const Set& set, WordId guess) {
    Cost cost = 0;
    for (const char16_t member : set) {
        const bool repeats = by_label_[table_.label(member, guess)]++ > 0;
        cost += weights_[member] * (2 + repeats - (word(member) == guess));
    }
    for (const char16_t member : set) by_label_[table_.label(member, guess)] = 0;
    return cost;
}

// The vector loops pass over the guesses whose repeats are too heavy. They get the weights rounded
// down and perhaps only the first rows, and either lets more guesses through, never fewer.
std::vector<Option> Splitter::cheapest(const Set& set, Cost ceiling, size_t most) {
    const Cost total = weight(set), floor = plain_bound(set);
    int shift = 0;
    while (total >> shift >= INT32_MAX) ++shift;
    std::vector<const uint8_t*> rows;
    std::vector<WeightedRows> runs;
    for (const char16_t member : set) {
        by_guess_[word(member)] = weights_[member];
        if (words_.label_bytes() > 1 && rows.size() == wide_pairwise_rows) continue;
        rows.push_back(table_.row(member));
        const auto rounded = static_cast<uint32_t>(weights_[member] >> shift);
        if (runs.empty() || runs.back().weight != rounded) runs.push_back({0, rounded});
        runs.back().end = static_cast<uint32_t>(rows.size());
    }
    Query query{rows.data(),
                rows.size(),
                words_.label_bytes(),
                runs.data(),
                runs.size(),
                every_guess_.data(),
                0};

    std::vector<Option> heap;  // with the dearest on top
    Hits hits;
    for (size_t at = 0; ceiling > floor; at = hits.next) {
        const Cost limit = ((ceiling - floor - 1) >> shift) + 1;
        query.limit = static_cast<uint32_t>(std::min<Cost>(limit, INT32_MAX));
        if (!loops_.find(query, at, words_.size(), hits)) break;
        for (uint64_t mask = hits.mask; mask; mask &= mask - 1) {
            const auto lane = static_cast<size_t>(__builtin_ctzll(mask));
            const auto guess = static_cast<WordId>(hits.first + lane);
            const Cost least = 2 * total + (Cost{hits.repeats[lane]} << shift) - by_guess_[guess];
            const Cost cost = least < ceiling ? cost_of(set, guess) : least;
            if (cost >= ceiling) continue;
            heap.emplace_back(cost, guess);
            std::push_heap(heap.begin(), heap.end());
            if (heap.size() > most) {
                std::pop_heap(heap.begin(), heap.end());
                heap.pop_back();
            }
            if (heap.size() == most) ceiling = heap.front().first;
        }
    }
    for (const char16_t member : set) by_guess_[word(member)] = 0;
    std::sort_heap(heap.begin(), heap.end());
    return heap;
}

}  // namespace lexact::proof
