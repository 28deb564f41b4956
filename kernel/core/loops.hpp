// The vector loops. loops.inc holds them once; each loops_*.cpp compiles it for one kind of CPU.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/words.hpp"

namespace lexact {

// Table rows start on a multiple of this many bytes, and hold a multiple of this many columns.
constexpr size_t block = 64;

// Above this many rows, comparing every pair costs more than remembering the labels seen. Rows of
// equal weight are quicker to sort, from the second number to the third.
constexpr size_t pairwise_rows = 72, fewest_sorted_rows = 24, sorted_rows = 256;
constexpr size_t wide_pairwise_rows = 200;

// The rows before `end`, from the end of the last run on, count `weight` each.
struct WeightedRows {
    uint32_t end;
    uint32_t weight;
};

// A row *repeats* in a column if an earlier row has the same label there. A query asks for the
// columns in which the repeated rows weigh less than `limit`.
struct Query {
    const uint8_t* const* rows;
    size_t row_count;
    size_t label_bytes;
    const WeightedRows* runs;  // all rows together must weigh less than 2^31
    size_t run_count;
    const uint64_t* legal;  // a bit for each column that may be returned
    uint32_t limit;
};

// Bit i of `mask` says that column `first + i` answers the query, with `repeats[i]`.
struct Hits {
    size_t first;
    size_t next;  // where to go on
    uint64_t mask;
    uint32_t repeats[block];
    uint16_t groups[block];  // its different labels, unless all rows have a weight of 1
};

// A sum for each column, from the sets that it is in. It starts at 2^`start`, and the first
// `doubling` sets double it. Those from there to ends[0] then add 1, those to ends[1] add 2, the
// next 4, and so on.
struct Tally {
    static constexpr size_t levels = 8;
    static constexpr size_t most_sets = 640;  // of one level

    const uint64_t* const* sets;
    size_t start, doubling;
    size_t ends[levels];
};
constexpr size_t tally_columns = 512;

// The tiles (see words.hpp) that some answers have, and the copies in them.
struct Tiling {
    const Tile* all;
    size_t all_count;
    const uint16_t* tiles;
    size_t tile_count;
    const uint8_t* copies;
    size_t copy_count;
};

struct Loops {
    const char* name;

    // Writes the block of each of those tiles: what it adds to an answer's label, for each of
    // `count` guesses. It needs a block for every tile that there is, and 256 more.
    void (*spell)(const Tiling& tiling, const Spelling* words, const WordId* guesses, size_t count,
                  uint8_t* blocks);

    // For each row, adds up the blocks that its `each` terms name.
    void (*add)(const uint8_t* blocks, const uint16_t* terms, size_t each, size_t rows,
                uint8_t* out, size_t stride);

    // Finds the first hits from column `begin`, a multiple of `block` or an earlier `next`. Hits
    // may run past `end` to the end of its block. Labels of more than one byte allow at most
    // `wide_pairwise_rows` rows.
    bool (*find)(const Query& query, size_t begin, size_t end, Hits& hits);

    // Whether some bit is set in all `count` sets, each a multiple of `block` bytes long.
    bool (*meet)(const uint64_t* const* sets, size_t count, size_t bytes);

    // How many bits are set in both sets.
    size_t (*overlap)(const uint64_t* a, const uint64_t* b, size_t words);

    // Returns the size of a set's overlap with `side`. If that is at most `few`, the set keeps the
    // rest and the overlap is written after it. Otherwise the set keeps the overlap.
    size_t (*part)(uint64_t* set, const uint64_t* side, size_t words, size_t few);

    // Lists the members of a set, each plus `first`. It may write 8 more.
    void (*list)(const uint64_t* set, size_t words, size_t first, uint16_t* members);

    // Which of `tally_columns` columns, from that word of the sets on, have a sum of `goal` or
    // more. The goal is at most 256, and neither the start nor any set is as much.
    void (*tally)(const Tally& tally, size_t word, size_t goal, uint64_t* reached);
};

// The variants that this CPU runs, fastest first.
std::vector<std::string> vector_variants();

// The fastest variant, or the one that LEXACT_VECTOR names. Throws std::invalid_argument if this
// CPU cannot run that one.
const Loops& choose_loops();

}  // namespace lexact
