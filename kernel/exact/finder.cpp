#include "exact/finder.hpp"

#include <utility>

namespace lexact::exact {
namespace {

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
        uint32_t repeats[lanes] = {}, repeated[lanes] = {};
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
                    repeated[lane] += marked >> lane & 1;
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
        for (size_t lane = 0; lane < lanes; ++lane)
            hits.groups[lane] = static_cast<uint16_t>(row - repeated[lane]);
        return true;
    }
    return false;
}

uint8_t* take_blocks(Scratch::Lease& lease, size_t count) {
    uint8_t* bytes = lease.take<uint8_t>((count + 1) * block);
    return bytes + -reinterpret_cast<uintptr_t>(bytes) % block;
}

}  // namespace

const uint8_t* const* row_addresses(Scratch::Lease& lease, const Table& table, const Row* rows,
                                    size_t size) {
    const uint8_t** addresses = lease.take<const uint8_t*>(size);
    for (size_t i = 0; i < size; ++i) addresses[i] = table.row(rows[i]);
    return addresses;
}

bool find_hits(Worker& worker, const Query& query, size_t begin, size_t end, Hits& hits) {
    if (query.label_bytes == 1 || query.row_count <= wide_pairwise_rows)
        return worker.game.loops.find(query, begin, end, hits);
    return query.label_bytes == 2 ? find_by_marks<uint16_t>(worker, query, begin, end, hits)
                                  : find_by_marks<uint32_t>(worker, query, begin, end, hits);
}

uint64_t work_per_block(const Query& query) {
    const uint64_t rows = query.row_count;
    if (query.label_bytes > 1) return std::min(4 + rows * rows / 4, 100 * rows);
    const uint64_t work = 2 + std::min(rows * (rows + 8) / 20, 4 * rows);
    if (query.run_count > 1) return work + 4 + rows;
    return std::min(work, rows * (rows + 96) / 80);
}

// Weights are rounded down to fit the loops, and long lists of different weights are rounded down
// in bulk, since each run has a cost of its own. Both only weaken a lower bound.
WeightedQuery::WeightedQuery(Scratch::Lease& lease, const Subtable& subtable, const Table& table,
                             const Row* some, size_t size)
    : Query{row_addresses(lease, table, some, size),
            size,
            subtable.label_bytes(),
            nullptr,
            1,
            nullptr,
            0},
      unit(subtable.weight(some[0])),
      total(static_cast<uint32_t>(size)) {
    const bool uniform = unit == subtable.weight(some[size - 1]);
    WeightedRows* made = lease.take<WeightedRows>(uniform ? 1 : size);
    runs = made;
    made[0] = {total, 1};
    if (uniform) return;

    int shift = 0;
    for (const Cost all = subtable.weight_of(some, size); all >> shift >= INT32_MAX;) ++shift;
    size_t count = 0;
    for (uint32_t i = 0; i < size; ++i) {
        const auto weight = static_cast<uint32_t>(subtable.weight(some[i]) >> shift);
        const bool short_run = count > 32 && made[count - 1].end - made[count - 2].end < 8;
        const bool joins = count > 0 && made[count - 1].weight == weight;
        if (!joins && !(short_run && size > pairwise_rows)) ++count;
        made[count - 1] = {i + 1, weight};
    }
    run_count = count;
    unit = Cost{1} << shift;
    total = 0;
    for (uint32_t run = 0, row = 0; run < count; row = made[run++].end)
        total += made[run].weight * (made[run].end - row);
}

Finder::Finder(Worker& worker, const Subtable& subtable, const Row* rows,
               const WeightedQuery& query)
    : worker_(worker), subtable_(subtable), rows_(rows), query_(query), lease_(worker.scratch) {}

void Finder::start(size_t begin, bool may_pick) {
    next_ = plain_begin_ = begin;
    listed_begin_ = listed_end_ = 0;
    const bool picks = may_pick && query_.label_bytes == 1 &&
                       query_.row_count >= tuning::fewest_rows_to_pick &&
                       query_.row_count <= tuning::most_rows_to_pick &&
                       subtable_.columns() >= begin + tuning::fewest_columns_to_pick;
    plain_end_ = picks ? begin : max_words + 1;
}

// A guess with k groups has at best the k heaviest rows as its heads.
size_t Finder::aim() {
    groups_ = needed_ = full_weight_ = 0;
    if (query_.limit > query_.total) return subtable_.columns();
    const uint32_t heads = query_.total - query_.limit + 1;
    uint32_t missing = heads;
    const WeightedRows* run = query_.runs;
    for (; (run->end - groups_) * run->weight < missing; groups_ = run++->end)
        missing -= static_cast<uint32_t>(run->end - groups_) * run->weight;
    full_weight_ = run->weight;
    needed_ = static_cast<uint32_t>(groups_) * full_weight_ + missing;
    groups_ += full_weight_ == 1 ? missing : (missing - 1) / full_weight_ + 1;
    return subtable_.end_of_columns_with(groups_, heads * query_.unit);
}

bool Finder::find(size_t end, Hits& hits) {
    for (;;) {
        gathered_ = false;
        if (next_ < plain_end_ && find_plainly(std::min(end, plain_end_), hits)) return true;
        if (end <= plain_end_ && listed_begin_ == listed_end_) return false;
        finish(plain_end_);
        next_ = std::max(next_, plain_end_);
        list_columns(end);
        gathered_ = true;
        if (listed_begin_ < listed_end_) {
            if (find_in_list(hits)) return true;
        } else if (next_ >= end) {
            return false;
        }
    }
}

bool Finder::find_plainly(size_t end, Hits& hits) {
    while (next_ < end) {
        const size_t stop =
            std::min(end, next_ / block * block + Subtable::stretch(query_.row_count));
        const bool found = find_hits(worker_, query_, next_, stop, hits);
        next_ = found ? hits.next : stop;
        if (found) return true;
        if (stop < end) worker_.game.pool.report(worker_.thread, 0);
    }
    return false;
}

// Counted from the range alone, so that all vector variants count alike.
void Finder::finish(size_t end) {
    size_t blocks = 0;
    for (end = std::min(end, plain_end_); plain_begin_ < end; plain_begin_ += block)
        blocks += query_.legal[plain_begin_ / block] != 0;
    worker_.spend(30 + blocks * work_per_block(query_));
}

void Finder::prepare() {
    const Words& words = worker_.game.words;
    const size_t size = query_.row_count, all = words.feature_count();
    answers_ = lease_.take<WordId>(size);
    for (size_t i = 0; i < size; ++i) answers_[i] = subtable_.word(rows_[i]);
    filler_.emplace(words, answers_, size);
    parted_ = lease_.take<uint16_t>(all);
    few_have_ = lease_.take<bool>(all);

    sets_ = lease_.take<const uint64_t*>((all + 1) * (Tally::levels + 1));
    listed_ = lease_.take<Column>(block + tally_columns + 8);
    cells_ = take_blocks(lease_, size);
    const uint8_t** addresses = lease_.take<const uint8_t*>(size);
    for (size_t i = 0; i < size; ++i) addresses[i] = cells_ + i * block;
    gathered_query_ = query_;
    gathered_query_.rows = addresses;
    worker_.spend(100 + 4 * size);
}

void Finder::count_features() {
    const Words& words = worker_.game.words;
    const size_t each = words.features_each(), all = words.feature_count();
    Scratch::Lease lease(worker_.scratch);
    uint32_t* holders = lease.take<uint32_t>(all);
    std::fill_n(holders, all, 0);
    // Shares of a full row, rounded up, have this many binary places.
    constexpr int places = 8;
    uint32_t total = 0;
    for (uint32_t run = 0, row = 0; run < query_.run_count; row = query_.runs[run++].end) {
        const uint64_t weight = std::min(query_.runs[run].weight, full_weight_);
        const auto share =
            static_cast<uint32_t>(((weight << places) + full_weight_ - 1) / full_weight_);
        const uint32_t rows = query_.runs[run].end - row;
        std::for_each_n(answers_ + row, rows, [&](WordId answer) {
            std::for_each_n(words.features(answer), each,
                            [&](Feature feature) { holders[feature] += share; });
        });
        total += rows * share;
    }
    const uint32_t dropped = places - static_cast<uint32_t>(scale_);
    for (size_t feature = 0; feature < all; ++feature) {
        const uint32_t fewer = std::min(holders[feature], total - holders[feature]);
        few_have_[feature] = fewer == holders[feature];
        parted_[feature] = static_cast<uint16_t>((fewer + (1u << dropped) - 1) >> dropped);
    }
    counted_weight_ = full_weight_;
    worker_.spend(4 * query_.row_count);
}

// Sorts the features into common and rare, and the rare ones by the binary digits of their rows.
void Finder::sort_features() {
    const Words& words = worker_.game.words;
    const size_t all = words.feature_count(),
                 rare = (groups_ << scale_) / tuning::groups_per_rare_row;
    Scratch::Lease lease(worker_.scratch);
    Feature* live = lease.take<Feature>(all + 1);
    size_t count = 0;
    for (size_t feature = 0; feature < all; ++feature) {
        live[count] = static_cast<Feature>(feature);
        const Feature letter = words.letter_of(static_cast<Feature>(feature));
        const bool counted = (letter != feature) & few_have_[letter] & (parted_[letter] <= rare);
        count += (parted_[feature] > 0) & !counted;
    }
    const uint64_t* first = subtable_.having(0);
    const size_t stride = subtable_.set_words();
    const uint64_t** set = sets_;
    const auto list = [&](auto wanted) {
        for (size_t i = 0; i < count; ++i) {
            *set = first + live[i] * stride;
            set += wanted(size_t{parted_[live[i]]});
        }
        return static_cast<size_t>(set - sets_);
    };
    tally_.sets = sets_;
    tally_.start = scale_;
    tally_.doubling = list([&](size_t parted) { return parted > rare; });
    for (size_t level = 0, end = tally_.doubling; level < Tally::levels; ++level) {
        if (rare >> level != 0)
            end = list([&](size_t parted) { return (parted <= rare) & (parted >> level); });
        tally_.ends[level] = end;
    }
    tally_groups_ = groups_;
    worker_.spend(300);
}

// Fills the list with a block of columns, unless it comes to a stretch in which so many pass that
// a plain scan is quicker.
void Finder::list_columns(size_t end) {
    if (listed_end_ - listed_begin_ >= block || next_ >= end) return;
    if (groups_ < tuning::fewest_groups_to_pick) {
        plain_begin_ = next_;
        plain_end_ = next_ + 2 * block;
        return;
    }
    if (!filler_) prepare();
    size_t scale = 0;
    if (query_.runs[query_.run_count - 1].weight < full_weight_)
        while (scale < tuning::finest_scale && groups_ << (scale + 1) <= 256) ++scale;
    const bool recount = full_weight_ != counted_weight_ || scale != scale_;
    scale_ = scale;
    if (recount) count_features();
    if (recount || 4 * groups_ > 5 * tally_groups_ || 2 * groups_ < tally_groups_) sort_features();
    const size_t goal = ((uint64_t{needed_} << scale_) + full_weight_ - 1) / full_weight_;
    std::copy(listed_ + listed_begin_, listed_ + listed_end_, listed_);
    listed_end_ -= std::exchange(listed_begin_, 0);

    const uint64_t plain_work = work_per_block(query_);
    const uint64_t gathered_work =
        tuning::work_to_gather + query_.row_count + work_per_block(gathered_query_);
    while (listed_end_ < block && next_ < end) {
        const size_t word = next_ / block;
        const size_t count = std::min(tally_columns / block, (end - next_ + block - 1) / block);
        uint64_t passed[tally_columns / block];
        worker_.game.loops.tally(tally_, word, std::min<size_t>(goal, 256), passed);
        worker_.spend(60);
        size_t blocks = 0;
        for (size_t i = 0; i < count; ++i) blocks += (passed[i] &= query_.legal[word + i]) != 0;
        const size_t columns = worker_.game.loops.overlap(passed, passed, count);
        if (columns * gathered_work > blocks * block * plain_work) {
            if (listed_end_ > 0) return;
            plain_begin_ = next_;
            plain_end_ = next_ + std::min<size_t>(count, 4) * block;
            return;
        }
        worker_.game.loops.list(passed, count, next_, listed_ + listed_end_);
        listed_end_ += columns;
        next_ += count * block;
    }
}

bool Finder::find_in_list(Hits& hits) {
    const Game& game = worker_.game;
    const size_t count = std::min(block, listed_end_ - listed_begin_);
    WordId guesses[block];
    for (size_t lane = 0; lane < count; ++lane)
        guesses[lane] = subtable_.word(listed_[listed_begin_ + lane]);
    filler_->fill(game.loops, guesses, count, cells_, block);
    const uint64_t legal = ~uint64_t{0} >> (block - count);
    gathered_query_.legal = &legal;
    gathered_query_.limit = query_.limit;
    worker_.spend(tuning::work_to_gather + query_.row_count + work_per_block(gathered_query_));

    hits.first = listed_begin_;
    hits.mask = 0;
    Hits some;
    for (size_t at = 0; at < count && game.loops.find(gathered_query_, at, count, some);
         at = some.next) {
        hits.mask |= some.mask << some.first;
        std::copy_n(some.repeats, some.next - some.first, hits.repeats + some.first);
    }
    listed_begin_ += count;
    return hits.mask != 0;
}

}  // namespace lexact::exact
