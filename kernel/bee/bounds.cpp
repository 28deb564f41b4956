#include <numeric>

#include "bee/search.hpp"

namespace lexact::bee {
namespace {

using PerLetter = std::array<std::uint64_t, max_alphabet>;

// The sum of the `node.left` open letters' figures that come first under `before`, and the very
// first such letter.
template <class Before>
Estimate take_first(const PerLetter& figures, const Node& node, Before before) {
    if (!node.left) return {0, 0};
    PerLetter open;
    auto end = open.begin();
    int first = lowest_bit(node.open);
    for (Letters rest = node.open; rest; rest &= rest - 1) {
        const int bit = lowest_bit(rest);
        *end++ = figures[bit];
        if (!before(figures[first], figures[bit])) first = bit;
    }
    std::nth_element(open.begin(), open.begin() + (node.left - 1), end, before);
    return {std::accumulate(open.begin(), open.begin() + node.left, std::uint64_t{0}), only(first)};
}

}  // namespace

// Each word that can still be spelled splits its value evenly among its unchosen letters. A hive
// that spells the word has all those letters, so their shares add up to the word's whole value.
// Shares are never negative, so a hive gains at most the shares of the letters that it adds, and
// that is at most the sum of the largest shares.
Estimate upper_bound(const Item* begin, const Item* end, const Node& node) {
    constexpr std::uint32_t whole = 360360;  // every count up to max_hive divides it: no rounding
    const Letters ruled_out = ~(node.chosen | node.open);
    PerLetter shares{};
    std::uint64_t spelled = 0;
    for (const Item* item = begin; item != end; ++item) {
        if (item->letters & ruled_out) continue;
        const Letters missing = item->letters & node.open;
        const int needs = count(missing);
        if (!needs) {
            spelled += item->value;
        } else if (needs <= node.left) {
            const std::uint64_t share = item->value * (whole / static_cast<unsigned>(needs));
            for (Letters rest = missing; rest; rest &= rest - 1) shares[lowest_bit(rest)] += share;
        }
    }
    const Estimate best = take_first(shares, node, std::greater<>());
    return {spelled + best.bound / whole, best.branch};
}

// Adding a letter gains at least the words that lack only that letter, and no word is among those
// of two letters. So a hive gains at least the sum of the smallest such gains.
Estimate lower_bound(const Item* begin, const Item* end, const Node& node) {
    PerLetter gains{};
    std::uint64_t spelled = 0;
    for (const Item* item = begin; item != end; ++item) {
        const Letters missing = item->letters & ~node.chosen;
        if (!missing)
            spelled += item->value;
        else if (!(missing & (missing - 1)))
            gains[lowest_bit(missing)] += item->value;
    }
    const Estimate least = take_first(gains, node, std::less<>());
    return {spelled + least.bound, least.branch};
}

}  // namespace lexact::bee
