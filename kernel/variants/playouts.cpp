#include "variants/playouts.hpp"

#include <algorithm>
#include <cmath>

#include "variants/tuning.hpp"

namespace lexact::variants {
namespace {

constexpr double primes[max_boards] = {2,  3,  5,  7,   11,  13,  17,  19,  23,  29, 31,
                                       37, 41, 43, 47,  53,  59,  61,  67,  71,  73, 79,
                                       83, 89, 97, 101, 103, 107, 109, 113, 127, 131};

// Multiples of the root of a prime fill 0 to 1 more evenly than random numbers do, and those of
// different primes are independent.
double luck(size_t board, size_t game) {
    const double multiple = static_cast<double>(game + 1) * std::sqrt(primes[board]);
    return multiple - std::floor(multiple);
}

// The very best guesses are much alike, and would add little after one another.
Ids spread_of_probes(const Game& game, const std::vector<Rating>& ranking, size_t count) {
    const size_t step = std::clamp<size_t>(ranking.size() / count, 1, tuning::probe_step);
    Ids ids;
    for (size_t index = 0; index < ranking.size() && ids.size() < count; index += step)
        ids.push_back(game.id(ranking[index].guess));
    return ids;
}

}  // namespace

Playouts::Playouts(Game& game, Rater& rater, const Boards& boards,
                   const std::vector<Rating>& ranking, size_t probes, int left, double penalty)
    : game_(game),
      rater_(rater),
      start_(boards),
      left_(left),
      penalty_(penalty),
      probe_ids_(spread_of_probes(game, ranking, probes)),
      probes_(game.table_for(probe_ids_)) {
    for (const Board& board : boards) words_.resize(words_.size() + board.size);
}

Value Playouts::mean(Column guess, size_t games) {
    std::vector<Split> splits(start_.size());
    for (size_t index = 0; index < start_.size(); ++index)
        game_.split(start_[index], guess, splits[index]);
    Tally& tally = tallies_[guess];
    for (; tally.games < games; ++tally.games) {
        deal(splits, guess, tally.games);
        const Value value = play_on();
        tally.sum.cost += value.cost;
        tally.sum.risk += value.risk;
    }
    const auto played = static_cast<double>(tally.games);
    return {miss_chance(game_, start_, guess) + tally.sum.cost / played, tally.sum.risk / played};
}

// Draws an answer for each board, and sets up the boards as they are after the first guess.
// Without repeats, copies draw in turn from the words not yet taken. Where weights differ, that
// makes the heavy words a little likelier than they are, which an estimate can bear.
void Playouts::deal(const std::vector<Split>& splits, Column guess, size_t game) {
    boards_.clear();
    answers_.clear();
    Column* room = words_.data();
    for (size_t index = 0; index < start_.size(); ++index) {
        if (game_.repeats() || !copies_before(start_, start_[index])) taken_.clear();
        double whole = start_[index].weight;
        for (const auto& [start, weight] : taken_) whole -= weight;
        double drawn = std::floor(luck(index, game) * whole);
        for (const auto& [start, weight] : taken_) drawn += drawn >= start ? weight : 0;
        double place = drawn;
        const Board* group = splits[index].groups.data();
        for (; place >= group->weight; ++group) place -= group->weight;
        const Column* answer = group->words;
        for (; place >= game_.weight(*answer); ++answer) place -= game_.weight(*answer);
        taken_.emplace(drawn - place, game_.weight(*answer));
        game_.spend(20 + splits[index].groups.size());
        if (*answer == guess) continue;
        answers_.push_back(*answer);
        boards_.push_back({room, group->size, group->weight, group->key});
        room = std::copy(group->begin(), group->end(), room);
    }
}

// Counts each guess's chance to miss, which has the same mean as its misses, and less noise.
Value Playouts::play_on() {
    double misses = 0;
    int guesses = 1;
    for (; !boards_.empty(); ++guesses) {
        const Board* known = first_known(game_, boards_);
        const Column guess = known ? known->words[0] : choose();
        if (!known) misses += miss_chance(game_, boards_, guess);
        play(guess);
    }
    return guesses > left_ ? Value{misses + penalty_, 1} : Value{misses, 0};
}

void Playouts::play(Column guess) {
    const Table& table = game_.table();
    size_t unsolved = 0;
    uint64_t work = 10;
    for (size_t index = 0; index < boards_.size(); ++index) {
        Board board = boards_[index];
        const Column answer = answers_[index];
        if (answer == guess) continue;
        work += 4 * board.size;
        if (board.size > 1) {
            Column* const words = &words_[static_cast<size_t>(board.words - words_.data())];
            const uint32_t shown = table.label(answer, guess);
            size_t kept = 0;
            for (Column word : board) {
                words[kept] = word;
                kept += table.label(word, guess) == shown;
            }
            board = game_.board(words, kept);
        }
        boards_[unsolved] = board;
        answers_[unsolved++] = answer;
    }
    boards_.resize(unsolved);
    answers_.resize(unsolved);
    game_.spend(work);
}

Column Playouts::choose() {
    if (boards_.size() == 1 && boards_[0].size == 2) return boards_[0].words[0];
    game_.spend(60);
    const uint64_t key = key_of(boards_);
    const auto known = chosen_.find(key);
    return known != chosen_.end() ? known->second : chosen_[key] = best_rated();
}

// Of the likeliest candidates and the probes.
Column Playouts::best_rated() {
    likeliest_first_ = boards_;
    std::sort(likeliest_first_.begin(), likeliest_first_.end(),
              [&](const Board& a, const Board& b) {
                  return std::pair(a.weight / game_.weight(a.words[0]), a.words[0]) <
                         std::pair(b.weight / game_.weight(b.words[0]), b.words[0]);
              });
    Rating best{0, 0, 0, HUGE_VAL};
    size_t tried = 0;
    for (const Board& board : likeliest_first_)
        for (size_t index = 0; index < board.size && tried < tuning::words_tried; ++index, ++tried)
            best = std::min(best, rater_.rate(boards_, board.words[index]));
    if (best.score <= 1) return best.guess;

    const Rating probe = rater_.best_probe(boards_, probes_);
    const Column guess = game_.column(probe_ids_[probe.guess]);
    return probe.score < best.score && helps(game_, boards_, guess) ? guess : best.guess;
}

}  // namespace lexact::variants
