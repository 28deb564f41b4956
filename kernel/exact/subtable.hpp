// A feedback table cut down to one position's candidates and the guesses that matter there.
#pragma once

#include "core/table.hpp"
#include "exact/game.hpp"

namespace lexact::exact {

struct Position;

// Rows are the candidates, heaviest first. Column i is the word of row i; the other guesses follow,
// those that make most groups first, so that a scan meets good ones early and can skip the tail.
class Subtable {
public:
    // The first subtable of a search. It keeps all the `guesses`, which include the candidates.
    Subtable(Worker& worker, const std::vector<WordId>& candidates,
             const std::vector<Cost>& weights, const std::vector<WordId>& guesses);

    // A smaller subtable for everything that follows a position, or null if memory is short. It
    // keeps the legal guesses that no other can stand in for.
    static std::unique_ptr<Subtable> narrowed(Worker& worker, const Position& position,
                                              const uint64_t* legal);

    Subtable(const Subtable&) = delete;
    ~Subtable();

    const Table& table() const { return *table_; }
    size_t rows() const { return weights_.size(); }
    size_t columns() const { return guesses_.size(); }
    WordId word(size_t column) const { return guesses_[column]; }
    Cost weight(Row row) const { return weights_[row]; }
    bool uniform() const { return weights_.front() == weights_.back(); }
    const Key& key(Row row) const { return keys_[row]; }
    const Row* all_rows() const { return all_rows_.data(); }

    // The groups that a guess makes of all rows. It makes no more of any subset.
    size_t groups(size_t column) const { return groups_[column]; }
    // The most groups that any guess leaves unsolved. A row's own guess solves one of its groups
    // or, in a subset without that row, lacks it.
    size_t most_branches() const { return most_branches_; }
    // From this column on, no guess makes that many groups.
    size_t end_of_columns_with(size_t groups) const;

    // Sets of columns, each `set_words()` long. Features are not kept in easy mode.
    size_t set_words() const { return (columns() + 63) / 64; }
    const uint64_t* all_columns() const { return all_columns_.data(); }
    const uint64_t* having(Feature feature) const { return &having_[feature * having_stride_]; }
    void keep_columns(uint64_t* set, Feature feature, bool with) const;

    // How many columns to work on between two chances to stop.
    static size_t stretch(size_t rows) {
        return std::max<size_t>(tuning::cells_per_stretch / block / rows, 1) * block;
    }

private:
    explicit Subtable(Game& game) : game_(game) {}

    bool borrow_memory(size_t rows, size_t columns);
    void add_row(WordId word, Cost weight);
    void choose_columns(const std::vector<WordId>& ids, const std::vector<uint16_t>& groups,
                        const std::vector<Column>& order, const std::vector<uint8_t>& relevant,
                        bool drop);
    void fill(Worker& worker);

    Game& game_;
    std::unique_ptr<Table> table_;
    int64_t borrowed_bytes_ = 0;
    std::vector<WordId> guesses_;
    std::vector<Cost> weights_;
    std::vector<Key> keys_;
    std::vector<Row> all_rows_;
    std::vector<uint16_t> groups_;
    size_t most_groups_ = 0, most_branches_ = 0;
    std::vector<uint64_t> all_columns_, having_;
    size_t having_stride_ = 0;
};

inline bool has(const uint64_t* set, size_t member) { return set[member / 64] >> member % 64 & 1; }
inline void put(uint64_t* set, size_t member) { set[member / 64] |= uint64_t{1} << member % 64; }

}  // namespace lexact::exact
