// Checks kernel/heuristics against plain versions on seeded random lists. Exits 1 on a mismatch.
// It needs kernel/heuristics and kernel/core.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <random>
#include <set>

#include "heuristics/cover.hpp"
#include "heuristics/measures.hpp"
#include "heuristics/player.hpp"

namespace {

using namespace lexact::heuristics;
using namespace lexact;
using Word = std::vector<uint8_t>;

void expect(bool holds, const char* what) {
    if (holds) return;
    std::printf("heuristics: wrong %s\n", what);
    std::exit(1);
}

Game random_game(std::mt19937& random, size_t length, unsigned letters, bool weighted) {
    std::set<Word> words;
    for (int tries = 0; tries < 220; ++tries) {
        Word word(length);
        for (uint8_t& letter : word) letter = static_cast<uint8_t>(63 - random() % letters);
        words.insert(word);
    }
    Word text;
    for (const Word& word : words) text.insert(text.end(), word.begin(), word.end());
    Ids answers;
    std::vector<uint32_t> weights;
    for (size_t id = 0; id < words.size(); id += 1 + random() % 9) {
        answers.push_back(static_cast<WordId>(id));
        if (weighted) weights.push_back(static_cast<uint32_t>(1 + random() % 1000));
    }
    return Game({text.data(), text.size(), length}, answers, weights);
}

std::map<uint32_t, Ids> groups_of(const Game& game, WordId guess, const Ids& answers) {
    std::map<uint32_t, Ids> groups;
    for (WordId answer : answers) groups[game.feedback(guess, answer)].push_back(answer);
    return groups;
}

double plain_measure(const Game& game, Measure measure, WordId guess, const Ids& answers) {
    const auto weigh = [&](const Ids& words) {
        double sum = 0;
        for (WordId word : words) sum += game.weights[word];
        return sum;
    };
    const double whole = weigh(answers);
    double value = 0;
    for (const auto& [tiles, group] : groups_of(game, guess, answers)) {
        const double share = weigh(group) / whole, size = static_cast<double>(group.size());
        if (measure == Measure::entropy) value -= share * std::log2(share);
        if (measure == Measure::groups) value += 1;
        if (measure == Measure::expected) value += share * size;
        if (measure == Measure::minimax) value = std::max(value, size);
    }
    return value;
}

void plain_play(const Game& game, Measure measure, Mode mode, const Ids& candidates,
                const Ids& legal, int turn, std::map<WordId, int>& lengths) {
    const double sign = measure == Measure::entropy || measure == Measure::groups ? -1 : 1;
    WordId best = 0;
    double least = 1e9;
    for (const Ids* words : {&candidates, &legal})
        for (WordId guess : *words) {
            const double cost = sign * plain_measure(game, measure, guess, candidates);
            if (cost < least - 1e-11) {
                least = cost;
                best = guess;
            }
        }
    std::map<uint32_t, Ids> fitting = groups_of(game, best, legal);
    for (const auto& [tiles, group] : groups_of(game, best, candidates)) {
        const Ids& allowed = mode == Mode::easy ? legal : fitting[tiles];
        if (group[0] == best)
            lengths[best] = turn;
        else
            plain_play(game, measure, mode, group, allowed, turn + 1, lengths);
    }
}

void check_measure(const Game& game, Measure measure, Strategy strategy) {
    Ids all;
    for (size_t id = 0; id < game.words.size(); ++id) all.push_back(static_cast<WordId>(id));
    ThreadPool pool(1);
    const Worker worker{pool, 0};
    const std::vector<double> values = Meter(game, measure, worker).values(all, {});
    for (WordId guess : all)
        expect(std::abs(values[guess] - plain_measure(game, measure, guess, game.answers)) < 1e-9,
               "measure");
    for (Mode mode : {Mode::easy, Mode::strict}) {
        std::map<WordId, int> lengths;
        plain_play(game, measure, mode, game.answers, all, 1, lengths);
        const Played played = Player(game, strategy, mode, 0).play(std::nullopt, worker);
        for (size_t index = 0; index < game.answers.size(); ++index)
            expect(played.lengths[index] == lengths[game.answers[index]], "game length");
    }
}

// The Python tests hold every strategy's reference. Here they all run, on two threads at once.
void check_shared_player(const Game& game, Strategy strategy) {
    const Player player(game, strategy, Mode::hard, game.words.length());
    ThreadPool pool(2);
    Played played[2];
    pool.run([&] {
        pool.for_each(0, 2, [&](size_t thread, size_t index) {
            played[index] = player.play(WordId{1}, {pool, thread});
            return true;
        });
    });
    expect(played[0].lengths == played[1].lengths, "result on a second thread");
    expect(pool.work() == 2 * game.answers.size(), "progress");
}

void check_cover(std::mt19937& random) {
    std::vector<int64_t> worth(12);
    for (int64_t& value : worth) value = static_cast<int64_t>(random() % 5);
    std::vector<Items> sets(14);
    for (Items& set : sets)
        for (uint16_t item = 0; item < worth.size(); ++item)
            if (random() % 4 == 0) set.push_back(item);
    Cover best{{}, -1, true};
    for (size_t a = 0; a < sets.size(); ++a)
        for (size_t b = a + 1; b < sets.size(); ++b)
            for (size_t c = b + 1; c < sets.size(); ++c) {
                std::set<uint16_t> items;
                for (size_t set : {a, b, c}) items.insert(sets[set].begin(), sets[set].end());
                int64_t sum = 0;
                for (uint16_t item : items) sum += worth[item];
                if (sum > best.worth) best = {{a, b, c}, sum, true};
            }
    ThreadPool pool(1);
    const Cover found = best_cover(sets, worth, 3, 1000000, {pool, 0});
    expect(found.proven && found.worth == best.worth && found.sets == best.sets, "cover");
}

}  // namespace

int main() {
    std::mt19937 random(1);
    for (size_t length : {2u, 3u, 5u, 6u, 11u})
        for (bool weighted : {false, true}) {
            const Game game = random_game(random, length, length < 5 ? 12 : 3, weighted);
            check_measure(game, Measure::entropy, Strategy::entropy);
            check_measure(game, Measure::groups, Strategy::groups);
            check_measure(game, Measure::expected, Strategy::expected);
            check_measure(game, Measure::minimax, Strategy::minimax);
            for (int strategy = 0; strategy <= static_cast<int>(Strategy::tiles); ++strategy)
                check_shared_player(game, static_cast<Strategy>(strategy));
        }
    for (int round = 0; round < 100; ++round) check_cover(random);
    std::puts("heuristics: all equal");
}
