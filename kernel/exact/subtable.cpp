#include "exact/subtable.hpp"

#include <numeric>
#include <utility>

#include "exact/scan.hpp"

namespace lexact::exact {
namespace {

// The candidates' columns, then the other columns with at least `fewest` groups, most first.
std::vector<Column> best_first(const Row* rows, size_t size, std::vector<uint16_t> groups,
                               size_t fewest) {
    for (size_t i = 0; i < size; ++i) groups[rows[i]] = 0;
    std::vector<uint32_t> start(size + 1);
    for (uint16_t count : groups) ++start[count];
    size_t total = size;
    for (size_t count = size; count >= fewest; --count) {
        const size_t tied = start[count];
        start[count] = static_cast<uint32_t>(total);
        total += tied;
    }
    std::vector<Column> order(rows, rows + size);
    order.resize(total);
    for (size_t column = 0; column < groups.size(); ++column)
        if (groups[column] >= fewest) order[start[groups[column]]++] = static_cast<Column>(column);
    return order;
}

// The features of a guess that can affect the rest of the game. In easy mode they are those that
// tell candidates apart. In hard mode any feature of a candidate can become a requirement, and in
// strict mode any feature at all can become a ban.
std::vector<uint8_t> relevant_features(const Game& game, const Position& position) {
    std::vector<uint32_t> holders(game.words.feature_count());
    for (size_t i = 0; i < position.size; ++i) {
        const Feature* features = game.words.features(position.subtable->word(position.rows[i]));
        for (size_t f = 0; f < game.words.features_each(); ++f) ++holders[features[f]];
    }
    std::vector<uint8_t> relevant;
    for (size_t count : holders)
        relevant.push_back(game.mode == Mode::strict ||
                           (count > 0 && (game.mode == Mode::hard || count < position.size)));
    return relevant;
}

}  // namespace

Subtable::Subtable(Worker& worker, const std::vector<WordId>& candidates,
                   const std::vector<Cost>& weights, const std::vector<WordId>& guesses)
    : game_(worker.game) {
    std::vector<size_t> heaviest(candidates.size());
    std::iota(heaviest.begin(), heaviest.end(), 0);
    std::stable_sort(heaviest.begin(), heaviest.end(),
                     [&](size_t a, size_t b) { return weights[a] > weights[b]; });

    // The order of the columns comes from a draft in any order, whose memory is then reused.
    std::vector<bool> is_candidate(game_.words.size());
    for (size_t index : heaviest) {
        add_row(candidates[index], weights[index]);
        guesses_.push_back(candidates[index]);
        is_candidate[candidates[index]] = true;
    }
    for (const WordId guess : guesses)
        if (!is_candidate[guess]) guesses_.push_back(guess);
    fill(worker);
    const std::vector<uint16_t> groups =
        count_groups(worker, table(), all_rows(), rows(), all_columns());
    const std::vector<uint8_t> relevant(game_.words.feature_count(), game_.mode != Mode::easy);
    choose_columns(std::exchange(guesses_, {}), groups, best_first(all_rows(), rows(), groups, 1),
                   relevant, false);
    fill(worker);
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
    const std::vector<uint16_t> groups =
        count_groups(worker, wide.table(), position.rows, position.size, legal);
    const std::vector<Column> order = best_first(position.rows, position.size, groups, 2);

    // 3. The columns are those that no earlier one can stand in for. In strict mode none can.
    const bool drop = worker.game.mode != Mode::strict;
    narrow->choose_columns(wide.guesses_, groups, order, relevant_features(worker.game, position),
                           drop);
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

Subtable::~Subtable() { game_.spare_bytes += borrowed_bytes_; }

void Subtable::add_row(WordId word, Cost weight) {
    all_rows_.push_back(static_cast<Row>(rows()));
    weights_.push_back(weight);
    keys_.push_back(Game::candidate_key(word, weight));
}

// A kept guess stands in for a later one if it has all its relevant features: it then splits every
// subset at least as finely. In hard mode it must have no others, since those would become
// requirements; an extra set for each number of features sees to that. Candidates can win
// outright, so they always stay.
void Subtable::choose_columns(const std::vector<WordId>& ids, const std::vector<uint16_t>& groups,
                              const std::vector<Column>& order,
                              const std::vector<uint8_t>& relevant, bool drop) {
    const Words& words = game_.words;
    const auto blocks_for = [](size_t bits) { return (bits + 8 * block - 1) / (8 * block); };
    having_stride_ = blocks_for(order.size()) * block / 8;
    having_.assign((words.feature_count() + words.features_each() + 1) * having_stride_, 0);
    for (const Column column : order) {
        const Feature* features = words.features(ids[column]);
        uint64_t* sets[2 * max_length + 1];
        size_t count = 0;
        for (size_t f = 0; f < words.features_each(); ++f) {
            sets[count] = &having_[features[f] * having_stride_];
            count += relevant[features[f]];
        }
        if (game_.mode == Mode::hard) {
            sets[count] = &having_[(words.feature_count() + count) * having_stride_];
            ++count;
        }
        const size_t kept = columns();
        if (drop && kept >= rows() && game_.loops.meet(sets, count, blocks_for(kept) * block))
            continue;
        for (size_t set = 0; set < count; ++set) put(sets[set], kept);
        guesses_.push_back(ids[column]);
        groups_.push_back(groups[column]);
        most_groups_ = std::max<size_t>(most_groups_, groups[column]);
        most_branches_ = std::max<size_t>(most_branches_, groups[column] - (kept < rows()));
    }
}

void Subtable::fill(Worker& worker) {
    all_columns_.assign(set_words(), ~uint64_t{0});
    all_columns_.back() >>= set_words() * 64 - columns();
    if (!table_) {
        table_ = std::make_unique<Table>(game_.words, rows(), columns());
        // The first column would touch every page at once, which for a large table takes seconds.
        constexpr size_t slice = 256;
        game_.for_each(worker, (rows() + slice - 1) / slice, [&](Worker& own, size_t index) {
            game_.pool.report(own.thread, 0);
            table_->touch(index * slice, std::min(rows(), (index + 1) * slice));
            return true;
        });
    }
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

size_t Subtable::end_of_columns_with(size_t groups) const {
    if (groups > most_groups_) return 0;
    const auto end = std::partition_point(groups_.begin() + static_cast<ptrdiff_t>(rows()),
                                          groups_.end(), [&](size_t own) { return own >= groups; });
    return static_cast<size_t>(end - groups_.begin());
}

}  // namespace lexact::exact
