#include "exact/subtable.hpp"

#include <numeric>

#include "exact/scan.hpp"

namespace lexact::exact {
namespace {

// The candidates' columns, then the other columns with at least `fewest` groups, most first.
std::vector<Column> best_first(const Position& position, std::vector<uint16_t> groups,
                               size_t fewest) {
    for (size_t i = 0; i < position.size; ++i) groups[position.rows[i]] = 0;
    std::vector<uint32_t> start(position.size + 1);
    for (uint16_t count : groups) ++start[count];
    size_t total = position.size;
    for (size_t count = position.size; count >= fewest; --count) {
        const size_t tied = start[count];
        start[count] = static_cast<uint32_t>(total);
        total += tied;
    }
    std::vector<Column> order(position.rows, position.rows + position.size);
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
        relevant.push_back(game.rules.mode == Mode::strict ||
                           (count > 0 && (game.rules.mode == Mode::hard || count < position.size)));
    return relevant;
}

}  // namespace

Subtable::Subtable(Worker& worker, const std::vector<WordId>& answers,
                   const std::vector<Cost>& weights)
    : game_(worker.game) {
    std::vector<size_t> heaviest(answers.size());
    std::iota(heaviest.begin(), heaviest.end(), 0);
    std::stable_sort(heaviest.begin(), heaviest.end(),
                     [&](size_t a, size_t b) { return weights[a] > weights[b]; });

    // The order of the columns comes from a first table in any order, whose memory is then reused.
    Subtable draft(game_);
    std::vector<bool> is_answer(game_.words.size());
    for (size_t index : heaviest) {
        add_row(answers[index], weights[index]);
        draft.add_row(answers[index], weights[index]);
        draft.guesses_.push_back(answers[index]);
        is_answer[answers[index]] = true;
    }
    for (size_t word = 0; word < is_answer.size(); ++word)
        if (!is_answer[word]) draft.guesses_.push_back(static_cast<WordId>(word));
    draft.fill(worker);
    const Position whole = Position::whole(draft, no_cap);
    const std::vector<uint16_t> groups = count_groups(worker, whole, draft.all_columns());
    const std::vector<uint8_t> relevant(game_.words.feature_count(),
                                        game_.rules.mode != Mode::easy);
    choose_columns(draft, best_first(whole, groups, 1), groups, relevant, false);
    table_ = std::move(draft.table_);
    fill(worker);
}

std::unique_ptr<Subtable> Subtable::narrowed(Worker& worker, const Position& position,
                                             const uint64_t* legal) {
    Game& game = worker.game;
    const Subtable& source = *position.subtable;
    std::unique_ptr<Subtable> subtable(new Subtable(game));
    subtable->borrowed_bytes_ = static_cast<int64_t>(
        Table::bytes_needed(game.words.length(), position.size, source.columns()));
    if ((game.spare_bytes -= subtable->borrowed_bytes_) < 0) return nullptr;

    for (size_t i = 0; i < position.size; ++i)
        subtable->add_row(source.word(position.rows[i]), source.weight(position.rows[i]));
    // A guess that leaves one group only wastes a turn.
    const std::vector<uint16_t> groups = count_groups(worker, position, legal);
    const std::vector<Column> order = best_first(position, groups, 2);
    subtable->choose_columns(source, order, groups, relevant_features(game, position),
                             game.rules.mode != Mode::strict);
    worker.spend(30 * order.size());
    subtable->fill(worker);
    return subtable;
}

Subtable::~Subtable() { game_.spare_bytes += borrowed_bytes_; }

void Subtable::add_row(WordId word, Cost weight) {
    all_rows_.push_back(static_cast<Row>(rows()));
    weights_.push_back(weight);
    keys_.push_back(Key::random(word));
}

// A kept guess stands in for a later one if it has all its relevant features: it then splits every
// subset at least as finely. In hard mode it must have no others, since those would become
// requirements; an extra set for each number of features sees to that. Candidates can win
// outright, so they always stay.
void Subtable::choose_columns(const Subtable& source, const std::vector<Column>& order,
                              const std::vector<uint16_t>& groups,
                              const std::vector<uint8_t>& relevant, bool drop) {
    const Words& words = game_.words;
    const auto blocks_for = [](size_t bits) { return (bits + 8 * block - 1) / (8 * block); };
    having_stride_ = blocks_for(order.size()) * block / 8;
    having_.assign((words.feature_count() + words.features_each() + 1) * having_stride_, 0);
    for (const Column column : order) {
        const Feature* features = words.features(source.word(column));
        uint64_t* sets[2 * max_length + 1];
        size_t count = 0;
        for (size_t f = 0; f < words.features_each(); ++f) {
            sets[count] = &having_[features[f] * having_stride_];
            count += relevant[features[f]];
        }
        if (game_.rules.mode == Mode::hard) {
            sets[count] = &having_[(words.feature_count() + count) * having_stride_];
            ++count;
        }
        const size_t kept = columns();
        if (drop && kept >= rows() && game_.loops.meet(sets, count, blocks_for(kept) * block))
            continue;
        for (size_t set = 0; set < count; ++set) put(sets[set], kept);
        guesses_.push_back(source.word(column));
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
