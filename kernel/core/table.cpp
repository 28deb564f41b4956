#include "core/table.hpp"

#include <algorithm>

#include "core/filler.hpp"

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace lexact {
namespace {

constexpr size_t huge_page = size_t{2} << 20;
constexpr size_t prefetch_room = 4 * block;

// An odd number of cache lines, so that the cells of one column do not evict each other.
size_t stride_of(size_t label_bytes, size_t columns) {
    return ((columns + block - 1) / block * label_bytes | 1) * block;
}

uint8_t* align(uint8_t* address, size_t to) {
    return address + (to - reinterpret_cast<uintptr_t>(address) % to) % to;
}

}  // namespace

size_t Table::bytes_needed(size_t length, size_t rows, size_t columns) {
    return rows * stride_of(Words::label_bytes(length), columns);
}

Table::Table(const Words& words, size_t rows, size_t columns)
    : words_(&words),
      rows_(rows),
      columns_(columns),
      label_bytes_(words.label_bytes()),
      stride_(stride_of(label_bytes_, columns)) {
    const size_t bytes = rows * stride_;
    const size_t unit = bytes >= huge_page ? huge_page : block;
    storage_.reset(new uint8_t[bytes + unit + prefetch_room]);
    cells_ = align(storage_.get(), unit);
#if defined(MADV_HUGEPAGE)
    // Page faults would otherwise cost more than filling the table.
    if (unit == huge_page) madvise(cells_, bytes / unit * unit, MADV_HUGEPAGE);
#endif
}

void Table::fill(const Loops& loops, const WordId* answers, const WordId* guesses, size_t begin,
                 size_t end) {
    Filler filler(*words_, answers, rows_);
    const size_t lanes = block / label_bytes_;
    for (size_t column = begin; column < end || column % block != 0; column += lanes) {
        const size_t first = std::min(column, end);
        filler.fill(loops, guesses + first, std::min(lanes, end - first),
                    cells_ + column * label_bytes_, stride_);
    }
}

}  // namespace lexact
