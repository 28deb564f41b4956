#include "heuristics/game.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace lexact::heuristics {

Game::Game(Words guesses, Ids answer_ids, const std::vector<uint32_t>& answer_weights)
    : words(std::move(guesses)),
      answers(std::move(answer_ids)),
      weights(words.size()),
      weighted(!answer_weights.empty()) {
    if (answers.empty() || (weighted && answer_weights.size() != answers.size()))
        throw std::invalid_argument("a game needs answers, and a weight for each or for none");
    for (size_t index = 0; index < answers.size(); ++index) {
        check(answers[index]);
        weights[answers[index]] = weighted ? answer_weights[index] : 1;
    }
}

void Game::check(WordId word) const {
    if (word >= words.size()) throw std::invalid_argument("no word has this id");
}

std::vector<Group> split(const Game& game, WordId guess, const Ids& answers) {
    std::vector<uint64_t> keys(answers.size());
    for (size_t index = 0; index < answers.size(); ++index)
        keys[index] = uint64_t{game.feedback(guess, answers[index])} << 16 | answers[index];
    std::sort(keys.begin(), keys.end());
    std::vector<Group> groups;
    for (size_t begin = 0, end = 0; begin < keys.size(); begin = end) {
        while (end < keys.size() && keys[end] >> 16 == keys[begin] >> 16) ++end;
        Ids members(end - begin);
        for (size_t index = begin; index < end; ++index)
            members[index - begin] = static_cast<WordId>(keys[index]);
        groups.push_back({static_cast<uint32_t>(keys[begin] >> 16), std::move(members)});
    }
    return groups;
}

}  // namespace lexact::heuristics
