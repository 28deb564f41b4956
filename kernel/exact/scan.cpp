#include "exact/scan.hpp"

namespace lexact::exact {
namespace {

// Weights are rounded down to fit the loops, and long lists of different weights are rounded down
// in bulk, since each run has a cost of its own. Both only weaken a lower bound. Returns the unit.
Cost weigh_rows(const Position& position, WeightedRows* runs, size_t& count) {
    const Subtable& subtable = *position.subtable;
    const auto size = static_cast<uint32_t>(position.size);
    count = 0;
    if (position.heaviest() == subtable.weight(position.rows[size - 1])) {
        runs[count++] = {size, 1};
        return position.heaviest();
    }
    int shift = 0;
    while (position.weight >> shift >= INT32_MAX) ++shift;
    for (uint32_t i = 0; i < size; ++i) {
        const auto weight = static_cast<uint32_t>(subtable.weight(position.rows[i]) >> shift);
        const bool short_run = count > 16 && runs[count - 1].end - runs[count - 2].end < 8;
        const bool joins = count > 0 && runs[count - 1].weight == weight;
        if (!joins && !(short_run && size > pairwise_rows)) ++count;
        runs[count - 1] = {i + 1, weight};
    }
    return Cost{1} << shift;
}

}  // namespace

std::vector<uint16_t> count_groups(Worker& worker, const Table& table, const Row* rows, size_t size,
                                   const uint64_t* legal) {
    Scratch::Lease lease(worker.scratch);
    const WeightedRows all{static_cast<uint32_t>(size), 1};
    const size_t label_bytes = worker.game.words.label_bytes();
    const Query query{
        row_addresses(lease, table, rows, size), size, label_bytes, &all, 1, legal, all.end};
    std::vector<uint16_t> groups(table.columns());
    const size_t stretch = Subtable::stretch(size);
    const size_t stretches = (groups.size() + stretch - 1) / stretch;
    worker.game.for_each(worker, stretches, [&](Worker& own, size_t index) {
        const size_t end = std::min(groups.size(), (index + 1) * stretch);
        own.spend(work_per_block(query) * (end - index * stretch) / block);
        Hits hits;
        for (size_t at = index * stretch; find_hits(own, query, at, end, hits); at = hits.next) {
            for (uint64_t mask = hits.mask; mask; mask &= mask - 1) {
                const size_t lane = lowest_bit(mask);
                groups[hits.first + lane] = static_cast<uint16_t>(size - hits.repeats[lane]);
            }
        }
        return true;
    });
    return groups;
}

size_t most_groups(Worker& worker, const Subtable& subtable, const Row* rows, size_t size) {
    Scratch::Lease lease(worker.scratch);
    const WeightedRows all{static_cast<uint32_t>(size), 1};
    Query query{row_addresses(lease, subtable.table(), rows, size),
                size,
                subtable.label_bytes(),
                &all,
                1,
                subtable.all_columns(),
                all.end};
    if (size >= tuning::fewest_rows_without_gaps) query.label_ends = subtable.label_ends();
    Finder finder(worker, subtable, rows, query);
    finder.start(0, true);
    size_t end = subtable.columns(), last = 0;
    for (Hits hits; query.limit > 0 && finder.find(size - query.limit + 1, end, hits);) {
        for (uint64_t mask = hits.mask; mask; mask &= mask - 1) {
            const size_t lane = lowest_bit(mask);
            if (hits.repeats[lane] >= query.limit) continue;
            query.limit = hits.repeats[lane];
            last = finder.column(hits, lane);
        }
        end = subtable.end_of_columns_with(size - query.limit + 1);
    }
    finder.finish(std::max(query.limit > 0 ? end : 0, last));
    return size - query.limit;
}

Scan::Scan(Worker& worker, const Position& position)
    : worker_(worker), position_(position), lease_(worker.scratch) {
    const Game& game = worker.game;
    WeightedRows* runs = lease_.take<WeightedRows>(position.size);
    size_t run_count = 0;
    const Cost unit = weigh_rows(position, runs, run_count);
    query_ = {row_addresses(lease_, position.subtable->table(), position.rows, position.size),
              position.size,
              game.words.label_bytes(),
              runs,
              run_count,
              nullptr,
              0};

    if (position.size > pairwise_rows ||
        (run_count == 1 && position.size >= tuning::fewest_rows_without_gaps))
        query_.label_ends = position.subtable->label_ends();

    const size_t words = (position.subtable->rows() + 63) / 64;
    members_ = lease_.take<uint64_t>(words);
    std::fill_n(members_, words, 0);
    for (size_t i = 0; i < position.size; ++i) put(members_, position.rows[i]);

    Cost counted = 0;
    for (size_t run = 0, row = 0; run < run_count; row = runs[run++].end)
        counted += unit * runs[run].weight * static_cast<Cost>(runs[run].end - row);
    rounded_ = counted < position.weight;

    const Prices& prices = *position.prices;
    two_each_ = prices.charge(position.weight, 2);
    per_win_ = prices.step(2);
    per_repeat_ = prices.step(3) == infinite ? infinite : prices.step(3) * unit;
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

// A guess with k groups has n - k repeats, at best the lightest rows.
size_t Scan::fewest_groups() const {
    size_t groups = query_.row_count;
    uint32_t room = query_.limit - 1;
    for (size_t index = query_.run_count; index-- > 0;) {
        const WeightedRows& run = query_.runs[index];
        const uint32_t rows = run.end - (index > 0 ? query_.runs[index - 1].end : 0);
        if (uint64_t{rows} * run.weight > room) return groups - room / run.weight;
        room -= rows * run.weight;
        groups -= rows;
    }
    return groups;
}

}  // namespace lexact::exact
