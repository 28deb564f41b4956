// A *family* is a set of words that differ in one place only, such as bills, fills and hills. A
// guess parts few of them from the rest, so families are what breaks a cap.
#pragma once

#include <vector>

#include "core/words.hpp"

namespace lexact::exact {

// The families among some words, which are known by their index among those.
class Families {
public:
    Families() = default;
    Families(const Words& words, const WordId* some, size_t count);

    // For each place, the number of the word's family, or 0 if that is too small to matter.
    const uint32_t* of(size_t index) const { return &numbers_[index * length_]; }
    size_t count() const { return count_; }
    size_t largest() const { return largest_; }

private:
    std::vector<uint32_t> numbers_;
    size_t length_ = 0, count_ = 0, largest_ = 0;
};

}  // namespace lexact::exact
