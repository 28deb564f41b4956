// A word list summed by set of letters, and the hives that can be read off it.
#pragma once

#include "bee/query.hpp"
#include "bee/set_map.hpp"

namespace lexact::bee {

struct Scoring {
    int size;  // letters in a hive, at most max_hive
    std::size_t min_length;
    bool by_length;  // a word of five or more letters scores its length; any other scores 1
    std::uint64_t pangram_bonus;
};

struct Tally {
    std::uint64_t points = 0;
    std::uint32_t words = 0;
    std::uint32_t pangrams = 0;
    Letters initials = 0;

    std::uint64_t value(Measure by) const {
        return by == Measure::points ? points : by == Measure::words ? words : pangrams;
    }
};

// The words of one set of letters, and what they are worth together.
struct Item {
    Letters letters;
    std::uint64_t value;
};

// A word with as many distinct letters as a hive is a pangram of every hive that spells it, so
// the bonus is part of its tally and no search needs to know of it.
class Table {
public:
    // Leaves out the words with more than `max_letters` distinct letters.
    Table(std::string_view text, std::string_view alphabet, const Scoring& scoring, int max_letters,
          Pulse& pulse);

    int size() const { return size_; }
    Letters alphabet() const { return alphabet_; }

    // The words that `letters` spell and that use `center`, which may be zero.
    Tally tally(Letters letters, Letters center) const;

    // The sets that are worth anything.
    std::vector<Item> items(Measure by) const;

    // Scores every hive that has a pangram, with each of its centers.
    Ranking rank_centered(const Query& query, Pulse& pulse) const;

private:
    SetMap<Tally> sets_;
    Letters alphabet_;
    int size_;
};

// For each hive, the words of `text` that it spells, in the text's order.
std::vector<std::vector<std::string_view>> spell(
    std::string_view text, std::string_view alphabet, std::size_t min_length,
    const std::vector<std::pair<Letters, Letters>>& letters_and_centers, Pulse& pulse);

}  // namespace lexact::bee
