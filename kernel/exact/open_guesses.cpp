#include "exact/open_guesses.hpp"

namespace lexact::exact {

OpenGuesses::OpenGuesses(Worker& worker, const Choices& choices)
    : worker_(worker), choices_(choices), lease_(worker.scratch) {
    const size_t words = choices.position().subtable->set_words();
    first_ = last_ = lease_.take<Block>(words + 1);
    for (size_t word = 0; word < words; ++word) {
        *last_ = {choices.legal()[word], word};
        last_ += last_->open != 0;
    }
}

Column OpenGuesses::take() {
    const auto guess = static_cast<Column>(64 * first_->word + lowest_bit(first_->open));
    first_->open &= first_->open - 1;
    first_ += first_->open == 0;
    return guess;
}

bool OpenGuesses::rule_out(const KnownCore& core) {
    const Subtable& subtable = *choices_.position().subtable;
    const auto blocks = static_cast<size_t>(last_ - first_);
    Scratch::Lease lease(worker_.scratch);
    uint64_t* caught = lease.take<uint64_t>(blocks);
    for (size_t i = 0; i < blocks; ++i) caught[i] = first_[i].open;
    const uint64_t* sets = subtable.having(0);
    const size_t stride = subtable.set_words();
    const uint64_t* parting[2 * max_length * max_alphabet];
    size_t count = 0;
    for (const Feature feature : core.parting) parting[count++] = sets + feature * stride;
    for (const Feature feature : core.required)
        if (!choices_.constraints().is_required(feature))
            for (size_t i = 0; i < blocks; ++i)
                caught[i] &= sets[feature * stride + first_[i].word];

    uint64_t dropped = 0;
    size_t steps = blocks;
    Block* kept = first_;
    for (size_t i = 0; i < blocks; ++i) {
        Block block = first_[i];
        if (uint64_t bits = caught[i]) {
            for (size_t f = 0; f < count; ++f) bits &= ~parting[f][block.word];
            block.open ^= bits;
            dropped |= bits;
            steps += count / 2;
        }
        *kept = block;
        kept += block.open != 0;
    }
    last_ = kept;
    worker_.note(20 + steps / 2);
    return dropped != 0;
}

}  // namespace lexact::exact
