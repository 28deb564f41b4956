// The vector loops of loops.hpp, for vectors of any width. The including file first defines:
//   Bytes                  a vector of `width` bytes
//   below(a, b)            a bit for each byte of `a` that is less than that of `b`
//   lookup(table, index)   for each index below 16, that byte of a 16-byte table
//   zip(a, b, mixed)       in each stretch of 16 bytes, those of `a` and `b` in turn: two vectors
// Nothing here may call the standard library, whose code is shared with other variants.

typedef uint16_t Shorts __attribute__((vector_size(width)));
typedef uint32_t Longs __attribute__((vector_size(width)));

#define LEXACT_INLINE inline __attribute__((always_inline))

template <class Vector = Bytes>
LEXACT_INLINE Vector load(const void* from) {
    Vector vector;
    __builtin_memcpy(&vector, from, width);
    return vector;
}

template <class Vector>
LEXACT_INLINE Vector least(Vector a, Vector b) {
    return a < b ? a : b;
}

LEXACT_INLINE Bytes splat(uint8_t value) { return Bytes{} + value; }
LEXACT_INLINE bool any(Bytes bytes) { return below(Bytes{}, bytes) != 0; }

template <size_t lanes>
LEXACT_INLINE uint64_t legal_lanes(const Query& query, size_t column) {
    return query.legal[column / 64] >> (column % 64) & (~uint64_t{0} >> (64 - lanes));
}

// Rows lie far apart, and there are more of them than the hardware follows by itself.
template <class Vector>
LEXACT_INLINE Vector load_row(const uint8_t* from) {
    __builtin_prefetch(from + 3 * block);
    return load<Vector>(from);
}

LEXACT_INLINE void store(void* to, Bytes bytes) { __builtin_memcpy(to, &bytes, width); }

// Gives a vector for each byte of a Spelling, with a lane for each guess. Each stretch of 16 lanes
// is a square of bytes, which four perfect shuffles turn on its side.
LEXACT_INLINE void read_spellings(const Spelling* words, const WordId* guesses, size_t first,
                                  size_t count, Bytes* fields) {
    static_assert(sizeof(Spelling) == 16);
    static constexpr Spelling none = {};
    Spelling lying[16][width / 16];
#pragma GCC unroll 16
    for (size_t lane = 0; lane < width; ++lane)
        lying[lane % 16][lane / 16] = first + lane < count ? words[guesses[first + lane]] : none;
    __builtin_memcpy(fields, lying, sizeof lying);
#pragma GCC unroll 4
    for (size_t round = 0; round < 4; ++round) {
        Bytes mixed[16];
        for (size_t i = 0; i < 8; ++i) zip(fields[i], fields[i + 8], mixed + 2 * i);
        for (size_t i = 0; i < 16; ++i) fields[i] = mixed[i];
    }
}

void spell(const Tiling& wanted, const Spelling* words, const WordId* guesses, size_t count,
           uint8_t* blocks) {
    constexpr size_t places = Spelling::places;
    const Tiling tiling = wanted;  // which no store can change
    for (size_t first = 0; first < block; first += width, blocks += width) {
        Bytes fields[16], letters[places];
        read_spellings(words, guesses, first, count, fields);
        const Bytes *copies = fields, *if_in_place = fields + 5, *if_shared = fields + 10;
        for (size_t place = 0; place < places; ++place)
            letters[place] = copies[place] & (max_alphabet - 1);

        uint8_t* const by_copy = blocks + tiling.all_count * block;
        for (size_t i = 0; i < tiling.copy_count; ++i) {
            const uint8_t copy = tiling.copies[i];
            Bytes sum = {};
            for (size_t place = places; place-- > 0;)  // a short word ends in zeros
                sum = copies[place] == copy ? if_shared[place] : sum;
            store(by_copy + copy * block, sum);
        }
        for (size_t i = 0; i < tiling.tile_count; ++i) {
            const size_t number = tiling.tiles[i];
            const Tile tile = tiling.all[number];
            const Bytes sum = load(by_copy + tile.copy * block);
            store(blocks + number * block,
                  letters[tile.place] == tile.letter ? sum + if_in_place[tile.place] : sum);
        }
    }
}

// No label overflows its bytes, so one kind of addition serves labels of every size.
LEXACT_INLINE void add_terms(const uint8_t* blocks, const uint16_t* terms, size_t each, size_t rows,
                             uint8_t* out, size_t stride) {
    for (size_t row = 0; row < rows; ++row, terms += each, out += stride) {
        Longs sums[block / width] = {};
        for (size_t term = 0; term < each; ++term)
            for (size_t part = 0; part < block / width; ++part)
                sums[part] += load<Longs>(blocks + terms[term] * block + part * width);
        __builtin_prefetch(out + 2 * block, 1);
        __builtin_memcpy(out, sums, block);
    }
}

void add(const uint8_t* blocks, const uint16_t* terms, size_t each, size_t rows, uint8_t* out,
         size_t stride) {
    if (each == Spelling::places)
        return add_terms(blocks, terms, Spelling::places, rows, out, stride);
    add_terms(blocks, terms, each, rows, out, stride);
}

bool meet(const uint64_t* const* sets, size_t count, size_t bytes) {
    for (size_t word = 0; word < bytes / 8; word += width / 8) {
        Bytes common = load(sets[0] + word);
        for (size_t set = 1; set < count; ++set) common &= load(sets[set] + word);
        if (any(common)) return true;
    }
    return false;
}

size_t overlap(const uint64_t* a, const uint64_t* b, size_t words) {
    size_t count = 0;
    for (size_t word = 0; word < words; ++word)
        count += static_cast<size_t>(__builtin_popcountll(a[word] & b[word]));
    return count;
}

size_t part(uint64_t* set, const uint64_t* side, size_t words, size_t few) {
    const size_t size = overlap(set, side, words);
    uint64_t* const inside = set + (size <= few) * words;
    size_t word = 0;
    for (; word + width / 8 <= words; word += width / 8) {
        const Bytes bits = load(set + word), mask = load(side + word);
        store(set + word, bits & ~mask);
        store(inside + word, bits & mask);
    }
    for (; word < words; ++word) {
        const uint64_t bits = set[word];
        set[word] = bits & ~side[word];
        inside[word] = bits & side[word];
    }
    return size;
}

// Eight at a time, wanted or not, since no branch on each member could be foreseen.
void list(const uint64_t* set, size_t words, size_t first, uint16_t* members) {
    for (size_t word = 0; word < words; ++word, first += 64) {
        uint64_t bits = set[word];
        uint16_t* next = members;
        members += __builtin_popcountll(bits);
        do {
#pragma GCC unroll 8
            for (size_t i = 0; i < 8; ++i, bits &= bits - 1)
                *next++ = static_cast<uint16_t>(
                    first + static_cast<size_t>(__builtin_ctzll(bits | uint64_t{1} << 63)));
        } while (bits);
    }
}

// Adds two more bits to each bit of `sum`, and returns the carries.
LEXACT_INLINE Bytes add_bits(Bytes& sum, Bytes a, Bytes b) {
    const Bytes carries = (a & b) | (sum & (a ^ b));
    sum ^= a ^ b;
    return carries;
}

// Each bit of a vector is a column, and the sums are added one binary digit at a time. They start
// so high that a carry from the top digit means the goal.
void tally(const Tally& terms, size_t word, size_t goal, uint64_t* reached) {
    const size_t levels = 64 - static_cast<size_t>(__builtin_clzll(goal - 1));
    const size_t start = (size_t{1} << levels) - (goal - (size_t{1} << terms.start));
    for (size_t part = 0; part < tally_columns / 64; part += width / 8) {
        const size_t at = word + part;
        // Doubling d times sets d digits, from that of the starting value up.
        Bytes digits[Tally::levels] = {};
        size_t set = 0;
        for (; set < terms.doubling; ++set) {
            const Bytes doubles = load(terms.sets[set] + at);
#pragma GCC unroll 8
            for (size_t level = Tally::levels - 1; level > 0; --level)
                digits[level] |= digits[level - 1] & doubles;
            digits[0] |= doubles;
        }
        Bytes carries[Tally::most_sets + 8];
        size_t count = 0;
        for (size_t level = 0; level < levels; ++level) {
            const size_t end = terms.ends[level];
            carries[count++] = start >> level & 1 ? ~Bytes{} : Bytes{};
            if ((end - set) % 2) carries[count++] = load(terms.sets[set++] + at);
            carries[count] = Bytes{};
            Bytes sum = level < terms.start ? Bytes{} : digits[level - terms.start];
            size_t made = 0;
            for (size_t i = 0; i < count; i += 2)
                carries[made++] = add_bits(sum, carries[i], carries[i + 1]);
            for (; set < end; set += 2)
                carries[made++] =
                    add_bits(sum, load(terms.sets[set] + at), load(terms.sets[set + 1] + at));
            count = made;
        }
        Bytes over = {};
        for (size_t i = 0; i < count; ++i) over |= carries[i];
        __builtin_memcpy(reached + part, &over, width);
    }
}

// How many of the `step` rows from `first` on differ from every earlier row. `seen` keeps them.
template <size_t step, class Vector>
LEXACT_INLINE Vector fresh_rows(const uint8_t* const* rows, size_t offset, size_t first,
                                Vector* seen) {
    Vector row[step], nearest[step], fresh = {};
    for (size_t i = 0; i < step; ++i) {
        row[i] = load_row<Vector>(rows[first + i] + offset);
        nearest[i] = Vector{} + 1;
    }
    for (size_t earlier = 0; earlier < first; ++earlier)
        for (size_t i = 0; i < step; ++i) nearest[i] = least(nearest[i], row[i] ^ seen[earlier]);
    for (size_t i = 0; i < step; ++i) {
        for (size_t j = 0; j < i; ++j) nearest[i] = least(nearest[i], row[i] ^ row[j]);
        seen[first + i] = row[i];
        fresh += nearest[i];
    }
    return fresh;
}

// The commonest query: few rows of equal weight and one-byte labels. A vector of columns is
// abandoned as soon as all of them have too many repeats.
bool find_plain(const Query& query, size_t begin, size_t end, Hits& hits) {
    const size_t count = query.row_count;
    const uint8_t* const* rows = query.rows;
    const Bytes limit = splat(static_cast<uint8_t>(query.limit < count ? query.limit : count));
    Bytes seen[fewest_sorted_rows];
    for (size_t column = begin; column < end; column += width) {
        const uint64_t legal = legal_lanes<width>(query, column);
        uint64_t open = legal;
        Bytes repeats = {};
        size_t row = 0;
        for (; open && row + 4 <= count; row += 4) {
            repeats += splat(4) - fresh_rows<4>(rows, column, row, seen);
            open = legal & below(repeats, limit);
        }
        if (!open) continue;
        for (; row < count; ++row) repeats += splat(1) - fresh_rows<1>(rows, column, row, seen);
        open &= below(repeats, limit);
        if (!open) continue;
        hits.first = column;
        hits.next = column + width;
        hits.mask = open;
        uint8_t lanes[width];
        __builtin_memcpy(lanes, &repeats, width);
        for (size_t lane = 0; lane < width; ++lane) hits.repeats[lane] = lanes[lane];
        return true;
    }
    return false;
}

// 32-bit sums for labels of `size` bytes. Lane i is kept in lane i / parts of part i % parts,
// which takes shifts only.
template <size_t size>
struct Sums {
    static constexpr size_t parts = 4 / size;
    Longs part[parts];
};

template <size_t size>
LEXACT_INLINE void add_repeats(Sums<size>& sums, Longs fresh, uint32_t rows, uint32_t weight) {
    for (size_t p = 0; p < sums.parts; ++p)
        sums.part[p] += (rows - (fresh >> (8 * size * p) & 255)) * weight;
}

template <size_t size>
LEXACT_INLINE bool any_below(const Sums<size>& sums, uint32_t limit) {
    Longs lowest = sums.part[0];
    for (size_t p = 1; p < sums.parts; ++p) lowest = least(lowest, sums.part[p]);
    return any((Bytes)(least(lowest, Longs{} + limit) ^ limit));
}

template <size_t size, class Vector>
LEXACT_INLINE bool report(const Sums<size>& sums, Vector groups, const Query& query, size_t column,
                          Hits& hits) {
    constexpr size_t lanes = width / size, parts = 4 / size;
    // Each part gives its verdicts to the first byte of its own lanes.
    Longs open = {};
    for (size_t p = 0; p < parts; ++p)
        open |= (Longs)(sums.part[p] < query.limit) & 1u << 8 * size * p;
    uint64_t mask = below(Bytes{}, (Bytes)open);
    if (size > 1) {
        const uint64_t spread = mask;
        mask = 0;
        for (size_t lane = 0; lane < lanes; ++lane) mask |= (spread >> lane * size & 1) << lane;
    }
    hits.mask = mask & legal_lanes<lanes>(query, column);
    if (!hits.mask) return false;
    hits.first = column;
    hits.next = column + lanes;
    uint32_t values[parts][width / 4];
    __builtin_memcpy(values, sums.part, sizeof values);
    for (size_t i = 0; i < width / 4; ++i)
        for (size_t p = 0; p < parts; ++p) hits.repeats[i * parts + p] = values[p][i];
    for (size_t lane = 0; lane < lanes; ++lane)
        hits.groups[lane] = static_cast<uint16_t>(groups[lane]);
    return true;
}

// The same for any weights and labels.
template <class Vector, size_t size>
bool find_pairwise(const Query& query, size_t begin, size_t end, Hits& hits) {
    Vector seen[wide_pairwise_rows];
    for (size_t column = begin; column < end; column += width / size) {
        bool open = legal_lanes<width / size>(query, column) != 0;
        Sums<size> sums = {};
        Vector groups = {};
        size_t row = 0;
        for (const WeightedRows* run = query.runs; open && row < query.row_count;
             run += row == run->end) {
            const size_t first = row;
            Vector fresh = {};
            for (; row + 4 <= run->end && row < first + 8; row += 4)
                fresh += fresh_rows<4>(query.rows, column * size, row, seen);
            const size_t left = run->end - row;
            if (left == 1) fresh += fresh_rows<1>(query.rows, column * size, row, seen);
            if (left == 2) fresh += fresh_rows<2>(query.rows, column * size, row, seen);
            if (left == 3) fresh += fresh_rows<3>(query.rows, column * size, row, seen);
            if (left < 4) row = run->end;
            groups += fresh;
            add_repeats(sums, (Longs)fresh, static_cast<uint32_t>(row - first), run->weight);
            open = any_below(sums, query.limit);
        }
        if (open && report(sums, groups, query, column, hits)) return true;
    }
    return false;
}

// Each lane keeps the set of labels seen as bits, one byte of them in each plane. The low four bits
// of a label choose a bit in a pair of planes, and the high four choose the pair.
template <size_t step>
LEXACT_INLINE void remember(const uint8_t* const* rows, size_t column, Bytes* planes) {
    static constexpr uint8_t low_bit[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    static constexpr uint8_t high_bit[16] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
    static constexpr uint8_t window[32] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255};
    Bytes low[step], high[step], top[step];
    for (size_t i = 0; i < step; ++i) {
        const Bytes label = load_row<Bytes>(rows[i] + column);
        low[i] = lookup(low_bit, label & 15);
        high[i] = lookup(high_bit, label & 15);
        top[i] = (Bytes)((Shorts)label >> 4) & 15;
    }
#pragma GCC unroll 4
    for (size_t pair = 0; pair < 16; ++pair, planes += 2) {
        Bytes first = planes[0], second = planes[1];
        for (size_t i = 0; i < step; ++i) {
            const Bytes chosen = lookup(window + 15 - pair, top[i]);
            first |= low[i] & chosen;
            second |= high[i] & chosen;
        }
        planes[0] = first;
        planes[1] = second;
    }
}

LEXACT_INLINE Bytes count_labels(const Bytes* planes) {
    static constexpr uint8_t ones[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    Bytes count = {};
    for (size_t p = 0; p < 32; ++p)
        count += lookup(ones, planes[p] & 15) + lookup(ones, (Bytes)((Shorts)planes[p] >> 4) & 15);
    return count;
}

// Many rows of one-byte labels.
bool find_by_planes(const Query& query, size_t begin, size_t end, Hits& hits) {
    constexpr size_t step = width == 64 ? 8 : 4;  // as many rows as stay in registers
    for (size_t column = begin; column < end; column += width) {
        bool open = legal_lanes<width>(query, column) != 0;
        if (!open) continue;
        Sums<1> sums = {};
        Bytes planes[32], before = {};
        for (size_t p = 0; p < 32; ++p) planes[p] = Bytes{};
        size_t row = 0;
        for (const WeightedRows* run = query.runs; open && row < query.row_count; ++run) {
            const size_t first = row;
            for (; row + step <= run->end; row += step)
                remember<step>(query.rows + row, column, planes);
            for (; row + 2 <= run->end; row += 2) remember<2>(query.rows + row, column, planes);
            if (row < run->end) remember<1>(query.rows + row++, column, planes);
            const Bytes labels = count_labels(planes);
            const auto rows = static_cast<uint32_t>(row - first);
            add_repeats(sums, (Longs)(labels - before), rows, run->weight);
            before = labels;
            open = any_below(sums, query.limit);
        }
        if (open && report(sums, before, query, column, hits)) return true;
    }
    return false;
}

#include "core/sorting.inc"

bool find(const Query& query, size_t begin, size_t end, Hits& hits) {
    if (query.label_bytes == 4) return find_pairwise<Longs, 4>(query, begin, end, hits);
    if (query.label_bytes == 2) return find_pairwise<Shorts, 2>(query, begin, end, hits);
    if (query.run_count == 1 && query.runs[0].weight == 1 && query.row_count <= sorted_rows)
        return (query.row_count < fewest_sorted_rows ? find_plain : find_by_sorting)(query, begin,
                                                                                     end, hits);
    if (query.row_count > pairwise_rows) return find_by_planes(query, begin, end, hits);
    return find_pairwise<Bytes, 1>(query, begin, end, hits);
}
