#include "exact/covers.hpp"

#include <utility>

namespace lexact::exact {
namespace {

// A guess, as a bit for each word that it parts and for each common feature that it has.
struct Move {
    uint64_t parted;
    uint32_t common, gain;

    bool chains_with(const Move& other) const {
        return (common & ~other.common) == 0 || (other.common & ~common) == 0;
    }
    bool serves_for(const Move& other) const {
        return common == other.common && (other.parted & ~parted) == 0;
    }
};

// Whether `count` of the moves part all the `words` but `spared` of them.
bool covers(Worker& worker, const Move* first, const Move* last, Move played, uint64_t words,
            size_t spared, size_t count) {
    const size_t size = count_bits(words);
    if (size <= spared + count) return true;  // each word parts itself, and chains with any move
    if (count == 0) return false;

    // 1. Keep the moves that can join the last one, and part enough for the others to finish.
    worker.spend(20 + 3 * static_cast<size_t>(last - first));
    Scratch::Lease lease(worker.scratch);
    Move* const moves = lease.take<Move>(static_cast<size_t>(last - first) + 1);
    Move* end = moves;
    size_t most = 0;
    for (; first != last; ++first) {
        *end = {first->parted & words, first->common, 0};
        end->gain = static_cast<uint32_t>(count_bits(end->parted));
        if (end->gain > 0 && end->chains_with(played)) most = std::max<size_t>(most, end++->gain);
    }
    if (most * count + spared < size) return false;
    if (count == 1) return true;
    end = std::remove_if(moves, end, [&](const Move& move) {
        return move.gain + most * (count - 1) + spared < size;
    });

    // 2. Take the word that the fewest moves part. One of those is played, or the word is spared.
    uint32_t parters[max_alphabet] = {};
    for (const Move* move = moves; move != end; ++move)
        for (uint64_t bits = move->parted; bits; bits &= bits - 1) ++parters[lowest_bit(bits)];
    size_t rarest = lowest_bit(words);
    for (uint64_t bits = words; bits; bits &= bits - 1)
        if (parters[lowest_bit(bits)] < parters[rarest]) rarest = lowest_bit(bits);
    const uint64_t word = uint64_t{1} << rarest;
    if (spared > 0 && covers(worker, moves, end, played, words ^ word, spared - 1, count))
        return true;

    Move* const tried = lease.take<Move>(parters[rarest]);
    Move* end_of_tried = tried;
    for (size_t gain = most; gain > 0; --gain) {
        for (const Move* move = moves; move != end; ++move) {
            if (move->gain != gain || !(move->parted & word)) continue;
            if (std::any_of(tried, end_of_tried,
                            [&](const Move& m) { return m.serves_for(*move); }))
                continue;
            *end_of_tried++ = *move;
            if (covers(worker, moves, end, *move, words & ~move->parted, spared, count - 1))
                return true;
        }
    }
    return false;
}

// What each feature adds to a move. Easy mode ignores the common ones.
Move* moves_of_features(Scratch::Lease& lease, const Game& game, const Position& family) {
    Move* moves = lease.take<Move>(game.words.feature_count());
    std::fill_n(moves, game.words.feature_count(), Move{});
    const auto for_each_feature = [&](size_t i, auto visit) {
        std::for_each_n(game.words.features(family.subtable->word(family.rows[i])),
                        game.words.features_each(), visit);
    };
    for (size_t i = 0; i < family.size; ++i)
        for_each_feature(i, [&](Feature feature) { moves[feature].parted |= uint64_t{1} << i; });
    uint32_t bit = game.mode == Mode::hard;
    for_each_feature(0, [&](Feature feature) {
        if (moves[feature].parted != 1) moves[feature] = {0, bit, 0};
        bit <<= 1;
    });
    return moves;
}

}  // namespace

bool is_family(const Game& game, const Position& position) {
    const auto letters = [&](size_t i) {
        return game.words[position.subtable->word(position.rows[i])];
    };
    const size_t length = game.words.length();
    const auto place =
        std::mismatch(letters(0), letters(0) + length, letters(1)).first - letters(0);
    for (size_t i = 1; i < position.size; ++i)
        if (!std::equal(letters(0), letters(0) + place, letters(i)) ||
            !std::equal(letters(0) + place + 1, letters(0) + length, letters(i) + place + 1))
            return false;
    return true;
}

std::vector<Row> uncovered(Worker& worker, const Choices& family) {
    const Position& position = family.position();
    const Subtable& subtable = *position.subtable;
    const Words& all = worker.game.words;
    Scratch::Lease lease(worker.scratch);
    const Move* of_feature = moves_of_features(lease, worker.game, position);
    Move* const moves = lease.take<Move>(subtable.columns());
    Move* end = moves;
    const auto won = [&](uint64_t words) {
        return covers(worker, moves, end, {}, words, 1, position.prices->turns() - 1);
    };
    uint64_t words = ~uint64_t{0} >> (64 - position.size);

    // Most families are won with the first few guesses. Most repeats are left out.
    Move recent[64] = {};
    size_t read = 0, next_try = 32;
    for (size_t word = 0; word < subtable.set_words(); ++word) {
        for (uint64_t bits = family.legal()[word]; bits; bits &= bits - 1, ++read) {
            Move move{};
            std::for_each_n(all.features(subtable.word(64 * word + lowest_bit(bits))),
                            all.features_each(), [&](Feature feature) {
                                move.parted |= of_feature[feature].parted;
                                move.common |= of_feature[feature].common;
                            });
            Move& like =
                recent[(move.parted ^ uint64_t{move.common} << 40) * 0x9e3779b97f4a7c15 >> 58];
            if (move.parted != 0 && !like.serves_for(move)) *end++ = like = move;
        }
        if (read < next_try && word + 1 < subtable.set_words()) continue;
        worker.spend(100 + 6 * std::exchange(read, 0));
        if (won(words)) return {};
        next_try *= 4;
    }

    // Keep only the words that the loss needs.
    std::vector<Row> rows;
    for (size_t i = 0; i < position.size; ++i) {
        if (won(words ^ uint64_t{1} << i))
            rows.push_back(position.rows[i]);
        else
            words ^= uint64_t{1} << i;
    }
    return rows;
}

}  // namespace lexact::exact
