#include "exact/families.hpp"

#include <algorithm>

#include "exact/tuning.hpp"

namespace lexact::exact {

Families::Families(const Words& words, const WordId* some, size_t count)
    : numbers_(count * words.length()), length_(words.length()) {
    static_assert(max_alphabet <= 64 && 6 * (max_length - 1) <= 64);
    std::vector<std::pair<uint64_t, uint32_t>> others(count);  // the other letters, and the index
    for (size_t place = 0; place < length_; ++place) {
        for (uint32_t index = 0; index < count; ++index) {
            uint64_t letters = 0;
            for (size_t p = 0; p < length_; ++p)
                if (p != place) letters = letters << 6 | words[some[index]][p];
            others[index] = {letters, index};
        }
        std::sort(others.begin(), others.end());
        for (size_t first = 0, end = 0; first < count; first = end) {
            while (end < count && others[end].first == others[first].first) ++end;
            if (end - first < tuning::smallest_family) continue;
            ++count_;
            largest_ = std::max(largest_, end - first);
            for (size_t i = first; i < end; ++i)
                numbers_[others[i].second * length_ + place] = static_cast<uint32_t>(count_);
        }
    }
}

}  // namespace lexact::exact
