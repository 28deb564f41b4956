// The exact Wordle search against a plain reference, on lists large enough to reach every loop,
// the narrowed tables and the shared work. It runs without Python, under sanitizers and on Arm.
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <tuple>

#include "exact/solver.hpp"

using namespace lexact;
using namespace lexact::exact;
using Ids = std::vector<WordId>;

namespace {

void expect(bool condition, const char* what, int seed) {
    if (condition) return;
    std::fprintf(stderr, "exact_check: %s, seed %d\n", what, seed);
    std::exit(1);
}

struct Sample {
    Words words;
    Ids answers;
    std::vector<Cost> weights;  // of every word
};

// With `varied` less than the length, the other letters are the same in every word.
Sample sample(std::mt19937& random, size_t length, size_t varied, size_t alphabet, size_t guesses,
              size_t answers, uint32_t heaviest) {
    std::set<std::vector<uint8_t>> distinct;
    while (distinct.size() < guesses) {
        std::vector<uint8_t> word(length);
        for (size_t p = length - varied; p < length; ++p)
            word[p] = static_cast<uint8_t>(std::min(random() % alphabet, random() % alphabet));
        distinct.insert(word);
    }
    std::vector<uint8_t> letters;
    for (const auto& word : distinct) letters.insert(letters.end(), word.begin(), word.end());
    Sample made{Words(letters.data(), letters.size(), length), {}, {}};
    for (size_t word = 0; word < guesses; ++word) {
        if (random() % (guesses - word) < answers - made.answers.size())
            made.answers.push_back(static_cast<WordId>(word));
        made.weights.push_back(1 + random() % heaviest);
    }
    return made;
}

Solver solver_for(const Sample& game, Rules rules, size_t threads, size_t memory) {
    std::vector<Cost> weights;
    for (WordId answer : game.answers) weights.push_back(game.weights[answer]);
    return Solver(game.words, game.answers, weights, {rules, threads, memory});
}

struct Reference {
    const Sample& game;
    Rules rules;
    std::map<std::tuple<Ids, Ids, int>, Cost> known = {};

    uint32_t tiles(WordId guess, WordId answer) const {
        return feedback(game.words[guess], game.words[answer], game.words.length());
    }

    bool stays_legal(WordId word, WordId guess, uint32_t code) const {
        if (rules.mode != Mode::hard) return rules.mode == Mode::easy || tiles(guess, word) == code;
        int missing[max_alphabet] = {};
        for (size_t p = 0; p < game.words.length(); ++p, code /= 3) {
            if (code % 3 == 2 && game.words[word][p] != game.words[guess][p]) return false;
            missing[game.words[guess][p]] += code % 3 != 0;
            --missing[game.words[word][p]];
        }
        return *std::max_element(missing, missing + max_alphabet) <= 0;
    }

    std::map<uint32_t, Ids> groups(WordId guess, const Ids& candidates) const {
        std::map<uint32_t, Ids> found;
        for (WordId answer : candidates) found[tiles(guess, answer)].push_back(answer);
        return found;
    }

    // Gives up, with some value that is no less, once the cost reaches `enough`.
    Cost after(WordId guess, const Ids& candidates, const Ids& legal, int left, Cost enough) {
        if (left == 0 && rules.penalty == infinite) return infinite;
        Cost cost = 0;
        for (WordId answer : candidates) cost += game.weights[answer];
        for (const auto& [code, group] : groups(guess, candidates)) {
            if (cost >= enough) break;
            if (group[0] == guess) {
                cost += left == 0 ? rules.penalty * game.weights[guess] : 0;
                continue;
            }
            Ids still = group;
            if (group.size() > 2) {
                still.clear();
                for (WordId word : legal)
                    if (stays_legal(word, guess, code)) still.push_back(word);
            }
            cost = add(cost, best(group, still, left == no_cap ? left : std::max(left - 1, 0)));
        }
        return cost;
    }

    Cost best(const Ids& candidates, const Ids& legal, int left) {
        const auto [entry, fresh] = known.try_emplace({candidates, legal, left}, infinite);
        if (!fresh) return entry->second;
        for (WordId guess : legal)
            if (candidates == Ids{guess} || groups(guess, candidates).size() > 1)
                entry->second =
                    std::min(entry->second, after(guess, candidates, legal, left, entry->second));
        return entry->second;
    }
};

void use_variant(const std::string& name) { setenv("LEXACT_VECTOR", name.c_str(), 1); }

// Every loop, through the one-step bounds of the survey.
void check_bounds(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const size_t lengths[] = {4, 5, 6, 10, 11}, sizes[] = {7, 72, 73, 200, 290};
    const size_t answers = sizes[seed / 5 % 5];
    const uint32_t heaviest = seed % 2 ? 1 : 3;
    const size_t length = lengths[seed % 5];
    const Sample game = sample(random, length, length, 6, answers + 70, answers, heaviest);
    const Reference reference{game, {Mode::easy, infinite}};
    for (const std::string& variant : vector_variants()) {
        use_variant(variant);
        const Survey survey = *solver_for(game, reference.rules, 2, 1 << 24).survey(6);
        for (size_t i = 0; i < survey.guesses.size(); i += 11) {
            const auto groups = reference.groups(survey.guesses[i], game.answers);
            Cost bound = 0;
            for (const auto& [code, group] : groups) {
                Cost most = 0;
                for (WordId answer : group) most = std::max(most, game.weights[answer]);
                for (WordId answer : group) bound += 3 * game.weights[answer];
                bound -= group[0] == survey.guesses[i] ? 2 * most : most;
            }
            expect(survey.groups[i] == groups.size(), "wrong number of groups", seed);
            expect(survey.bounds[i] == bound, "wrong one-step bound", seed);
        }
    }
}

void check_search(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const size_t lengths[] = {2, 3, 3, 6, 11}, length = lengths[random() % 5];
    const size_t varied = std::min<size_t>(length, 3),
                 answers = 28 + random() % (seed < 9 ? 8 : 50);
    const uint32_t weights[] = {1, 1, 4, max_weight};
    const Sample game = sample(random, length, varied, varied == 2 ? 10 : 7, answers + 15, answers,
                               weights[random() % 4]);
    const Rules rules{static_cast<Mode>(seed % 3), random() % 3 ? infinite : 2};
    const int lefts[] = {3, 4, 5, 6, no_cap}, left = lefts[random() % 5];
    Ids all(game.words.size());
    std::iota(all.begin(), all.end(), WordId{0});
    Reference reference{game, rules};
    std::vector<Cost> costs;
    for (WordId guess : all)
        costs.push_back(reference.after(guess, game.answers, all, left, infinite));
    const Cost least = *std::min_element(costs.begin(), costs.end());

    for (const std::string& variant : vector_variants()) {
        use_variant(variant);
        Solver solver = solver_for(game, rules, 1 + random() % 3, random() % 4 ? 1 << 24 : 0);
        solver.limit_work(random() % 400'000);
        const std::vector<Verdict> stopped = solver.evaluate(all, left, infinite);
        solver.limit_work(UINT64_MAX);
        const Cost cutoff = add(least, static_cast<Cost>(random() % 3));
        const std::vector<Cost> screened = solver.screen(all, left, cutoff);
        const std::vector<Verdict> cut = solver.evaluate(all, left, cutoff);
        const std::vector<Verdict> full = solver.evaluate(all, left, infinite);
        for (WordId guess : all) {
            const Cost cost = costs[guess];
            for (const Verdict& verdict : {stopped[guess], cut[guess], full[guess]})
                expect(verdict.exact ? verdict.value == cost : verdict.value <= cost,
                       "untrue verdict", seed);
            expect(screened[guess] <= cost, "untrue screen", seed);
            expect(full[guess].exact, "unfinished search", seed);
            expect(cut[guess].exact || cut[guess].value >= cutoff, "unfinished cutoff", seed);
            if (guess % 8 != 0) continue;
            expect(solver.best_plan(guess, left)->cost == cost, "wrong tree", seed);
            expect(solver.quick_plan(guess, left, 2)->cost >= cost, "tree too good", seed);
        }
    }
}

// Screening by family may only improve on the bound that a guess gets alone, and must stay true.
void check_families(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const Sample game = sample(random, 4, 4, 9, 650, 550, seed < 3 ? 1 : 3);
    const Rules rules{static_cast<Mode>(seed % 3), infinite};
    Ids all(game.words.size());
    std::iota(all.begin(), all.end(), WordId{0});
    const std::vector<Cost> together = solver_for(game, rules, 2, 1 << 24).screen(all, 6, infinite);
    Solver alone = solver_for(game, rules, 1, 1 << 24);
    for (WordId guess = 0; guess < all.size(); guess += 90) {
        const Cost bound = alone.screen({guess}, 6, infinite)[0];
        expect(together[guess] >= bound, "a family weakens a bound", seed);
        expect(together[guess] <= alone.quick_plan(guess, 6, 1)->cost, "untrue screen", seed);
        if (together[guess] > bound)
            expect(alone.evaluate({guess}, 6, together[guess])[0].value >= together[guess],
                   "a family overstates a bound", seed);
    }
}

}  // namespace

// An argument sets the number of searches, for a longer run.
int main(int count, char** arguments) {
    for (int seed = 0; seed < 25; ++seed) check_bounds(seed);
    for (int seed = 0; seed < 4; ++seed) check_families(seed);
    for (int seed = 0; seed < (count > 1 ? std::atoi(arguments[1]) : 9); ++seed) check_search(seed);
    return 0;
}
