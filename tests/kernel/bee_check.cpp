// Checks the Bee kernel against scoring every hive word by word.
#include <cstdio>
#include <random>
#include <set>
#include <string>

#include "bee/search.hpp"

using namespace lexact::bee;

namespace {

struct Game {
    std::vector<std::string> letters;  // in bit order
    std::vector<std::vector<int>> words;
    Scoring scoring;

    std::string write(const std::vector<int>& word) const {
        std::string text;
        for (int bit : word) text += letters[static_cast<std::size_t>(bit)];
        return text;
    }

    bool allows(const std::vector<int>& word, Letters hive, Letters center) const {
        const auto outside = [&](int bit) { return !(hive & only(bit)); };
        const auto central = [&](int bit) { return only(bit) == center; };
        return word.size() >= scoring.min_length &&
               std::none_of(word.begin(), word.end(), outside) &&
               (!center || std::any_of(word.begin(), word.end(), central));
    }

    std::uint64_t value(Letters hive, Letters center, Measure by) const {
        std::uint64_t total = 0;
        for (const auto& word : words) {
            if (!allows(word, hive, center)) continue;
            const auto distinct = static_cast<int>(std::set<int>(word.begin(), word.end()).size());
            const bool pangram = distinct == scoring.size;
            const std::uint64_t points = scoring.by_length && word.size() > 4 ? word.size() : 1;
            if (by == Measure::points) total += points + (pangram ? scoring.pangram_bonus : 0);
            if (by == Measure::words || (by == Measure::pangrams && pangram)) total += 1;
        }
        return total;
    }
};

void each_set(Letters open, int left, Letters chosen, const std::function<void(Letters)>& visit) {
    if (!left) return visit(chosen);
    for (; open; open &= open - 1)
        each_set(open & (open - 1), left - 1, chosen | only(lowest_bit(open)), visit);
}

std::vector<Hive> reference(const Game& game, Letters all, const Query& query, bool centered) {
    std::vector<Hive> hives;
    const int left = game.scoring.size - count(query.required);
    each_set(all & ~query.required, left, query.required, [&](Letters set) {
        if (!centered) return hives.push_back({set, 0, game.value(set, 0, query.by)});
        if (!game.value(set, 0, Measure::pangrams)) return;
        each_set(set, 1, 0, [&](Letters center) {
            hives.push_back({set, center, game.value(set, center, query.by)});
        });
    });
    std::sort(hives.begin(), hives.end(), [&](const Hive& a, const Hive& b) {
        if (a.value != b.value) return query.lowest ? a.value < b.value : a.value > b.value;
        return a.letters != b.letters ? a.letters > b.letters : a.center > b.center;
    });
    hives.resize(std::min(hives.size(), query.top));
    return hives;
}

bool same(const Ranking& ranking, const std::vector<Hive>& expected) {
    return std::equal(ranking.hives.begin(), ranking.hives.end(), expected.begin(), expected.end(),
                      [](const Hive& a, const Hive& b) {
                          return a.letters == b.letters && a.center == b.center &&
                                 a.value == b.value;
                      });
}

// The name of the first routine that is wrong on the game of this seed, if any.
const char* first_fault(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](int n) { return static_cast<int>(random() % static_cast<unsigned>(n)); };
    const bool wide = seed % 60 == 0;
    const int size = wide ? 3 : 3 + below(max_hive - 2), letters = wide ? 64 : size + below(4);

    Game game;
    game.scoring = {size, 1u + random() % 5, below(2) == 0, random() % 9};
    for (int bit = 0; bit < letters; ++bit)  // one-byte and two-byte characters
        game.letters.push_back(bit % 3 ? std::string{static_cast<char>('0' + bit)}
                                       : std::string{'\xc3', static_cast<char>(0x80 + bit)});
    std::string alphabet, text = "foreign~\n\n";
    for (const std::string& letter : game.letters) alphabet = letter + alphabet;
    for (int n = below(50); n > 0; --n) {
        auto& word = game.words.emplace_back();
        for (int length = 1 + below(size * (wide ? 1 : 3)); length > 0; --length)
            word.push_back(below(letters));
        text += game.write(word) + (n > 1 ? "\n" : "");
    }

    Pulse pulse;
    const Table table(text, alphabet, game.scoring, max_alphabet, pulse);
    Query query{static_cast<Measure>(below(3)), below(2) ? only(below(letters)) : 0,
                1u + random() % 9};
    const std::vector<Hive> best = reference(game, table.alphabet(), query, false);
    if (!same(best_first(table, query, pulse), best)) return "best_first";
    if (!wide && !same(uniform_cost(table, query, pulse), best)) return "uniform_cost";
    for (const bool lowest : {false, true}) {
        query.lowest = lowest;
        if (!same(branch_and_bound(table, query, pulse),
                  reference(game, table.alphabet(), query, false)))
            return "branch_and_bound";
        if (!same(table.rank_centered(query, pulse),
                  reference(game, table.alphabet(), query, true)))
            return "rank_centered";
    }

    const Letters hive = best[0].letters, center = only(highest_bit(hive));
    std::vector<std::string> words;
    for (const auto& word : game.words)
        if (game.allows(word, hive, center)) words.push_back(game.write(word));
    const auto spelled = spell(text, alphabet, game.scoring.min_length, {{hive, center}}, pulse)[0];
    if (!std::equal(words.begin(), words.end(), spelled.begin(), spelled.end())) return "spell";
    if (table.tally(hive, center).points != game.value(hive, center, Measure::points))
        return "tally";
    return nullptr;
}

}  // namespace

int main() {
    for (unsigned seed = 1; seed <= 180; ++seed) {
        if (const char* fault = first_fault(seed)) {
            std::printf("bee: %s differs from the reference on seed %u\n", fault, seed);
            return 1;
        }
    }
    std::puts("bee: all searches equal the reference");
}
