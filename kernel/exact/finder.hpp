// Finds the columns of a subtable that answer a query (see loops.hpp), and reads few of the others.
//
// Most guesses cannot make as many groups as a query asks for, and their features alone show it.
// Call a feature *common* if it parts many of the rows from the rest, and else *rare*. The rows
// that none of a guess's rare features parts off fall into at most 2^c groups, if it has c common
// ones. Each other row adds one group at most. So
//
//     groups <= 2^c + the rows that its rare features part off
//
// The rows with a rare letter are counted once, whatever their places and copies of it show.
// With weights, a row that is lighter than those that a hit needs counts as a part of a group.
//
// That sum is worked out on bit sets, for hundreds of columns at a time, and about one in ten
// passes. Their cells are then worked out again, side by side, and scanned.
#pragma once

#include <optional>

#include "core/filler.hpp"
#include "exact/subtable.hpp"

namespace lexact::exact {

const uint8_t* const* row_addresses(Scratch::Lease& lease, const Table& table, const Row* rows,
                                    size_t size);

// As Loops::find, for any labels, and the work that it takes for each block.
bool find_hits(Worker& worker, const Query& query, size_t begin, size_t end, Hits& hits);
uint64_t work_per_block(const Query& query);

// A query about some rows of a subtable, with their weights.
struct WeightedQuery : Query {
    WeightedQuery(Scratch::Lease& lease, const Subtable& subtable, const Table& table,
                  const Row* rows, size_t size);

    Cost unit;       // what a weight of 1 in the runs stands for
    uint32_t total;  // of all rows, in those units
};

class Finder {
public:
    // The query is about those rows. Its limit may be lowered between calls.
    Finder(Worker& worker, const Subtable& subtable, const Row* rows, const WeightedQuery& query);

    // Begins a pass. Without `may_pick`, it scans all columns where they are.
    void start(size_t begin, bool may_pick);

    // Call after each change of the query's limit. No column from the returned one on is a hit.
    size_t aim();

    // Finds the next hits, in the order of their columns. Those from `end` on may be left out.
    bool find(size_t end, Hits& hits);
    Column column(const Hits& hits, size_t lane) const {
        return gathered_ ? listed_[hits.first + lane] : static_cast<Column>(hits.first + lane);
    }

    // Counts the work of plain scans, which have reached `end`.
    void finish(size_t end);

private:
    bool find_plainly(size_t end, Hits& hits);
    void prepare();
    void count_features();
    void sort_features();
    void list_columns(size_t end);
    bool find_in_list(Hits& hits);

    Worker& worker_;
    const Subtable& subtable_;
    const Row* rows_;
    const WeightedQuery& query_;
    Scratch::Lease lease_;
    // A hit makes at least `groups_` groups. If no row counts more than `full_weight_`, the
    // heaviest rows of its groups weigh at least `needed_`.
    size_t groups_;
    uint32_t full_weight_, needed_;
    size_t next_;
    size_t plain_begin_, plain_end_;  // the columns that are scanned where they are
    bool gathered_ = false;

    // Made when the first columns are listed.
    std::optional<Filler> filler_;
    WordId* answers_;
    uint16_t* parted_;             // for each feature, the rows on its smaller side
    bool* few_have_;               // and whether those are the rows that have it
    uint32_t counted_weight_ = 0;  // the full weight that those were counted with
    size_t scale_ = 0;             // a full row counts 2 to this power
    Tally tally_;
    const uint64_t** sets_;
    size_t tally_groups_ = 0;  // what the features were sorted for
    Column* listed_;
    size_t listed_begin_ = 0, listed_end_ = 0;
    uint8_t* cells_;
    Query gathered_query_;
};

}  // namespace lexact::exact
