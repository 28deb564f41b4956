#include "exact/scan.hpp"

namespace lexact::exact {
namespace {

const uint8_t* const* row_addresses(Scratch::Lease& lease, const Table& table, const Row* rows,
                                    size_t size) {
    const uint8_t** addresses = lease.take<const uint8_t*>(size);
    for (size_t i = 0; i < size; ++i) addresses[i] = table.row(rows[i]);
    return addresses;
}

uint64_t work_per_block(const Query& query) {
    const uint64_t rows = query.row_count;
    if (query.label_bytes > 1) return std::min(4 + rows * rows / 4, 100 * rows);
    const uint64_t work =
        query.label_ends ? 20 + 3 * rows / 2 : 2 + std::min(rows * (rows + 8) / 20, 4 * rows);
    return query.run_count > 1 ? work + 4 + rows : work;
}

// Many rows of wide labels have no vector loop. This one takes a cache line of columns at a time,
// and gives each of them one bit in the marks of a label.
template <class Label>
bool find_by_marks(Worker& worker, const Query& query, size_t begin, size_t end, Hits& hits) {
    constexpr size_t lanes = block / sizeof(Label);
    uint32_t* marks = worker.by_label.data();
    for (size_t column = begin; column < end; column += lanes) {
        uint64_t open = query.legal[column / 64] >> column % 64 & ((uint64_t{1} << lanes) - 1);
        const auto labels = [&](size_t row) {
            __builtin_prefetch(query.rows[std::min(row + 8, query.row_count - 1)] +
                               column * sizeof(Label));
            return reinterpret_cast<const Label*>(query.rows[row]) + column;
        };
        uint32_t repeats[lanes] = {};
        size_t row = 0;
        for (const WeightedRows* run = query.runs; open && row < query.row_count;
             run += row == run->end) {
            const uint32_t weight = run->weight;
            for (const size_t stop = std::min<size_t>(run->end, row + 64); row < stop; ++row) {
                const Label* label = labels(row);
                for (size_t lane = 0; lane < lanes; ++lane) {
                    const uint32_t marked = marks[label[lane]];
                    marks[label[lane]] = marked | uint32_t{1} << lane;
                    repeats[lane] += (marked >> lane & 1) * weight;
                }
            }
            for (size_t lane = 0; lane < lanes; ++lane)
                open &= ~(uint64_t{repeats[lane] >= query.limit} << lane);
        }
        if (worker.by_label.size() < 16 * row * lanes) {
            std::fill(worker.by_label.begin(), worker.by_label.end(), 0);
        } else {
            for (size_t done = 0; done < row; ++done)
                std::for_each_n(labels(done), lanes, [&](Label label) { marks[label] = 0; });
        }
        if (!open) continue;
        hits.first = column;
        hits.next = column + lanes;
        hits.mask = open;
        std::copy_n(repeats, lanes, hits.repeats);
        return true;
    }
    return false;
}

bool find_hits(Worker& worker, const Query& query, size_t begin, size_t end, Hits& hits) {
    if (query.label_bytes == 1 || query.row_count <= wide_pairwise_rows)
        return worker.game.loops.find(query, begin, end, hits);
    return query.label_bytes == 2 ? find_by_marks<uint16_t>(worker, query, begin, end, hits)
                                  : find_by_marks<uint32_t>(worker, query, begin, end, hits);
}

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
                const auto lane = static_cast<size_t>(__builtin_ctzll(mask));
                groups[hits.first + lane] = static_cast<uint16_t>(size - hits.repeats[lane]);
            }
        }
        return true;
    });
    return groups;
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

bool Scan::find(size_t begin, size_t end, Hits& hits) {
    while (begin < end && (end - begin) * query_.row_count > tuning::cells_per_stretch) {
        worker_.game.pool.report(worker_.thread, 0);
        const size_t stop = (begin + tuning::cells_per_stretch / query_.row_count) / block * block;
        if (find_hits(worker_, query_, begin, stop, hits)) return true;
        begin = stop;
    }
    return begin < end && find_hits(worker_, query_, begin, end, hits);
}

// Counted from the range alone, so that all vector variants count alike.
void Scan::spend(size_t begin, size_t end) {
    size_t blocks = 0;
    if (query_.legal == position_.subtable->all_columns())
        blocks = (end - begin + block - 1) / block;
    else
        for (size_t at = begin; at < end; at += block) blocks += query_.legal[at / block] != 0;
    worker_.spend(30 + blocks * work_per_block(query_));
}

}  // namespace lexact::exact
