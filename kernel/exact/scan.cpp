#include "exact/scan.hpp"

namespace lexact::exact {

Counts count_groups(Worker& worker, const Subtable& subtable, const Table& table, const Row* rows,
                    size_t size, const uint64_t* legal) {
    Scratch::Lease lease(worker.scratch);
    WeightedQuery query(lease, subtable, table, rows, size);
    query.legal = legal;
    query.limit = INT32_MAX;
    const bool uniform = subtable.weight(rows[0]) == subtable.weight(rows[size - 1]);
    const Cost weight = subtable.weight_of(rows, size);
    const size_t columns = table.columns(), stretch = Subtable::stretch(size);
    Counts counts{std::vector<uint16_t>(columns), std::vector<Cost>(uniform ? 0 : columns)};
    worker.game.for_each(worker, (columns + stretch - 1) / stretch, [&](Worker& own, size_t index) {
        const size_t end = std::min(columns, (index + 1) * stretch);
        own.spend(work_per_block(query) * (end - index * stretch) / block);
        Hits hits;
        for (size_t at = index * stretch; find_hits(own, query, at, end, hits); at = hits.next) {
            for (uint64_t mask = hits.mask; mask; mask &= mask - 1) {
                const size_t lane = lowest_bit(mask), column = hits.first + lane;
                counts.groups[column] =
                    uniform ? static_cast<uint16_t>(size - hits.repeats[lane]) : hits.groups[lane];
                if (!uniform) counts.heads[column] = weight - hits.repeats[lane] * query.unit;
            }
        }
        return true;
    });
    return counts;
}

Cost most_heads(Worker& worker, const Subtable& subtable, const Row* rows, size_t size) {
    Scratch::Lease lease(worker.scratch);
    WeightedQuery query(lease, subtable, subtable.table(), rows, size);
    query.legal = subtable.all_columns();
    query.limit = query.total;
    Finder finder(worker, subtable, rows, query);
    finder.start(0, true);
    size_t end = finder.aim(), last = 0;
    for (Hits hits; query.limit > 0 && finder.find(end, hits);) {
        for (uint64_t mask = hits.mask; mask; mask &= mask - 1) {
            const size_t lane = lowest_bit(mask);
            if (hits.repeats[lane] >= query.limit) continue;
            query.limit = hits.repeats[lane];
            last = finder.column(hits, lane);
        }
        end = query.limit > 0 ? finder.aim() : 0;
    }
    finder.finish(std::max(end, last));
    return subtable.weight_of(rows, size) - query.limit * query.unit;
}

Scan::Scan(Worker& worker, const Position& position)
    : worker_(worker),
      position_(position),
      lease_(worker.scratch),
      query_(lease_, *position.subtable, position.subtable->table(), position.rows, position.size) {
    const size_t words = (position.subtable->rows() + 63) / 64;
    members_ = lease_.take<uint64_t>(words);
    std::fill_n(members_, words, 0);
    for (size_t i = 0; i < position.size; ++i) put(members_, position.rows[i]);

    rounded_ = query_.total * query_.unit < position.weight;
    const Prices& prices = *position.prices;
    two_each_ = prices.charge(position.weight, 2);
    per_win_ = prices.step(2);
    per_repeat_ = prices.step(3) == infinite ? infinite : prices.step(3) * query_.unit;
}

bool Scan::allow(Cost room) {
    if (room <= 0) return false;
    const Cost limit = per_repeat_ == 1   ? room
                       : per_repeat_ == 0 ? INT32_MAX
                                          : (room + per_repeat_ - 1) / per_repeat_;
    query_.limit =
        per_repeat_ == infinite ? 1 : static_cast<uint32_t>(std::min<Cost>(limit, INT32_MAX));
    return true;
}

}  // namespace lexact::exact
