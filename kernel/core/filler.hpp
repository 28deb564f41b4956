// Works out the labels (see words.hpp) of some answers against one block of guesses after another.
#pragma once

#include <memory>

#include "core/loops.hpp"
#include "core/words.hpp"

namespace lexact {

class Filler {
public:
    Filler(const Words& words, const WordId* answers, size_t rows);
    Filler(const Filler&) = delete;

    // Writes `block` bytes of each row: the labels of `count` guesses, and then zeros.
    void fill(const Loops& loops, const WordId* guesses, size_t count, uint8_t* out, size_t stride);

private:
    void list_tiles();

    const Words& words_;
    // Each row is a sum of blocks: one for each of its tiles, or else for each of its features.
    size_t rows_, each_;
    std::vector<uint16_t> terms_;
    uint16_t tiles_[Spelling::places * 256 + 1];
    uint8_t copies_[256 + 1];
    Tiling tiling_;
    std::unique_ptr<uint8_t[]> storage_;
    uint8_t* blocks_;
};

}  // namespace lexact
