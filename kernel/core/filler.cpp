#include "core/filler.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace lexact {
namespace {

template <class Label>
void scatter(const Words& words, const WordId* guesses, size_t count, uint8_t* blocks) {
    const size_t each = words.features_each();
    std::memset(blocks, 0, words.feature_count() * block);
    for (size_t lane = 0; lane < count; ++lane) {
        const Feature* features = words.features(guesses[lane]);
        const uint32_t* addends = words.addends(guesses[lane]);
        for (size_t f = 0; f < each; ++f)
            reinterpret_cast<Label*>(blocks + features[f] * block)[lane] =
                static_cast<Label>(addends[f]);
    }
}

}  // namespace

// Block 0 stays all zeros, for the places that a short word lacks.
Filler::Filler(const Words& words, const WordId* answers, size_t rows)
    : words_(words),
      rows_(rows),
      each_(words.spelled() ? Spelling::places : words.features_each()),
      terms_(rows * each_) {
    const size_t blocks = words.spelled() ? words.tiles().size() + 256 : words.feature_count();
    storage_.reset(new uint8_t[(blocks + 1) * block]);
    blocks_ = storage_.get() + -reinterpret_cast<uintptr_t>(storage_.get()) % block;
    for (size_t row = 0; row < rows; ++row) {
        if (words.spelled())
            std::memcpy(&terms_[row * each_], words.tiles_of(answers[row]),
                        Spelling::places * sizeof(uint16_t));
        else
            std::copy_n(words.features(answers[row]), each_, &terms_[row * each_]);
    }
    if (words.spelled()) list_tiles();
}

// Without branches, since a scan of few columns spends much of its time here.
void Filler::list_tiles() {
    const std::vector<Tile>& all = words_.tiles();
    bool tile_seen[Spelling::places * 256 + 1], copy_seen[256] = {};
    std::fill_n(tile_seen, all.size(), false);
    for (const uint16_t tile : terms_) tile_seen[tile] = true;
    size_t tiles = 0, copies = 0;
    for (size_t tile = 1; tile < all.size(); ++tile) {
        tiles_[tiles] = static_cast<uint16_t>(tile);
        tiles += tile_seen[tile];
    }
    for (size_t i = 0; i < tiles; ++i) {
        const uint8_t copy = copies_[copies] = all[tiles_[i]].copy;
        copies += !std::exchange(copy_seen[copy], true);
    }
    tiling_ = {all.data(), all.size(), tiles_, tiles, copies_, copies};
    std::memset(blocks_, 0, block);
}

void Filler::fill(const Loops& loops, const WordId* guesses, size_t count, uint8_t* out,
                  size_t stride) {
    if (words_.spelled())
        loops.spell(tiling_, words_.spellings(), guesses, count, blocks_);
    else if (words_.label_bytes() == 1)
        scatter<uint8_t>(words_, guesses, count, blocks_);
    else if (words_.label_bytes() == 2)
        scatter<uint16_t>(words_, guesses, count, blocks_);
    else
        scatter<uint32_t>(words_, guesses, count, blocks_);
    loops.add(blocks_, terms_.data(), each_, rows_, out, stride);
}

}  // namespace lexact
