// The exact Wordle search against a plain reference, on lists large enough to reach every loop,
// the narrowed tables and the shared work. It runs without Python, under sanitizers and on Arm.
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <tuple>
#include <utility>

#include "exact/covers.hpp"
#include "exact/scan.hpp"
#include "exact/search.hpp"
#include "exact/sieve.hpp"
#include "exact/solver.hpp"

using namespace lexact;
using namespace lexact::exact;
using Ids = std::vector<WordId>;

namespace {

// Under the thread sanitizer, checks that use one thread are slow and can show nothing new.
#ifdef __SANITIZE_THREAD__
constexpr bool only_races = true;
#else
constexpr bool only_races = false;
#endif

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

// As a `heaviest`, it asks for a few heavy words among many light ones of few weights.
constexpr uint32_t skewed = 0;

Cost random_weight(std::mt19937& random, uint32_t heaviest) {
    const Cost levels[] = {1, 1, 1, 2, 4, 4, 9, 45, 64, 64};
    return heaviest == skewed ? levels[random() % 10] : 1 + static_cast<Cost>(random() % heaviest);
}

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
        made.weights.push_back(random_weight(random, heaviest));
    }
    return made;
}

// The answers are a few families that share letters, so that caps are tight. Other guesses are
// random.
Sample families(std::mt19937& random, size_t answers, size_t others, uint32_t heaviest) {
    constexpr size_t length = 4, alphabet = 14;
    const auto letter = [&] { return static_cast<uint8_t>(random() % alphabet); };
    std::map<std::vector<uint8_t>, bool> words;  // and whether each is an answer
    std::vector<uint8_t> stem{letter(), letter(), letter(), letter()};
    while (words.size() < answers) {
        stem[random() % length] = letter();
        std::vector<uint8_t> word = stem;
        const size_t place = random() % 2;
        for (size_t members = 4 + random() % 9; members > 0 && words.size() < answers; --members) {
            word[place] = letter();
            words[word] = true;
        }
    }
    while (words.size() < answers + others)
        words.insert({{letter(), letter(), letter(), letter()}, false});
    std::vector<uint8_t> letters;
    for (const auto& entry : words)
        letters.insert(letters.end(), entry.first.begin(), entry.first.end());
    Sample made{Words(letters.data(), letters.size(), length), {}, {}};
    for (const auto& entry : words) {
        if (entry.second) made.answers.push_back(static_cast<WordId>(made.weights.size()));
        made.weights.push_back(random_weight(random, heaviest));
    }
    return made;
}

std::unique_ptr<Solver> solver_for(const Sample& game, Mode mode, size_t threads, size_t memory) {
    std::vector<Cost> weights;
    for (WordId answer : game.answers) weights.push_back(game.weights[answer]);
    auto solver = std::make_unique<Solver>(game.words, mode, threads, memory);
    solver->set_position(game.answers, weights, {});
    return solver;
}

Ids every_word(const Sample& game) {
    Ids all(game.words.size());
    std::iota(all.begin(), all.end(), WordId{0});
    return all;
}

const Steps six_guesses{1, 1, 1, 1, 1, 1, infinite};

// Half are a plain cap. The rest may stay level or jump at any turn.
Steps random_steps(std::mt19937& random) {
    Steps steps(3 + random() % 4, 1);
    const Cost others[] = {0, 0, 1, 1, 2, 21};
    if (random() % 2)
        for (Cost& step : steps) step = others[random() % 6];
    if (random() % 3) steps.push_back(infinite);
    return steps;
}

struct Reference {
    const Sample& game;
    Mode mode;
    Steps steps = {};
    std::map<std::tuple<Ids, Ids, size_t>, Cost> known = {};

    uint32_t tiles(WordId guess, WordId answer) const {
        return feedback(game.words[guess], game.words[answer], game.words.length());
    }

    bool stays_legal(WordId word, WordId guess, uint32_t code) const {
        if (mode != Mode::hard) return mode == Mode::easy || tiles(guess, word) == code;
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
    Cost after(WordId guess, const Ids& candidates, const Ids& legal, size_t turn, Cost enough) {
        if (steps[turn] == infinite) return infinite;
        Cost cost = 0;
        for (WordId answer : candidates) cost += steps[turn] * game.weights[answer];
        for (const auto& [code, group] : groups(guess, candidates)) {
            if (cost >= enough) break;
            if (group[0] == guess) continue;
            Ids still = group;
            if (group.size() > 2) {
                still.clear();
                for (WordId word : legal)
                    if (stays_legal(word, guess, code)) still.push_back(word);
            }
            cost = add(cost, best(group, still, std::min(turn + 1, steps.size() - 1)));
        }
        return cost;
    }

    Cost best(const Ids& candidates, const Ids& legal, size_t turn) {
        const auto [entry, fresh] = known.try_emplace({candidates, legal, turn}, infinite);
        if (!fresh) return entry->second;
        for (WordId guess : legal)
            if (candidates == Ids{guess} || groups(guess, candidates).size() > 1)
                entry->second =
                    std::min(entry->second, after(guess, candidates, legal, turn, entry->second));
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
    const Reference reference{game, Mode::easy};
    for (const std::string& variant : vector_variants()) {
        use_variant(variant);
        const auto survey = solver_for(game, Mode::easy, 2, 1 << 24)
                                ->survey({}, {}, six_guesses, {infinite, 0, 0}, max_words);
        expect(survey.size() == game.words.size(), "a guess is missing", seed);
        for (size_t i = 0; i < survey.size(); i += 11) {
            const auto [surveyed, shortest, guess] = survey[i];
            const auto groups = reference.groups(guess, game.answers);
            Cost bound = 0;
            for (const auto& [code, group] : groups) {
                Cost most = 0;
                for (WordId answer : group) most = std::max(most, game.weights[answer]);
                for (WordId answer : group) bound += 3 * game.weights[answer];
                bound -= group[0] == guess ? 2 * most : most;
            }
            expect((shortest == 2) == (groups.size() == answers), "wrong shortest game", seed);
            expect(surveyed == bound, "wrong one-step bound", seed);
        }
    }
}

void check_solver(Solver& solver, const Ids& all, const Steps& steps,
                  const std::vector<Cost>& costs, std::mt19937& random, int seed) {
    solver.limit_work(solver.work() + random() % 400'000);
    const std::vector<Finding> stopped = solver.evaluate(all, steps, infinite);
    solver.limit_work(UINT64_MAX);
    const Cost cutoff =
        add(*std::min_element(costs.begin(), costs.end()), static_cast<Cost>(random() % 3));
    const std::vector<Cost> screened = solver.screen(all, steps, cutoff);
    const std::vector<Finding> cut = solver.evaluate(all, steps, cutoff);
    const std::vector<Finding> full = solver.evaluate(all, steps, infinite);
    for (WordId guess : all) {
        const Cost cost = costs[guess];
        for (const auto& [bound, exact] : {stopped[guess], cut[guess], full[guess]})
            expect(exact ? bound == cost : bound <= cost, "untrue bound", seed);
        expect(screened[guess] <= cost, "untrue screen", seed);
        expect(full[guess].second, "unfinished search", seed);
        expect(cut[guess].second || cut[guess].first >= cutoff, "unfinished cutoff", seed);
        if (guess % 8 != 0) continue;
        expect(solver.best_plan(guess, steps)->cost == cost, "wrong tree", seed);
        const Cost quick = solver.quick_plan(guess, steps, 2)->cost;
        expect(quick >= cost, "tree too good", seed);
        expect((quick == infinite) == (cost == infinite), "a quick tree misses a win", seed);
    }
}

void check_search(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const size_t lengths[] = {2, 3, 3, 6, 11}, length = lengths[random() % 5];
    const size_t varied = std::min<size_t>(length, 3),
                 answers = 28 + random() % (seed < 9 ? 8 : 50);
    const uint32_t weights[] = {1, skewed, max_weight, 4};
    const Sample game = sample(random, length, varied, varied == 2 ? 10 : 7, answers + 15, answers,
                               weights[seed / 3 % 4]);
    const auto mode = static_cast<Mode>(seed % 3);
    const Ids all = every_word(game);
    std::vector<std::unique_ptr<Solver>> solvers;
    for (const std::string& variant : vector_variants()) {
        use_variant(variant);
        solvers.push_back(solver_for(game, mode, 1 + random() % 3, random() % 4 ? 1 << 24 : 0));
    }
    // Each solver keeps its cache for the second price list.
    for (int round = 0; round < 2; ++round) {
        Reference reference{game, mode, random_steps(random)};
        std::vector<Cost> costs;
        for (WordId guess : all)
            costs.push_back(reference.after(guess, game.answers, all, 0, infinite));
        for (const auto& solver : solvers)
            check_solver(*solver, all, reference.steps, costs, random, seed);
    }
}

// One solver meets every cap from loose to hopeless, so it also meets the cores of the others.
void check_families(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const uint32_t weights[] = {1, skewed, max_weight, 5};
    const Sample game = families(random, 13 + random() % (seed < 9 ? 8 : 19),
                                 8 + random() % (seed < 9 ? 8 : 110), weights[seed / 3 % 4]);
    const auto mode = static_cast<Mode>(seed % 3);
    const Ids all = every_word(game);
    const auto solver = solver_for(game, mode, 1 + random() % 2, random() % 4 ? 1 << 24 : 0);
    for (const size_t cap : {4, 3, 6, 5}) {
        Reference reference{game, mode, Steps(cap, 1)};
        reference.steps.push_back(infinite);
        std::vector<Cost> costs;
        for (WordId guess : all)
            costs.push_back(reference.after(guess, game.answers, all, 0, infinite));
        check_solver(*solver, all, reference.steps, costs, random, seed);
    }
}

// The games that take more than four turns have a search of their own.
void check_late_losses(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const Sample game = families(random, 22, 4, 1);
    const Ids all = every_word(game);
    Reference reference{game, Mode::easy, {0, 0, 0, 0, 1, 0}};
    std::vector<Cost> costs;
    for (WordId guess : all)
        costs.push_back(reference.after(guess, game.answers, all, 0, infinite));
    expect(*std::max_element(costs.begin(), costs.end()) > 0, "no game is late", seed);
    check_solver(*solver_for(game, Mode::easy, 2, 1 << 24), all, reference.steps, costs, random,
                 seed);
}

// Calls check(worker, table) with the first subtable of a game.
template <class Check>
void with_table(const Sample& game, Mode mode, Check check) {
    std::vector<Cost> weights;
    for (WordId answer : game.answers) weights.push_back(game.weights[answer]);
    Game shared(game.words, mode, 1);
    shared.pool.run([&] {
        Subtable table(shared.workers[0], game.answers, weights, every_word(game));
        check(shared.workers[0], table);
    });
}

// One family is lost just when the reference says so, and so are the words that are blamed.
void check_covers(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    Sample game = families(random, 12, 4 + random() % 40, 1);
    const auto differ = [&](WordId word) {
        return !std::equal(game.words[word] + 1, game.words[word] + 4,
                           game.words[game.answers[0]] + 1);
    };
    game.answers.erase(std::remove_if(game.answers.begin(), game.answers.end(), differ),
                       game.answers.end());
    if (game.answers.size() < 4) return;
    const Mode mode = seed % 3 ? Mode::hard : Mode::easy;
    with_table(game, mode, [&](Worker& worker, const Subtable& table) {
        for (const size_t cap : {3, 4, 5}) {
            Reference reference{game, mode, Steps(cap, 0)};
            reference.steps.push_back(infinite);
            const auto lost = [&](const Ids& some) {
                return reference.best(some, every_word(game), 0) == infinite;
            };
            const Choices root = Choices::at_root(
                worker, table, worker.game.price_lists.of(reference.steps, 99), {});
            expect(is_family(worker.game, root.position()), "a family is not seen", seed);
            Ids core;
            for (const Row row : uncovered(worker, root)) core.push_back(table.word(row));
            expect(core.empty() ? !lost(game.answers) : lost(core), "a wrong cover", seed);
        }
    });
}

// For each guess, a narrowed table keeps one whose groups lie within that guess's, and which leaves
// as many guesses legal wherever more than two candidates are left.
void check_stand_ins(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const bool many = seed >= 24;  // are kept, and then they are compared by other means
    const Sample game = many       ? sample(random, 3, 3, 26, 700, 26, 1)
                        : seed % 2 ? families(random, 8 + random() % 25, 120, 1)
                                   : sample(random, 3, 3, 16, 250, 6 + random() % 8, 1);
    const Reference reference{game, seed % 3 ? Mode::hard : Mode::easy};
    const Ids all = every_word(game);
    const auto stands_in = [&](WordId kept, WordId guess) {
        for (const auto& [code, group] : reference.groups(kept, game.answers)) {
            const auto parts = reference.groups(guess, group);
            if (parts.size() > 1) return false;
            for (WordId word : group.size() > 2 ? all : Ids{})
                if (reference.stays_legal(word, guess, parts.begin()->first) &&
                    !reference.stays_legal(word, kept, code))
                    return false;
        }
        return true;
    };
    with_table(game, reference.mode, [&](Worker& worker, const Subtable& table) {
        worker.game.spare_bytes = 1 << 24;
        const auto narrow = Subtable::narrowed(
            worker, Position::whole(table, worker.game.price_lists.average()), table.all_columns());
        expect(seed > 0 || narrow->columns() < table.columns(), "no guess is dropped", seed);
        expect(!many || (narrow->columns() > 150 && narrow->columns() < 650), "a poor list", seed);
        for (WordId guess : all) {
            bool covered = reference.groups(guess, game.answers).size() == 1;
            for (size_t column = 0; column < narrow->columns(); ++column)
                covered |= narrow->word(column) == guess;
            for (size_t column = 0; column < narrow->columns() && !covered; ++column)
                covered = stands_in(narrow->word(column), guess);
            expect(covered, "a guess has no stand-in", seed);
        }
    });
}

Cost plain_most_heads(const Position& position) {
    Cost most = 0;
    std::vector<uint32_t> labels(position.size);
    for (Column guess = 0; guess < position.subtable->columns(); ++guess) {
        read_labels(position, guess, labels.data());
        bool seen[256] = {};
        Cost heads = 0;
        for (size_t i = 0; i < position.size; ++i)
            if (!std::exchange(seen[labels[i]], true))
                heads += position.subtable->weight(position.rows[i]);
        most = std::max(most, heads);
    }
    return most;
}

// Picking columns by their features loses no hit, and every variant counts the same work for it.
void check_picked_columns(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const size_t length = 4 + static_cast<size_t>(seed) % 2;
    const Sample game = sample(random, length, length, 20, 1500, 300, seed % 3);
    std::set<uint64_t> works;
    for (const std::string& variant : vector_variants()) {
        use_variant(variant);
        with_table(game, Mode::easy, [&](Worker& worker, const Subtable& table) {
            const Position whole = Position::whole(table, worker.game.price_lists.average());
            for (const size_t size : {24, 40, 90, 300}) {
                std::vector<Row> rows;
                for (size_t i = 0; i < size; ++i) rows.push_back(static_cast<Row>(i * 300 / size));
                const Position some = whole.subset(rows.data(), size);
                const auto below = [&](Cost ceiling) {
                    std::set<std::pair<Cost, Column>> found;
                    Scan(worker, some)
                        .all(table.all_columns(), ceiling,
                             [&](Column guess, Cost bound) { found.insert({bound, guess}); });
                    return found;
                };
                const auto all = below(infinite);
                for (const int place : {1, 30, 400}) {
                    const Cost ceiling = std::next(all.begin(), place)->first + 1;
                    expect(
                        below(ceiling) == decltype(all)(all.begin(), all.lower_bound({ceiling, 0})),
                        "a picked scan differs", seed);
                }
                expect(most_heads(worker, table, some.rows, size) == plain_most_heads(some),
                       "wrong most heads", seed);
            }
            works.insert(worker.spent);
        });
    }
    expect(works.size() == 1, "variants count differently", seed);
}

// The sieve finds late words, and never more than a scan of each group would.
void check_sieve(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const Sample game = sample(random, 3, 3, 12, 330, 300, seed % 2 ? 1 : skewed);
    with_table(game, Mode::easy, [&](Worker& worker, const Subtable& table) {
        const Choices root = Choices::at_root(worker, table, worker.game.price_lists.average(), {});
        const Sieve sieve(worker, root.position());
        size_t refuted = 0;
        for (Column guess = 0; guess < table.columns(); ++guess) {
            Split split(worker, root, guess);
            sieve.refutes(worker, split, infinite);
            Cost late = 0;
            for (const Group& group : split) {
                const Position& position = group.position;
                const Cost most = plain_most_heads(position);
                expect(group.bound.value <= free_bound(position, most).value,
                       "a region overstates a bound", seed);
                late += position.weight - most;
            }
            expect(!sieve.refutes(worker, table.word(guess), late + 1), "too many late words",
                   seed);
            refuted += sieve.refutes(worker, table.word(guess), late * 3 / 4);
        }
        expect(refuted > table.columns() / 2, "the sieve refutes too few", seed);
    });
}

// Groups that overlap show repeats, and never more than the best of all guesses leaves. That
// holds also after scans among fewer legal guesses, and scans that stop early.
void check_overlaps(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const Sample game = sample(random, 3, 3, 12, 260, 200, 1);
    with_table(game, static_cast<Mode>(seed % 2), [&](Worker& worker, Subtable& table) {
        worker.game.cache.limit(1 << 20);
        table.keep_ceilings();
        const Choices root = Choices::at_root(worker, table, worker.game.price_lists.average(), {});
        Cost shown = 0;
        for (Column guess = 0; guess < table.columns(); ++guess) {
            Split split(worker, root, guess);
            for (Group& group : split) {
                const Position& position = group.position;
                const Cost repeats = table.ceilings()->losses(worker, position, infinite);
                expect(repeats <= position.weight - plain_most_heads(position),
                       "an overlap overstates", seed);
                shown += repeats;
                if (guess % 5 == 0) group.bound.value += position.weight;
            }
            screen(worker, split, guess % 2 ? infinite : split.total() + 1 + guess % 30);
        }
        expect(shown > 1000, "overlaps show too little", seed);
    });
}

// Screening together may only improve on the bound that a guess gets alone, and must stay true.
void check_screening(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const Sample game = sample(random, 4, 4, 9, 650, 550, seed < 3 ? 1 : 3);
    const auto mode = static_cast<Mode>(seed % 3);
    const Ids all = every_word(game);
    const std::vector<Cost> together =
        solver_for(game, mode, 2, 1 << 24)->screen(all, six_guesses, infinite);
    const auto alone = solver_for(game, mode, 1, 1 << 24);
    for (WordId guess = 0; guess < all.size(); guess += 90) {
        const Cost bound = alone->screen({guess}, six_guesses, infinite)[0];
        expect(together[guess] >= bound, "a team weakens a bound", seed);
        expect(together[guess] <= alone->quick_plan(guess, six_guesses, 1)->cost, "untrue screen",
               seed);
        if (together[guess] > bound)
            expect(
                alone->evaluate({guess}, six_guesses, together[guess])[0].first >= together[guess],
                "a team overstates a bound", seed);
    }
}

// With a cutoff, teams also search, and leave the light words out.
void check_screening_to_a_cutoff(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const Sample game = sample(random, 4, 4, 10, 600, 560, seed % 2 ? 1 : skewed);
    const auto mode = static_cast<Mode>(seed % 3);
    const auto alone = solver_for(game, mode, 1, 1 << 24);
    const Cost cutoff = alone->evaluate({300}, {1}, infinite)[0].first + 1;
    const std::vector<Cost> together =
        solver_for(game, mode, 2, 1 << 24)->screen(every_word(game), {1}, cutoff);
    for (WordId guess = 0; guess < together.size(); guess += 100)
        expect(alone->evaluate({guess}, {1}, together[guess])[0].first >= together[guess],
               "a team's search overstates a bound", seed);
}

bool same_tree(const Plan& a, const Plan& b) {
    return a.guess == b.guess && a.cost == b.cost &&
           std::equal(a.children.begin(), a.children.end(), b.children.begin(), b.children.end(),
                      same_tree);
}

// Threads share the building of a tree only for many candidates.
void check_shared_trees(int seed) {
    std::mt19937 random(static_cast<unsigned>(seed));
    const Sample game = sample(random, 5, 5, 12, 300, 2 * tuning::fewest_shared_candidates, 1);
    const auto mode = static_cast<Mode>(seed % 3);
    const auto one = solver_for(game, mode, 1, 1 << 24), three = solver_for(game, mode, 3, 1 << 24);
    for (const WordId guess : {0, 150}) {
        expect(same_tree(*one->quick_plan(guess, {1}, 2), *three->quick_plan(guess, {1}, 2)),
               "threads change a quick tree", seed);
        expect(same_tree(*one->best_plan(guess, {1}), *three->best_plan(guess, {1})),
               "threads change the best tree", seed);
    }
}

}  // namespace

// An argument sets the number of searches, for a longer run.
int main(int count, char** arguments) {
    Scratch fresh;  // as a thread's is, when its first position has no group to list
    expect(Scratch::Lease(fresh).take<Group>(0) != nullptr, "no room for nothing", 0);
    for (int seed = 0; seed < 25; ++seed) check_bounds(seed);
    for (int seed = 0; seed < 4; ++seed) check_screening(seed);
    for (int seed = 0; seed < 3; ++seed) check_shared_trees(seed);
    const int searches = count > 1 ? std::atoi(arguments[1]) : 9;
    if (!only_races) {
        for (int seed = 0; seed < searches / 4; ++seed) check_screening_to_a_cutoff(seed);
        for (int seed = 0; seed < 2; ++seed) check_overlaps(seed);
        for (int seed = 0; seed < 3; ++seed) check_picked_columns(seed);
        for (int seed = 0; seed < 2; ++seed) check_sieve(seed);
        for (int seed = 0; seed < 120; ++seed) check_covers(seed);
        for (int seed = 0; seed < 26; ++seed) check_stand_ins(seed);
    }
    for (int seed = 0; seed < 2; ++seed) check_late_losses(seed);
    for (int seed = 0; seed < searches; ++seed) {
        check_search(seed);
        check_families(seed);
    }
    return 0;
}
