// Words as sets of features, which turn feedback into a sum.
//
// A word of L letters has 2L features: "letter x is at position p" for each position, and "there
// are at least c copies of x" for each copy. Feedback shows exactly which features of the guess
// the answer shares: the greens are the shared positions, and the coloured copies of a letter are
// the shared counts. So two answers give the same feedback if and only if they share the same
// features with the guess.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lexact {

constexpr size_t max_length = 11;
constexpr size_t max_alphabet = 64;
constexpr size_t max_words = 65535;

using WordId = uint16_t;
using Feature = uint16_t;

// The tiles in base 3, first letter lowest: gray 0, yellow 1, green 2.
uint32_t feedback(const uint8_t* guess, const uint8_t* answer, size_t length);

// A *copy* is a letter, plus `max_alphabet` for each earlier one like it in its word. A *tile* is a
// copy in a place, and so stands for two features.
struct Tile {
    uint8_t place, letter, copy;
};

// A short word's addends, place by place, in a shape that the vector loops can read.
struct Spelling {
    static constexpr size_t places = 5;

    uint8_t copies[places];
    uint8_t if_in_place[places], if_shared[places];
    uint8_t unused;
};

class Words {
public:
    // `letters` holds the words back to back, each letter as its index in the alphabet.
    // Throws std::invalid_argument on anything past the limits above.
    Words(const uint8_t* letters, size_t bytes, size_t length);

    size_t size() const { return letters_.size() / length_; }
    size_t length() const { return length_; }
    const uint8_t* operator[](size_t word) const { return &letters_[word * length_]; }

    size_t feature_count() const { return feature_count_; }
    size_t features_each() const { return 2 * length_; }
    const Feature* features(size_t word) const { return &features_[word * features_each()]; }
    // The feature "there is an x", where x is the letter that this feature is about.
    Feature letter_of(Feature feature) const { return letters_of_[feature]; }

    // One number for each feature of a guess. Summed over the features that an answer shares,
    // they give a label below label_count() that is different for each feedback.
    const uint32_t* addends(size_t word) const { return &addends_[word * features_each()]; }
    size_t label_count() const { return label_count_; }
    size_t label_bytes() const { return label_bytes(length_); }
    static size_t label_bytes(size_t length) { return length <= 5 ? 1 : length <= 10 ? 2 : 4; }

    // Whether the words have what follows. They do if their labels and copies all fit in bytes.
    bool spelled() const { return !spellings_.empty(); }
    const Spelling* spellings() const { return spellings_.data(); }
    // Each word has `Spelling::places` of these, by number. Tile 0 fills up a short word.
    const std::vector<Tile>& tiles() const { return tiles_; }
    const uint16_t* tiles_of(size_t word) const { return &tiles_of_[word * Spelling::places]; }

private:
    void number_tiles();
    void describe(size_t word, std::vector<int>& numbers);

    size_t length_;
    size_t feature_count_ = 0;
    size_t label_count_ = 1;
    std::vector<uint8_t> letters_;
    std::vector<Feature> features_, letters_of_;
    std::vector<uint32_t> addends_;
    std::vector<Spelling> spellings_;
    std::vector<Tile> tiles_;
    std::vector<uint16_t> tiles_of_;
};

}  // namespace lexact
