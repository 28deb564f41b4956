#include "exact/stand_ins.hpp"

namespace lexact::exact {
namespace {

size_t blocks_for(size_t bits) { return (bits + 8 * block - 1) / (8 * block); }

size_t most_rows_by_groups(Mode mode) {
    return mode == Mode::easy   ? tuning::most_rows_by_groups
           : mode == Mode::hard ? tuning::small_position
                                : 0;
}

}  // namespace

StandIns::StandIns(Worker& worker, const Position& position, size_t most_kept, size_t most_groups)
    : worker_(worker),
      position_(position),
      numbers_(worker.game.words.feature_count(), irrelevant),
      by_groups_(position.size <= most_rows_by_groups(worker.game.mode) &&
                 most_groups * most_groups < tuning::crowded * position.size),
      stride_(blocks_for(most_kept) * block / 8),
      most_parted_(by_groups_ ? 1 : position.size) {
    const Words& words = worker.game.words;
    const auto for_each_feature = [&](auto visit) {
        for (size_t i = 0; i < position.size; ++i) {
            const Feature* features = words.features(position.subtable->word(position.rows[i]));
            for (size_t f = 0; f < words.features_each(); ++f) visit(i, features[f]);
        }
    };
    std::vector<size_t> holders(words.feature_count());
    for_each_feature([&](size_t, Feature feature) { ++holders[feature]; });
    const auto number = [&](auto matters) {
        for (size_t feature = 0; feature < holders.size(); ++feature)
            if (matters(holders[feature])) numbers_[feature] = static_cast<uint16_t>(relevant_++);
    };
    const auto binds = [&](size_t count) { return worker.game.mode == Mode::hard && count > 2; };
    number([&](size_t count) { return count > 0 && count < position.size && !binds(count); });
    first_binding_ = relevant_;
    number(binds);
    // A last set, of all guesses, serves for the features that do not matter.
    const size_t last = relevant_ + words.features_each() + 1;
    sets_.resize(last * stride_);
    sets_.resize((last + 1) * stride_, ~uint64_t{0});
    for (const uint16_t own : numbers_) by_feature_.push_back(set(own == irrelevant ? last : own));
    if (!by_groups_) return;
    mask_words_ = (first_binding_ + 63) / 64;
    masks_.resize(position.size * mask_words_);
    for_each_feature([&](size_t i, Feature feature) {
        if (numbers_[feature] < first_binding_) put(&masks_[i * mask_words_], numbers_[feature]);
    });
}

// In hard mode, a set for each number of binding features rules out the guesses that have more.
inline size_t StandIns::sets_of(Column guess, uint64_t** sets) {
    const Words& words = worker_.game.words;
    const Feature* features = words.features(position_.subtable->word(guess));
    const size_t each = words.features_each();
    for (size_t f = 0; f < each; ++f) sets[f] = by_feature_[features[f]];
    if (worker_.game.mode != Mode::hard) return each;
    size_t binding = 0;
    for (size_t f = 0; f < each; ++f)
        binding += sets[f] >= set(first_binding_) && sets[f] < set(relevant_);
    sets[each] = set(relevant_ + binding);
    return each + 1;
}

// A letter in a place implies the letter. It leaves none if every place matters, since no other
// word has them all.
inline size_t StandIns::drop_implied(Column guess, uint64_t** sets, size_t count) {
    const Words& words = worker_.game.words;
    const Feature* features = words.features(position_.subtable->word(guess));
    const size_t each = words.features_each();
    const uint64_t* const everyone = set(relevant_ + each + 1);
    size_t left = 0;
    bool unique = true, placed = false;
    for (size_t f = 0; f < each; ++f) {
        const bool matters = sets[f] != everyone,
                   letter = words.letter_of(features[f]) == features[f];
        unique &= matters | letter;
        sets[left] = sets[f];
        left += matters & !(letter & placed);
        placed = matters;  // a letter comes right after its last place
    }
    if (count > each) sets[left++] = sets[each];
    return unique ? 0 : left;
}

bool StandIns::covered(Column guess) {
    if (worker_.game.mode == Mode::strict) return false;
    uint64_t* sets[2 * max_length + 1];
    size_t count = sets_of(guess, sets);
    // The first guesses that are kept stand in for most, and often there are no more.
    uint64_t low = ~uint64_t{0}, high = low;
    for (size_t i = 0; i < count; ++i) {
        low &= sets[i][0];
        high &= sets[i][1];
    }
    if ((low | high) != 0 || kept_ <= 128) return (low | high) != 0;
    if (!by_groups_) count = drop_implied(guess, sets, count);
    return count > 0 && worker_.game.loops.meet(sets, count, blocks_for(kept_) * block);
}

void StandIns::keep(Column guess) {
    uint64_t* sets[2 * max_length + 1];
    for (size_t index = sets_of(guess, sets); index-- > 0;) put(sets[index], kept_);
    if (by_groups_) keep_as_decider(guess);
    ++kept_;
}

// A feature is undecided if some word differs in it from the last word of the same group.
void StandIns::keep_as_decider(Column guess) {
    Scratch::Lease lease(worker_.scratch);
    const size_t size = position_.size;
    uint32_t* labels = lease.take<uint32_t>(size);
    read_labels(position_, guess, labels);
    uint32_t* last = worker_.by_label.data();
    uint16_t* members = lease.take<uint16_t>(size);
    for (size_t i = 0; i < size; ++i) {
        last[labels[i]] = static_cast<uint32_t>(i);
        members[i] = 0;
    }
    size_t largest = 0;
    for (size_t i = 0; i < size; ++i)
        largest = std::max<size_t>(largest, ++members[last[labels[i]]]);
    most_parted_ = std::max(most_parted_, size - largest);

    for (size_t word = 0; word < mask_words_; ++word) {
        uint64_t undecided = 0;
        for (size_t i = 0; i < size; ++i)
            undecided |=
                masks_[i * mask_words_ + word] ^ masks_[last[labels[i]] * mask_words_ + word];
        const size_t bits = std::min<size_t>(first_binding_ - 64 * word, 64);
        for (uint64_t decided = ~undecided & ~uint64_t{0} >> (64 - bits); decided;
             decided &= decided - 1)
            put(set(64 * word + lowest_bit(decided)), kept_);
    }
    for (size_t i = 0; i < size; ++i) last[labels[i]] = 0;
    worker_.spend(40 + 4 * size);
}

}  // namespace lexact::exact
