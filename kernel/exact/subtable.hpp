// A feedback table cut down to one position's candidates and the guesses that matter there.
#pragma once

#include "core/table.hpp"
#include "exact/families.hpp"
#include "exact/game.hpp"
#include "exact/subsets.hpp"

namespace lexact::exact {

class Ceilings;
struct Counts;
struct Position;
class Regions;

// Rows are the candidates, heaviest first. Column i is the word of row i; the other guesses follow,
// those with the heaviest heads first, so that a scan meets good ones early and can skip the tail.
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

    bool is_first() const { return borrowed_bytes_ == 0; }
    const Table& table() const { return *table_; }
    size_t label_bytes() const { return game_.words.label_bytes(); }
    size_t rows() const { return weights_.size(); }
    size_t columns() const { return guesses_.size(); }
    WordId word(size_t column) const { return guesses_[column]; }
    Cost weight(Row row) const { return weights_[row]; }
    Cost weight_of(const Row* some, size_t count) const {
        if (uniform()) return weight(0) * static_cast<Cost>(count);
        Cost sum = 0;
        for (size_t i = 0; i < count; ++i) sum += weight(some[i]);
        return sum;
    }
    bool uniform() const { return weights_.front() == weights_.back(); }
    const Key& key(Row row) const { return keys_[row]; }
    const Families& families() const;
    Regions& regions() const;
    // Null unless they were asked for, and all rows weigh the same.
    Ceilings* ceilings() const { return ceilings_.get(); }
    void keep_ceilings();
    Subsets& subsets(const Worker& worker) const { return subsets_[worker.thread]; }
    const Row* all_rows() const { return all_rows_.data(); }

    // The groups that a guess makes of all rows. It makes no more of any subset.
    size_t groups(size_t column) const { return groups_[column]; }
    size_t most_groups() const { return most_groups_; }
    // A guess's *heads* are the heaviest word of each of its groups. Of no subset do they weigh
    // more than this.
    Cost most_heads() const { return most_heads_; }
    // The most answers that any strategy wins, of any subset, with one turn more than it takes to
    // win `won`. Three things limit it:
    //  - each group gives at most `won`, and no guess makes more groups of a subset than of all
    //  rows;
    //  - a row's own guess wins at once, and has one group fewer to go on with;
    //  - in a family, each guess parts a few words from one large group, so the gain is only those
    //  few.
    size_t most_won_after(size_t won) const {
        return std::min({most_groups_ * won, 1 + most_branches_ * won, most_parted_ + won});
    }
    // From this column on, no guess has that many groups and that much weight in its heads.
    size_t end_of_columns_with(size_t groups, Cost heads) const;

    // Sets of columns, each `set_words()` long.
    size_t set_words() const { return (columns() + 63) / 64; }
    const uint64_t* all_columns() const { return all_columns_.data(); }
    const uint64_t* having(Feature feature) const {
        if (!indexed_.load(std::memory_order_acquire)) index();
        return &having_[feature * set_words()];
    }
    void keep_columns(uint64_t* set, Feature feature, bool with) const;

    // How many columns to work on between two chances to stop.
    static size_t stretch(size_t rows) {
        return std::max<size_t>(tuning::cells_per_stretch / block / rows, 1) * block;
    }

private:
    explicit Subtable(Game& game);

    bool borrow_memory(size_t rows, size_t columns);
    void add_row(WordId word, Cost weight);
    void add_column(WordId word, const Counts& counts, Column column);
    Counts count_draft(Worker& worker) const;
    void index() const;
    void fill(Worker& worker);

    Game& game_;
    std::unique_ptr<Table> table_;
    int64_t borrowed_bytes_ = 0;
    std::vector<WordId> guesses_;
    std::vector<Cost> weights_;
    std::vector<Key> keys_;
    std::vector<Row> all_rows_;

    std::vector<uint16_t> groups_;
    // With weights: for each column, the most of any from there on.
    std::vector<uint16_t> later_groups_;
    std::vector<Cost> later_heads_;
    Cost most_heads_ = 0;
    size_t most_groups_ = 0, most_branches_ = 0, most_parted_ = 0;
    std::vector<uint64_t> all_columns_;
    std::unique_ptr<Ceilings> ceilings_;

    // Many subtables never need these, so the first thread that does makes them.
    mutable std::mutex making_;
    mutable std::atomic<bool> indexed_{false}, has_families_{false};
    mutable std::vector<uint64_t> having_;
    mutable Families families_;
    mutable std::unique_ptr<Regions> regions_;
    mutable std::vector<Subsets> subsets_ = std::vector<Subsets>(game_.workers.size());
};

inline bool has(const uint64_t* set, size_t member) { return set[member / 64] >> member % 64 & 1; }
inline void put(uint64_t* set, size_t member) { set[member / 64] |= uint64_t{1} << member % 64; }
inline size_t lowest_bit(uint64_t bits) { return static_cast<size_t>(__builtin_ctzll(bits)); }
// The builtin is a slow call unless the whole file is compiled for a newer CPU.
inline size_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

}  // namespace lexact::exact
