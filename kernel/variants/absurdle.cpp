#include "variants/absurdle.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <tuple>
#include <unordered_map>

#include "variants/rater.hpp"
#include "variants/tuning.hpp"

namespace lexact::variants {
namespace {

// Of two replies that keep equally many words, the game gives the lower.
std::tuple<int, int, uint32_t> generosity(const Words& words, WordId guess, WordId answer) {
    uint32_t code = feedback(words[guess], words[answer], words.length()), from_left = 0;
    int tiles[3] = {};
    for (size_t place = 0; place < words.length(); ++place, code /= 3) {
        ++tiles[code % 3];
        from_left = 3 * from_left + code % 3;
    }
    return {tiles[2], tiles[1], from_left};
}

// No guess splits these words, or any of their subsets, into more groups.
size_t most_groups(Game& game, const Board& words) {
    const Rating best = Rater(game).best_probe({words}, game.table());
    return static_cast<size_t>(std::lround((1 - best.all_open) * words.size));
}

// Depth first, on the words left. A finer guess can draw a worse reply, so none is skipped for
// being coarser than another. It supposes that no guess makes more than `most_groups` groups.
class Finder {
public:
    Finder(Game& game, size_t most_groups, std::optional<Column> target, const Ids& avoid)
        : game_(game),
          table_(game.table()),
          loops_(choose_loops()),
          target_(target),
          most_groups_(most_groups),
          legal_(table_.columns() / 64 + 1),
          counts_(game.words().label_count()),
          labels_(table_.rows()) {
        for (size_t guess = 0; guess < table_.columns(); ++guess) legal_[guess / 64] |= bit(guess);
        for (WordId id : avoid) legal_[game.column(id) / 64] &= ~bit(game.column(id));
    }

    // Whether the game can end within `guesses`. If so, adds them to `line`, last first.
    bool finish(const Board& words, size_t guesses, Ids& line) {
        if (guesses == 0 || words.size > capacity(guesses)) return false;
        if (words.size == 1) {
            line.push_back(game_.id(words.words[0]));
            return true;
        }
        guesses = std::min<size_t>(guesses, words.size);
        size_t& too_few = too_few_[words.key];
        if (guesses <= too_few) return false;
        if (try_guesses(words, guesses, line)) return true;
        too_few = guesses;
        return false;
    }

private:
    // A guess, and the largest group that it makes.
    struct Move {
        size_t kept;
        Column guess;
        bool operator<(const Move& other) const {
            return std::tie(kept, guess) < std::tie(other.kept, other.guess);
        }
    };

    static uint64_t bit(size_t column) { return uint64_t{1} << column % 64; }

    // The game keeps at least an even share of the words, so each guess divides them by no more
    // than its number of groups.
    size_t capacity(size_t guesses) const {
        uint64_t words = 1;
        for (; guesses > 1 && words < max_words; --guesses) words *= most_groups_;
        return static_cast<size_t>(std::min<uint64_t>(words, max_words));
    }

    bool try_guesses(const Board& words, size_t guesses, Ids& line) {
        const size_t most_kept = std::min<size_t>(words.size - 1, capacity(guesses - 1));
        const std::vector<Column> hopefuls = guesses == 2 ? separating(words)
                                             : target_    ? keeping_target(words, most_kept)
                                                          : legal_guesses();
        std::vector<Move> moves;
        for (Column guess : hopefuls)
            if (const size_t kept = largest_group(words, guess, most_kept))
                moves.push_back({kept, guess});
        std::sort(moves.begin(), moves.end());

        Split split;
        for (const Move& move : moves) {
            const Board& kept = reply(words, move.guess, split);
            if (target_ && !std::binary_search(kept.begin(), kept.end(), *target_)) continue;
            if (finish(kept, guesses - 1, line)) {
                line.push_back(game_.id(move.guess));
                return true;
            }
        }
        return false;
    }

    std::vector<Column> legal_guesses() const {
        std::vector<Column> guesses;
        for (size_t guess = 0; guess < table_.columns(); ++guess)
            if (legal_[guess / 64] & bit(guess)) guesses.push_back(static_cast<Column>(guess));
        return guesses;
    }

    // The guesses that tell the first words all apart. To end in two, a guess must do so for all.
    std::vector<Column> separating(const Board& words) {
        std::vector<const uint8_t*> rows;
        for (size_t index = 0; index < std::min<size_t>(words.size, pairwise_rows); ++index)
            rows.push_back(table_.row(words.words[index]));
        const WeightedRows run{static_cast<uint32_t>(rows.size()), 1};
        const Query query{
            rows.data(), rows.size(), game_.words().label_bytes(), &run, 1, legal_.data(), 1};
        game_.spend(table_.columns() * query.label_bytes);
        std::vector<Column> guesses;
        Hits hits;
        for (size_t next = 0; loops_.find(query, next, table_.columns(), hits); next = hits.next)
            for (size_t lane = 0; lane < block; ++lane)
                if (hits.mask >> lane & 1)
                    guesses.push_back(static_cast<Column>(hits.first + lane));
        return guesses;
    }

    // The guesses whose largest group holds the target, or ties with the one that does.
    std::vector<Column> keeping_target(const Board& words, size_t most_kept) {
        std::vector<uint16_t> with_target(table_.columns());
        game_.spend(table_.columns() * (16 + words.size) / 4);
        for (Column word : words) count_matches(word, with_target.data());
        std::vector<Column> guesses;
        for (Column guess : legal_guesses()) {
            const size_t kept = with_target[guess];
            if (kept <= most_kept && kept * most_groups_ >= words.size &&
                largest_group(words, guess, kept))
                guesses.push_back(guess);
        }
        return guesses;
    }

    void count_matches(Column word, uint16_t* matches) const {
        const size_t columns = table_.columns();
        const Column target = *target_;
        for (size_t guess = 0; guess < columns; ++guess)
            matches[guess] += table_.label(word, guess) == table_.label(target, guess);
    }

    // Or 0, as soon as it is larger than `most`.
    size_t largest_group(const Board& words, Column guess, size_t most) {
        size_t largest = 0, seen = 0;
        for (; seen < words.size && largest <= most; ++seen) {
            labels_[seen] = table_.label(words.words[seen], guess);
            largest = std::max<size_t>(largest, ++counts_[labels_[seen]]);
        }
        for (size_t index = 0; index < seen; ++index) counts_[labels_[index]] = 0;
        game_.spend(10 + 2 * seen);
        return largest <= most ? largest : 0;
    }

    const Board& reply(const Board& words, Column guess, Split& split) {
        game_.split(words, guess, split);
        const auto tiles = [&](const Board& group) {
            return generosity(game_.words(), game_.id(guess), game_.id(group.words[0]));
        };
        return *std::min_element(
            split.groups.begin(), split.groups.end(), [&](const Board& a, const Board& b) {
                return a.size != b.size ? a.size > b.size : tiles(a) < tiles(b);
            });
    }

    Game& game_;
    const Table& table_;
    const Loops& loops_;
    const std::optional<Column> target_;
    const uint64_t most_groups_;
    std::vector<uint64_t> legal_;
    std::vector<uint32_t> counts_, labels_;
    std::unordered_map<uint64_t, size_t> too_few_;  // guesses, for the words of each key
};

}  // namespace

// Finds any finish, then shorter ones until there is none or the budget is spent. Nearly all short
// finishes pass through small sets, so a narrow search looks among those first.
Finish shortest_finish(Game& game, std::optional<WordId> target, const Ids& avoid,
                       uint64_t budget) {
    std::vector<Column> words(game.table().rows());
    std::iota(words.begin(), words.end(), Column{0});
    const Board all = game.board(words.data(), words.size());
    const auto last = target ? std::optional(game.column(*target)) : std::nullopt;
    if (all.weight != all.size || last >= words.size())
        throw std::invalid_argument("every weight must be 1, and the target a candidate");

    Finish found{};
    size_t guesses = words.size();
    const auto shorten = [&](size_t groups) {
        Finder finder(game, groups, last, avoid);
        for (Ids line; finder.finish(all, guesses, line); line.clear()) {
            found.guesses.assign(line.rbegin(), line.rend());
            guesses = line.size() - 1;
        }
    };
    found.proven = game.within(budget, [&] {
        const size_t groups = most_groups(game, all);
        if (groups > tuning::narrow_groups) shorten(tuning::narrow_groups);
        shorten(groups);
    });
    return found;
}

}  // namespace lexact::variants
