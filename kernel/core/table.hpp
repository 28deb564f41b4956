// The feedback table: one row an answer, one column a guess.
//
// A cell holds a *label* (see words.hpp), not the tiles: within a column, two cells are equal if
// and only if the feedback is. A guess is solved where the row's word is the column's word.
#pragma once

#include <memory>

#include "core/loops.hpp"
#include "core/words.hpp"

namespace lexact {

class Table {
public:
    static size_t bytes_needed(size_t length, size_t rows, size_t columns);

    // Room for the table, still to be filled.
    Table(const Words& words, size_t rows, size_t columns);

    // Fills the columns from `begin`, a multiple of `block`, to `end`. Threads may fill different
    // blocks at once. The rest of the last block is filled with zeros.
    void fill(const Loops& loops, const WordId* answers, const WordId* guesses, size_t begin,
              size_t end);

    // Makes the system provide the start of these rows now. Call it before fill(), if at all.
    void touch(size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) cells_[index * stride_] = 0;
    }

    size_t rows() const { return rows_; }
    size_t columns() const { return columns_; }

    // `Label` is the unsigned type of words.label_bytes() bytes.
    template <class Label = uint8_t>
    const Label* row(size_t index) const {
        return reinterpret_cast<const Label*>(cells_ + index * stride_);
    }

    uint32_t label(size_t index, size_t column) const {
        if (label_bytes_ == 1) return row<uint8_t>(index)[column];
        return label_bytes_ == 2 ? row<uint16_t>(index)[column] : row<uint32_t>(index)[column];
    }

private:
    const Words* words_;
    size_t rows_, columns_, label_bytes_, stride_;
    std::unique_ptr<uint8_t[]> storage_;
    uint8_t* cells_;
};

}  // namespace lexact
