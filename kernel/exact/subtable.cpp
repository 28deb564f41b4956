#include "exact/subtable.hpp"

#include <numeric>
#include <utility>

#include "exact/ceilings.hpp"
#include "exact/regions.hpp"
#include "exact/scan.hpp"
#include "exact/stand_ins.hpp"

namespace lexact::exact {
namespace {

// A stable counting sort, the highest key first.
template <class KeyOf>
void sort_down(Column* columns, size_t count, size_t highest, KeyOf key_of) {
    std::vector<uint32_t> start(highest + 2);
    const std::vector<Column> unsorted(columns, columns + count);
    for (const Column column : unsorted) ++start[highest - key_of(column) + 1];
    std::partial_sum(start.begin(), start.end(), start.begin());
    for (const Column column : unsorted) columns[start[highest - key_of(column)]++] = column;
}

// The candidates' columns, then the other columns with at least `fewest` groups, the best first.
std::vector<Column> best_first(const Row* rows, size_t size, const Counts& counts, size_t fewest) {
    std::vector<uint16_t> groups = counts.groups;
    for (size_t i = 0; i < size; ++i) groups[rows[i]] = 0;
    std::vector<Column> order(rows, rows + size);
    order.resize(size + groups.size());
    Column* const others = &order[size];
    size_t count = 0;
    for (size_t column = 0; column < groups.size(); ++column) {
        others[count] = static_cast<Column>(column);
        count += groups[column] >= fewest;
    }
    sort_down(others, count, size, [&](Column column) { return groups[column]; });
    if (const std::vector<Cost>& heads = counts.heads; !heads.empty()) {
        const Cost most = *std::max_element(heads.begin(), heads.end());
        int shift = 0;
        while (most >> shift >= static_cast<Cost>(tuning::classes_of_heads)) ++shift;
        sort_down(others, count, tuning::classes_of_heads,
                  [&](Column column) { return static_cast<size_t>(heads[column] >> shift); });
    }
    order.resize(size + count);
    return order;
}

}  // namespace

Subtable::Subtable(Worker& worker, const std::vector<WordId>& candidates,
                   const std::vector<Cost>& weights, const std::vector<WordId>& guesses)
    : game_(worker.game) {
    std::vector<size_t> heaviest(candidates.size());
    std::iota(heaviest.begin(), heaviest.end(), 0);
    std::stable_sort(heaviest.begin(), heaviest.end(),
                     [&](size_t a, size_t b) { return weights[a] > weights[b]; });

    std::vector<bool> is_candidate(game_.words.size());
    for (size_t index : heaviest) {
        add_row(candidates[index], weights[index]);
        guesses_.push_back(candidates[index]);
        is_candidate[candidates[index]] = true;
    }
    for (const WordId guess : guesses)
        if (!is_candidate[guess]) guesses_.push_back(guess);
    const Counts counts = count_draft(worker);
    const std::vector<WordId> draft = std::exchange(guesses_, {});
    for (const Column column : best_first(all_rows(), rows(), counts, 1))
        add_column(draft[column], counts, column);
    most_parted_ = rows();
    fill(worker);
}

// The order of the columns comes from a draft in any order. It is made and counted in narrow
// strips, which stay in the CPU's cache.
Counts Subtable::count_draft(Worker& worker) const {
    constexpr size_t width = 3 * block;
    Counts all{std::vector<uint16_t>(columns()), std::vector<Cost>(uniform() ? 0 : columns())};
    const size_t stretch = (Subtable::stretch(rows()) / width + 1) * width;
    game_.for_each(worker, (columns() + stretch - 1) / stretch, [&](Worker& own, size_t index) {
        Table strip(game_.words, rows(), width);
        const size_t end = std::min((index + 1) * stretch, columns());
        for (size_t begin = index * stretch; begin < end; begin += width) {
            const size_t count = std::min(width, end - begin);
            own.spend(count * (rows() + 100) / 20);
            strip.fill(game_.loops, guesses_.data(), &guesses_[begin], 0, count);
            uint64_t filled[width / block] = {};
            std::fill_n(filled, (count + block - 1) / block, ~uint64_t{0});
            const Counts some = count_groups(own, *this, strip, all_rows(), rows(), filled);
            std::copy_n(some.groups.begin(), count, &all.groups[begin]);
            if (!uniform()) std::copy_n(some.heads.begin(), count, &all.heads[begin]);
        }
        return true;
    });
    return all;
}

std::unique_ptr<Subtable> Subtable::narrowed(Worker& worker, const Position& position,
                                             const uint64_t* legal) {
    const Subtable& wide = *position.subtable;
    std::unique_ptr<Subtable> narrow(new Subtable(worker.game));
    if (!narrow->borrow_memory(position.size, wide.columns())) return nullptr;

    // 1. The rows are the position's candidates.
    for (size_t i = 0; i < position.size; ++i)
        narrow->add_row(wide.word(position.rows[i]), wide.weight(position.rows[i]));

    // 2. Order the legal guesses by their groups. One that leaves a single group wastes a turn.
    const Counts counts =
        count_groups(worker, wide, wide.table(), position.rows, position.size, legal);
    const std::vector<Column> order = best_first(position.rows, position.size, counts, 2);

    // 3. The columns are the candidates, and the guesses that no earlier one stands in for.
    StandIns stand_ins(worker, position, order.size(),
                       *std::max_element(counts.groups.begin(), counts.groups.end()));
    for (size_t i = 0; i < order.size(); ++i) {
        const Column column = order[i], ahead = order[std::min(i + 8, order.size() - 1)];
        __builtin_prefetch(worker.game.words.features(wide.word(ahead)));
        if (narrow->columns() >= position.size && stand_ins.covered(column)) continue;
        stand_ins.keep(column);
        narrow->add_column(wide.word(column), counts, column);
    }
    narrow->most_parted_ = stand_ins.most_parted();
    worker.spend(30 * order.size());

    // 4. Working out the cells again is quicker than gathering them from the wide table.
    narrow->fill(worker);

    return narrow;
}

// The destructor gives it back, whether or not there was enough.
bool Subtable::borrow_memory(size_t rows, size_t columns) {
    borrowed_bytes_ =
        static_cast<int64_t>(Table::bytes_needed(game_.words.length(), rows, columns));
    return (game_.spare_bytes -= borrowed_bytes_) >= 0;
}

Subtable::Subtable(Game& game) : game_(game) {}

Regions& Subtable::regions() const {
    index();  // which takes the same lock
    const std::lock_guard<std::mutex> guard(making_);
    if (!regions_) regions_ = std::make_unique<Regions>(game_, *this);
    return *regions_;
}

void Subtable::keep_ceilings() {
    if (uniform())
        ceilings_ = std::make_unique<Ceilings>(game_.loops, rows(), tuning::ceilings_in_teams);
}

Subtable::~Subtable() { game_.spare_bytes += borrowed_bytes_; }

void Subtable::add_row(WordId word, Cost weight) {
    all_rows_.push_back(static_cast<Row>(rows()));
    weights_.push_back(weight);
    keys_.push_back(Game::candidate_key(word, weight));
}

void Subtable::add_column(WordId word, const Counts& counts, Column column) {
    const uint16_t groups = counts.groups[column];
    if (!uniform()) later_heads_.push_back(counts.heads[column]);
    most_groups_ = std::max<size_t>(most_groups_, groups);
    most_branches_ = std::max<size_t>(most_branches_, groups - (columns() < rows()));
    guesses_.push_back(word);
    groups_.push_back(groups);
}

const Families& Subtable::families() const {
    if (has_families_.load(std::memory_order_acquire)) return families_;
    const std::lock_guard<std::mutex> guard(making_);
    if (!has_families_) families_ = Families(game_.words, guesses_.data(), rows());
    has_families_ = true;
    return families_;
}

void Subtable::index() const {
    const std::lock_guard<std::mutex> guard(making_);
    if (indexed_) return;
    const Words& words = game_.words;
    const size_t each = words.features_each(), stride = set_words();
    having_.resize(words.feature_count() * stride + tally_columns / 64);  // a tally reads on
    for (size_t column = 0; column < columns(); ++column)
        std::for_each_n(words.features(word(column)), each,
                        [&](Feature feature) { put(&having_[feature * stride], column); });
    indexed_ = true;
}

void Subtable::fill(Worker& worker) {
    if (!uniform()) later_groups_ = groups_;
    for (size_t column = later_heads_.size(); column-- > 1;) {
        later_groups_[column - 1] = std::max(later_groups_[column - 1], later_groups_[column]);
        later_heads_[column - 1] = std::max(later_heads_[column - 1], later_heads_[column]);
    }
    most_heads_ = uniform() ? weight(0) * static_cast<Cost>(most_groups_) : later_heads_[0];
    all_columns_.assign(set_words(), ~uint64_t{0});
    all_columns_.back() >>= set_words() * 64 - columns();
    table_ = std::make_unique<Table>(game_.words, rows(), columns());
    // The first column would touch every page at once, which for a large table takes seconds.
    constexpr size_t slice = 256;
    game_.for_each(worker, (rows() + slice - 1) / slice, [&](Worker& own, size_t index) {
        game_.pool.report(own.thread, 0);
        table_->touch(index * slice, std::min(rows(), (index + 1) * slice));
        return true;
    });
    const size_t stretch = Subtable::stretch(rows());
    game_.for_each(worker, (columns() + stretch - 1) / stretch, [&](Worker& own, size_t index) {
        const size_t begin = index * stretch, end = std::min(begin + stretch, columns());
        own.spend((end - begin) * (rows() + 100) / 20);
        table_->fill(game_.loops, guesses_.data(), guesses_.data(), begin, end);
        return true;
    });
}

void Subtable::keep_columns(uint64_t* set, Feature feature, bool with) const {
    const uint64_t* holders = having(feature);
    const uint64_t flip = with ? 0 : ~uint64_t{0};
    for (size_t word = 0, words = set_words(); word < words; ++word)
        set[word] &= holders[word] ^ flip;
}

size_t Subtable::end_of_columns_with(size_t groups, Cost heads) const {
    if (groups > most_groups_ || heads > most_heads_) return 0;
    const auto end_of = [&](const auto& sorted, auto least) {
        const auto end = std::partition_point(sorted.begin() + static_cast<ptrdiff_t>(rows()),
                                              sorted.end(), [&](auto own) { return own >= least; });
        return static_cast<size_t>(end - sorted.begin());
    };
    if (uniform()) return end_of(groups_, groups);
    return std::min(end_of(later_groups_, groups), end_of(later_heads_, heads));
}

}  // namespace lexact::exact
