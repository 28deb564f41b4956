#include "heuristics/game.hpp"

#include <stdexcept>
#include <utility>

#include "core/split.hpp"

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

Splitter::Splitter(const Game& game)
    : game_(game),
      labels_(game.answers.size()),
      distinct_(game.answers.size() + 1),
      sorted_(game.answers.size()) {
    size_t feedbacks = 1;
    for (size_t p = 0; p < game.words.length(); ++p) feedbacks *= 3;
    tally_.resize(feedbacks);
}

std::vector<Group> Splitter::split(WordId guess, const Ids& candidates) {
    for (size_t i = 0; i < candidates.size(); ++i)
        labels_[i] = game_.feedback(guess, candidates[i]);
    std::vector<Group> groups;
    split_by_label(candidates.data(), labels_.data(), candidates.size(), tally_.data(),
                   distinct_.data(), sorted_.data(),
                   [&](uint32_t feedback, const WordId* first, size_t count) {
                       groups.push_back({feedback, Ids(first, first + count)});
                   });
    return groups;
}

}  // namespace lexact::heuristics
