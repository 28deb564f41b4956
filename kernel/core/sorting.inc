// Counts the different labels in each lane by sorting the rows, for loops.inc.
//
// A sorting network is a fixed list of pairs to put in order, which takes two operations for a
// vector of columns. So 64 rows take about 20 operations each, and comparing all their pairs 64.
//
// Stretches of 32 rows are sorted in registers, and then merged by Batcher's bitonic method. Every
// step moves the greater label to the later row, so rows past the end can be left out.

constexpr size_t stretch = 32, grain = 4;

LEXACT_INLINE void order(Bytes& first, Bytes& second) {
    const Bytes lower = least(first, second);
    second = first < second ? second : first;
    first = lower;
}

// These three work on `size` rows from `first` on, and leave out those from `end` on. The first two
// are Batcher's odd-even merge sort, where a merge takes the rows that are `apart`.
template <size_t end, size_t first, size_t size, size_t apart = 1>
LEXACT_INLINE void merge_rows(Bytes* rows) {
    if constexpr (2 * apart < size) {
        merge_rows<end, first, size, 2 * apart>(rows);
        merge_rows<end, first + apart, size, 2 * apart>(rows);
#pragma GCC unroll 16
        for (size_t low = first + apart; low + apart < first + size; low += 2 * apart)
            if (low + apart < end) order(rows[low], rows[low + apart]);
    } else if constexpr (first + apart < end) {
        order(rows[first], rows[first + apart]);
    }
}

template <size_t end, size_t first, size_t size>
LEXACT_INLINE void sort_rows(Bytes* rows) {
    if constexpr (size > 1 && first + 1 < end) {
        sort_rows<end, first, size / 2>(rows);
        sort_rows<end, first + size / 2, size / 2>(rows);
        if constexpr (first + size / 2 < end) merge_rows<end, first, size>(rows);
    }
}

// The last steps of a bitonic merge.
template <size_t end, size_t first, size_t size>
LEXACT_INLINE void finish_rows(Bytes* rows) {
    if constexpr (size > 1 && first + 1 < end) {
#pragma GCC unroll 16
        for (size_t low = first; low < first + size / 2; ++low)
            if (low + size / 2 < end) order(rows[low], rows[low + size / 2]);
        finish_rows<end, first, size / 2>(rows);
        finish_rows<end, first + size / 2, size / 2>(rows);
    }
}

// The different labels of the sorted rows so far, and the last of them.
struct Counted {
    Bytes labels, last;
};

// Sorts one stretch of a table's rows or, without those, ends its merge. The last pass only counts.
template <size_t count>
__attribute__((noinline)) void pass(const uint8_t* const* rows, size_t column, Bytes* sorted,
                                    Counted* counted) {
    Bytes held[count];
    if (rows) {
#pragma GCC unroll 32
        for (size_t i = 0; i < count; ++i) held[i] = load_row<Bytes>(rows[i] + column);
        sort_rows<count, 0, stretch>(held);
    } else {
#pragma GCC unroll 32
        for (size_t i = 0; i < count; ++i) held[i] = sorted[i];
        finish_rows<count, 0, stretch>(held);
    }
    if (!counted) {
#pragma GCC unroll 32
        for (size_t i = 0; i < count; ++i) sorted[i] = held[i];
        return;
    }
    Bytes labels = least(held[0] ^ counted->last, splat(1));
#pragma GCC unroll 32
    for (size_t i = 1; i < count; ++i) labels += least(held[i] ^ held[i - 1], splat(1));
    *counted = {counted->labels + labels, held[count - 1]};
}

template <size_t most = stretch>
LEXACT_INLINE void pass_all(const uint8_t* const* rows, size_t column, Bytes* sorted, size_t count,
                            Counted* counted) {
    for (; count >= most; count -= most, rows += rows ? most : 0, sorted += most)
        pass<most>(rows, column, sorted, counted);
    if constexpr (most > grain) pass_all<most - grain>(rows, column, sorted, count, counted);
}

// The count is a multiple of `grain`.
LEXACT_INLINE Bytes count_by_sorting(const uint8_t* const* rows, size_t count, size_t column) {
    Bytes sorted[sorted_rows];
    Counted counted{Bytes{}, splat(UINT8_MAX)};  // which is no label
    pass_all(rows, column, sorted, count, count <= stretch ? &counted : nullptr);
    for (size_t half = stretch; half < count; half *= 2)
        for (size_t start = 0; start + half < count; start += 2 * half) {
            Bytes* const both = sorted + start;
            const size_t size = least(2 * half, count - start);
            for (size_t i = 0; half + i < size; ++i) order(both[half - 1 - i], both[half + i]);
            for (size_t apart = half / 2; apart >= stretch; apart /= 2)
                for (size_t first = 0; first + apart < size; first += 2 * apart)
                    for (size_t low = first, end = least(first + apart, size - apart); low < end;
                         ++low)
                        order(both[low], both[low + apart]);
            pass_all(nullptr, column, both, size, size == count ? &counted : nullptr);
        }
    return counted.labels;
}

// Rows of equal weight and one-byte labels. A row that is there twice adds no label.
bool find_by_sorting(const Query& query, size_t begin, size_t end, Hits& hits) {
    const size_t count = query.row_count, padded = (count + grain - 1) / grain * grain;
    const uint8_t* rows[sorted_rows];
    for (size_t row = 0; row < padded; ++row) rows[row] = query.rows[least(row, count - 1)];
    const size_t too_few = query.limit < count ? count - query.limit : 0;
    for (size_t column = begin; column < end && too_few < UINT8_MAX; column += width) {
        const uint64_t legal = legal_lanes<width>(query, column);
        if (!legal) continue;
        const Bytes labels = count_by_sorting(rows, padded, column);
        hits.mask = legal & below(splat(static_cast<uint8_t>(too_few)), labels);
        if (!hits.mask) continue;
        hits.first = column;
        hits.next = column + width;
        uint8_t lanes[width];
        __builtin_memcpy(lanes, &labels, width);
        for (size_t lane = 0; lane < width; ++lane)
            hits.repeats[lane] = static_cast<uint32_t>(count) - lanes[lane];
        return true;
    }
    return false;
}
