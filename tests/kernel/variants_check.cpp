// Runs every path of kernel/variants on seeded random lists, and checks the results against each
// other and against the rules. Exits 1 on a mismatch. It needs kernel/variants and kernel/core.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <random>
#include <set>

#include "variants/absurdle.hpp"
#include "variants/adviser.hpp"

namespace {

using namespace lexact;
using namespace lexact::variants;

void expect(bool holds, const char* what) {
    if (holds) return;
    std::printf("variants: wrong %s\n", what);
    std::exit(1);
}

Words random_words(std::mt19937& random, size_t count, size_t length, unsigned letters) {
    std::set<std::vector<uint8_t>> words;
    while (words.size() < count) {
        std::vector<uint8_t> word(length);
        for (uint8_t& letter : word) letter = static_cast<uint8_t>(63 - random() % letters);
        words.insert(word);
    }
    std::vector<uint8_t> text;
    for (const auto& word : words) text.insert(text.end(), word.begin(), word.end());
    return {text.data(), text.size(), length};
}

Ids first_ids(size_t count) {
    Ids ids(count);
    std::iota(ids.begin(), ids.end(), WordId{0});
    return ids;
}

// The vector loops may round weights down, and must otherwise agree with the plain count.
void check_ratings(Game& game) {
    const std::vector<Column> words = first_ids(game.table().rows());
    const Boards boards{game.board(words.data(), words.size())};
    Rater rater(game);
    for (const Rating& fast : rater.rank(boards)) {
        const double gap = rater.rate(boards, fast.guess).all_open - fast.all_open;
        expect(gap > -1e-12 && gap < 1e-6, "open share");
    }
}

void check_advice(Game& game, size_t boards, bool exact) {
    Adviser adviser(game, std::vector<Ids>(boards, first_ids(game.table().rows())), 5, 20, 1);
    const Ids all = first_ids(game.words().size());
    const std::vector<Valued> best = adviser.rank(all, 3);
    for (const Valued& found : best) {
        expect(found.exact == exact && found.cost > best[0].cost - 1e-9, "ranking");
        expect(std::abs(adviser.value(found.guess).cost - found.cost) < 1e-9, "value");
    }
    expect(adviser.none_below(all, best[0].cost) == exact, "proof");
}

// Every guess of a finish must keep its last word in a largest group.
void check_finish(Game& game, std::optional<WordId> target) {
    const Words& words = game.words();
    const Finish finish = shortest_finish(game, target, {1}, 3'000'000);
    expect(target || !finish.guesses.empty(), "lack of a finish");
    Ids left = first_ids(game.table().rows());
    for (WordId guess : finish.guesses) {
        std::map<uint32_t, Ids> groups;
        for (WordId word : left)
            groups[feedback(words[guess], words[word], words.length())].push_back(word);
        left = groups[feedback(words[guess], words[finish.guesses.back()], words.length())];
        for (const auto& group : groups) expect(group.second.size() <= left.size(), "reply");
    }
    expect(finish.guesses.empty() || left == Ids{target.value_or(finish.guesses.back())}, "finish");
}

}  // namespace

int main() {
    std::mt19937 random(1);
    for (size_t length : {3, 5, 7, 11})
        for (size_t answers : {1, 12, 210}) {
            const Words words = random_words(random, answers + 65, length, length > 5 ? 3 : 8);
            std::vector<uint32_t> weights(answers, 1);
            Game even(words, first_ids(answers), weights, false);
            for (uint32_t& weight : weights)
                weight += static_cast<uint32_t>(random() % 3) * 499'999'999;
            Game weighted(words, first_ids(answers), weights, answers == 1 || length == 7);
            for (Game* game : {&even, &weighted}) check_ratings(*game);
            check_advice(weighted, answers < 210 ? 2 : length == 5 ? max_boards : 3, answers < 210);
            check_finish(even, {});
            check_finish(even, 0);
        }
}
