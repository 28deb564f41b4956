#include <limits>
#include <queue>
#include <stdexcept>

#include "bee/search.hpp"

namespace lexact::bee {
namespace {

// The value of every set of the alphabet, by a subset-sum transform.
std::vector<std::uint32_t> all_values(const Table& table, Measure by, Pulse& pulse) {
    if (count(table.alphabet()) > max_uniform_cost_alphabet)
        throw std::length_error("the alphabet has too many letters");
    std::vector<std::uint32_t> values(table.alphabet() + 1);
    std::uint64_t total = 0;
    for (const Item& item : table.items(by)) {
        values[item.letters] = static_cast<std::uint32_t>(item.value);
        total += item.value;
    }
    if (total > std::numeric_limits<std::uint32_t>::max())
        throw std::length_error("the points do not fit in 32 bits");
    for (std::size_t step = 1; step < values.size(); step *= 2) {
        for (std::size_t block = 0; block < values.size(); block += 2 * step)
            for (std::size_t set = block; set < block + step; ++set)
                values[set + step] += values[set];
        pulse.beat(values.size(), 0);
    }
    return values;
}

}  // namespace

// A set's key is its value, then its mask. Dropping a letter lowers the key, so sets leave the
// queue in the order of their keys, and hives leave it best first with ties in alphabetical order.
Ranking uniform_cost(const Table& table, const Query& query, Pulse& pulse) {
    const std::vector<std::uint32_t> values = all_values(table, query.by, pulse);
    std::priority_queue<std::uint64_t> queue;
    const auto push = [&](Letters set) { queue.push(std::uint64_t{values[set]} << 32 | set); };
    Ranking ranking;
    push(table.alphabet());
    while (!queue.empty() && ranking.hives.size() < query.top) {
        const Letters set = queue.top() & 0xffffffff;
        queue.pop();
        if (count(set) == table.size()) {
            ranking.hives.push_back({set, 0, values[set]});
            continue;
        }
        // Dropping letters in one fixed order reaches each set once, with no record of those seen.
        const Letters dropped = table.alphabet() ^ set;
        const Letters later = dropped ? only(lowest_bit(dropped)) - 1 : set;
        for (Letters rest = later & ~query.required; rest; rest &= rest - 1)
            push(set ^ only(lowest_bit(rest)));
        pulse.beat(30, ++ranking.expanded);
    }
    return ranking;
}

}  // namespace lexact::bee
