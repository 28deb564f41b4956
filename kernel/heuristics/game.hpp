// The words of one game. Ids follow the alphabet, so the lowest id wins a tie.
#pragma once

#include <vector>

#include "core/words.hpp"

namespace lexact::heuristics {

using Ids = std::vector<WordId>;

struct Game {
    // `answer_ids` must rise. `answer_weights` has one for each, or is empty for equal weights.
    Game(Words guesses, Ids answer_ids, const std::vector<uint32_t>& answer_weights);

    // Throws std::invalid_argument unless the id names a word.
    void check(WordId word) const;

    uint32_t feedback(WordId guess, WordId answer) const {
        return lexact::feedback(words[guess], words[answer], words.length());
    }

    Words words;
    Ids answers;
    std::vector<uint32_t> weights;  // by word id
    bool weighted;
};

struct Group {
    uint32_t feedback;
    Ids answers;
};

// The answers by the feedback that they give to a guess. Ids rise within a group.
std::vector<Group> split(const Game& game, WordId guess, const Ids& answers);

}  // namespace lexact::heuristics
