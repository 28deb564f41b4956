// Sets of letters as bit masks, and words read straight from a list's text.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace lexact::bee {

// An alphabet's first letter has the highest bit. Of two sets of one size, the larger mask is
// therefore the one that comes first in alphabetical order.
using Letters = std::uint64_t;

constexpr int max_alphabet = 64;
constexpr int max_hive = 13;

inline int count(Letters set) {
#ifdef __aarch64__
    return __builtin_popcountll(set);
#else  // baseline x86-64 has no such instruction, and the compiler's stand-in is a slow call
    set -= set >> 1 & 0x5555555555555555;
    set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
    return static_cast<int>(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
#endif
}

inline Letters only(int bit) { return Letters{1} << bit; }
inline int lowest_bit(Letters set) { return __builtin_ctzll(set); }
inline int highest_bit(Letters set) { return 63 - __builtin_clzll(set); }

// The `n` alphabetically first letters of a set.
inline Letters first_letters(Letters set, int n) {
    Letters rest = set;
    for (; n > 0 && rest; --n) rest ^= only(highest_bit(rest));
    return set ^ rest;
}

struct Word {
    std::string_view text;
    Letters letters;
    Letters initial;
    std::size_t length;
};

class Alphabet {
public:
    // Takes at most 64 distinct letters in UTF-8.
    explicit Alphabet(std::string_view letters) {
        std::vector<std::uint32_t> codes;
        for (const char *at = letters.data(), *end = at + letters.size(); at < end;)
            codes.push_back(next_code(at, end));
        for (auto code = codes.rbegin(); code != codes.rend() && size_ < max_alphabet; ++code) {
            if (*code < ascii_.size())
                ascii_[*code] = only(size_++);
            else
                others_.push_back({*code, only(size_++)});
        }
        std::sort(others_.begin(), others_.end());
    }

    int size() const { return size_; }
    Letters all() const { return size_ == max_alphabet ? ~Letters{0} : only(size_) - 1; }

    // Visits each line of `text` that is not empty and uses only this alphabet.
    template <class Visit>
    void each_word(std::string_view text, Visit visit) const {
        const char *at = text.data(), *const end = at + text.size();
        while (at < end) {
            const char* const start = at;
            Word word{{}, 0, 0, 0};
            for (const char* before = at; at < end; before = at, ++word.length) {
                const Letters letter = find(next_code(at, end));
                if (!letter) {
                    at = before;
                    break;
                }
                word.letters |= letter;
                if (!word.length) word.initial = letter;
            }
            if (at < end && *at != '\n') {
                const void* line_end = std::memchr(at, '\n', static_cast<std::size_t>(end - at));
                at = line_end ? static_cast<const char*>(line_end) : end;
            } else if (word.length) {
                word.text = {start, static_cast<std::size_t>(at - start)};
                visit(word);
            }
            if (at < end) ++at;
        }
    }

private:
    // A character's bytes as one number: enough to tell characters apart.
    static std::uint32_t next_code(const char*& at, const char* end) {
        std::uint32_t code = static_cast<unsigned char>(*at++);
        if (code >= 0x80)
            while (at < end && (*at & 0xc0) == 0x80)
                code = code << 8 | static_cast<unsigned char>(*at++);
        return code;
    }

    Letters find(std::uint32_t code) const {
        if (code < ascii_.size()) return ascii_[code];
        const auto found = std::lower_bound(others_.begin(), others_.end(), Other{code, 0});
        return found != others_.end() && found->first == code ? found->second : 0;
    }

    using Other = std::pair<std::uint32_t, Letters>;
    std::array<Letters, 128> ascii_{};
    std::vector<Other> others_;
    int size_ = 0;
};

}  // namespace lexact::bee
