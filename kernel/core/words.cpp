#include "core/words.hpp"

#include <stdexcept>

namespace lexact {

uint32_t feedback(const uint8_t* guess, const uint8_t* answer, size_t length) {
    uint8_t unmatched[max_alphabet] = {};
    for (size_t p = 0; p < length; ++p) unmatched[answer[p]] += guess[p] != answer[p];
    uint32_t code = 0;
    uint32_t place = 1;
    for (size_t p = 0; p < length; ++p, place *= 3) {
        if (guess[p] == answer[p]) {
            code += 2 * place;
        } else if (unmatched[guess[p]] > 0) {
            --unmatched[guess[p]];
            code += place;
        }
    }
    return code;
}

Words::Words(const uint8_t* letters, size_t bytes, size_t length)
    : length_(length), letters_(letters, letters + bytes) {
    if (length < 1 || length > max_length || bytes % length != 0 || bytes / length > max_words)
        throw std::invalid_argument("the words are too long or too many");
    for (uint8_t letter : letters_)
        if (letter >= max_alphabet) throw std::invalid_argument("the alphabet is too large");
    for (size_t p = 0; p < length; ++p) label_count_ *= 3;
    features_.resize(2 * bytes);
    addends_.resize(2 * bytes);
    if (label_bytes() == 1) spellings_.resize(size());
    std::vector<int> numbers(2 * max_length * max_alphabet, -1);
    for (size_t word = 0; word < size(); ++word) describe(word, numbers);
    if (spelled()) number_tiles();
    letters_of_.resize(feature_count_);
    for (size_t slot = 0; slot < numbers.size(); ++slot)
        if (numbers[slot] >= 0)
            letters_of_[static_cast<size_t>(numbers[slot])] =
                static_cast<Feature>(numbers[max_length * max_alphabet + slot % max_alphabet]);
}

void Words::number_tiles() {
    uint16_t numbers[Spelling::places][256] = {};
    tiles_.resize(1);
    tiles_of_.resize(size() * Spelling::places);
    for (size_t word = 0, words = size(); word < words; ++word)
        for (uint8_t place = 0; place < length_; ++place) {
            const uint8_t copy = spellings_[word].copies[place];
            uint16_t& number = numbers[place][copy];
            if (number == 0) {
                number = static_cast<uint16_t>(tiles_.size());
                tiles_.push_back({place, (*this)[word][place], copy});
            }
            tiles_of_[word * Spelling::places + place] = number;
        }
}

// Each distinct letter is one digit of the label. With r copies in the guess, the digit is 0 if
// the answer has none; otherwise 1, plus the set of green copies in binary, plus 2^r for each
// shared copy after the first. It stays below 1 + r * 2^r, which is at most 3^r.
void Words::describe(size_t word, std::vector<int>& numbers) {
    const uint8_t* letters = (*this)[word];
    size_t next = word * features_each();
    const auto add = [&](size_t slot, uint8_t letter, uint32_t addend) {
        int& number = numbers[slot * max_alphabet + letter];
        if (number < 0) number = static_cast<int>(feature_count_++);
        features_[next] = static_cast<Feature>(number);
        addends_[next++] = addend;
    };
    uint64_t done = 0;
    uint32_t place = 1;
    for (size_t first = 0; first < length_; ++first) {
        const uint8_t letter = letters[first];
        if (done >> letter & 1) continue;
        done |= uint64_t{1} << letter;
        uint32_t copies = 0;
        for (size_t p = first; p < length_; ++p)
            if (letters[p] == letter) add(p, letter, place << copies++);
        for (size_t p = first, copy = 0; copy < copies; ++p) {
            if (letters[p] != letter) continue;
            const uint32_t if_shared = copy == 0 ? place : place << copies;
            add(max_length + copy, letter, if_shared);
            if (copy * max_alphabet > UINT8_MAX) spellings_.clear();
            if (spelled()) {
                Spelling& spelling = spellings_[word];
                spelling.copies[p] = static_cast<uint8_t>(letter + copy * max_alphabet);
                spelling.if_in_place[p] = static_cast<uint8_t>(place << copy);
                spelling.if_shared[p] = static_cast<uint8_t>(if_shared);
            }
            ++copy;
        }
        place *= 1 + (copies << copies);
    }
}

}  // namespace lexact
