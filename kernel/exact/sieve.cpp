#include "exact/sieve.hpp"

namespace lexact::exact {

Sieve::Sieve(Worker& worker, const Position& position)
    : regions_(position.subtable->regions()), size_(position.size), words_((size_ + 63) / 64) {
    const Words& words = worker.game.words;
    const Subtable& subtable = *position.subtable;
    per_late_weight_ = position.prices->step(4);
    weight_ = position.weight;
    heaviest_ = position.heaviest();
    for (size_t i = 0; i < size_ && heaviest_ > subtable.weight(position.rows[size_ - 1]); ++i) {
        const Cost weight = subtable.weight(position.rows[i]);
        if (i % 64 == 0 || weight != runs_.back().weight) runs_.push_back({i / 64, 0, weight});
        put(&runs_.back().bits, i % 64);
    }

    larger_sides_.resize(words.feature_count() * words_);
    for (size_t i = 0; i < size_; ++i)
        std::for_each_n(words.features(subtable.word(position.rows[i])), words.features_each(),
                        [&](Feature feature) { put(&larger_sides_[feature * words_], i); });
    for (Feature feature = 0; feature < words.feature_count(); ++feature) {
        uint64_t* side = &larger_sides_[feature * words_];
        const size_t holders = worker.game.loops.overlap(side, side, words_);
        const bool with = 2 * holders > size_;
        if (!with) std::transform(side, side + words_, side, [](uint64_t bits) { return ~bits; });
        sides_.push_back({holders > 0 && holders < size_, regions_.fact(feature, with),
                          regions_.fact(feature, !with)});
        if (!sides_.back().parts) common_ = common_ | sides_.back().larger;
    }
    worker.spend(2000 + 10 * size_);
}

Cost Sieve::weigh(const uint64_t* set, size_t size) const {
    if (runs_.empty()) return heaviest_ * static_cast<Cost>(size);
    Cost weight = 0;
    for (const Run& run : runs_)
        weight += run.weight * static_cast<Cost>(count_bits(set[run.word] & run.bits));
    return weight;
}

bool Sieve::refutes(Worker& worker, WordId guess, Cost missing) const {
    constexpr size_t smallest = tuning::smallest_sieved_group;
    Cost wanted = (missing + per_late_weight_ - 1) / per_late_weight_;
    if (wanted + heaviest_ * static_cast<Cost>(smallest / 2) > weight_) return false;
    const Words& words = worker.game.words;
    Feature features[2 * max_length + 1];
    size_t count = 0;
    std::for_each_n(words.features(guess), words.features_each(), [&](Feature feature) {
        features[count] = feature;
        count += sides_[feature].parts;
    });

    // Split the candidates by one feature after another, the larger part first, and drop the parts
    // that are small. The parts that are still to be split are on a stack.
    struct Part {
        Facts facts;
        size_t size, splits;
    };
    Part stack[2 * max_length + 1];
    Scratch::Lease lease(worker.scratch);
    uint64_t* sets = lease.take<uint64_t>((count + 2) * words_);
    std::fill_n(sets, words_, ~uint64_t{0});
    sets[words_ - 1] >>= 64 * words_ - size_;
    stack[0] = {common_, size_, 0};
    size_t steps = 0;
    for (size_t top = 1; top > 0 && wanted > 0;) {
        auto [facts, size, splits] = stack[--top];
        for (; splits < count && size >= smallest; ++splits, ++steps) {
            const Feature feature = features[splits];
            uint64_t* const set = sets + top * words_;
            const size_t larger = worker.game.loops.part(set, &larger_sides_[feature * words_],
                                                         words_, size - std::min(size, smallest));
            if (size - larger >= smallest)
                stack[top++] = {facts | sides_[feature].smaller, size - larger, splits + 1};
            facts = facts | sides_[feature].larger;
            size = larger;
        }
        if (size < smallest) continue;
        const Cost weight = weigh(sets + top * words_, size);
        const Cost heads = regions_.most_heads(worker, facts, weight - wanted, 0);
        wanted -= std::max<Cost>(weight - heads, 0);
        steps += 11 + runs_.size() / 2;
    }
    worker.spend(10 + steps * (2 + words_ / 2));
    return wanted <= 0;
}

bool Sieve::refutes(Worker& worker, Split& split, Cost cutoff) const {
    const Game& game = worker.game;
    const size_t rent = size_ < tuning::fewest_for_high_rent ? tuning::rent : tuning::high_rent;
    for (Group& group : split) {
        const Position& position = group.position;
        if (position.size < tuning::smallest_sieved_group) break;
        if (group.bound.stage >= Stage::one_step) continue;
        const WordId member = position.subtable->word(position.rows[0]);
        Facts facts = common_;
        std::for_each_n(
            game.words.features(position.via), game.words.features_each(), [&](Feature feature) {
                facts = facts | regions_.fact(feature, game.has_feature(member, feature));
            });
        const Cost heads = regions_.most_heads(worker, facts, 0, rent * position.size);
        const Cost before = group.bound.value;
        group.raise_by_heads(heads);
        split.raised(group, before);
        if (split.total() >= cutoff) return true;
    }
    return false;
}

}  // namespace lexact::exact
