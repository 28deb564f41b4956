// What the clues of a game have shown about its letters.
#pragma once

#include <algorithm>
#include <array>

#include "core/words.hpp"

namespace lexact::heuristics {

class Knowledge {
public:
    explicit Knowledge(size_t length) : length_(length) { green_.fill(unknown); }

    void add(const uint8_t* guess, uint32_t feedback) {
        std::array<uint8_t, max_alphabet> shown{};
        for (size_t p = 0; p < length_; ++p, feedback /= 3) {
            tried_at_[p] |= bit(guess[p]);
            tried_ |= bit(guess[p]);
            if (feedback % 3 == 2) green_[p] = guess[p];
            if (feedback % 3 != 0 && ++shown[guess[p]] > copies_[guess[p]]) {
                ++copies_[guess[p]];
                letters_[known_++] = guess[p];
            }
        }
        yellows_ = 0;
        for (size_t index = 0; index < known_; ++index) {
            const uint8_t letter = letters_[index];
            if (copies_[letter] > copies_in(green_.data(), letter)) yellows_ |= bit(letter);
        }
    }

    // How many letters of the answer are known, green or yellow. The clues must share an answer.
    size_t known() const { return known_; }

    // Hard mode: greens stay in place, and every letter shown appears at least as often.
    bool keeps_hints(const uint8_t* word) const {
        for (size_t p = 0; p < length_; ++p)
            if (green_[p] != unknown && green_[p] != word[p]) return false;
        for (size_t index = 0; index < known_; ++index)
            if (copies_in(word, letters_[index]) < copies_[letters_[index]]) return false;
        return true;
    }

    // Ranks probes: first by the `worth` of their distinct untried letters, then by how many yellow
    // letters they move to an open place where those have not been. Zero tries nothing new.
    int64_t news(const uint8_t* word, const int64_t* worth) const {
        uint64_t counted = 0;
        int64_t sum = 0;
        for (size_t p = 0; p < length_; ++p) {
            const uint64_t moved = green_[p] == unknown ? yellows_ & ~tried_at_[p] : 0;
            const uint64_t fresh = bit(word[p]) & (~tried_ | moved) & ~counted;
            counted |= fresh;
            sum += (fresh & ~tried_) ? above_any_moves * worth[word[p]] : fresh != 0;
        }
        return sum;
    }

private:
    static constexpr uint8_t unknown = 0xff;
    static constexpr int64_t above_any_moves = max_length + 1;

    static uint64_t bit(uint8_t letter) { return uint64_t{1} << letter; }

    size_t copies_in(const uint8_t* word, uint8_t letter) const {
        return static_cast<size_t>(std::count(word, word + length_, letter));
    }

    size_t length_;
    size_t known_ = 0;
    uint64_t tried_ = 0;
    uint64_t yellows_ = 0;  // letters with a known copy whose place is not known
    std::array<uint64_t, max_length> tried_at_{};
    std::array<uint8_t, max_length> green_{};
    std::array<uint8_t, max_length> letters_{};  // one entry for each known copy
    std::array<uint8_t, max_alphabet> copies_{};
};

}  // namespace lexact::heuristics
