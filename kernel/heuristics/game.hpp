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
    Ids candidates;
};

// Holds scratch space, so each thread needs its own.
class Splitter {
public:
    explicit Splitter(const Game& game);

    // The candidates by the feedback that they give to a guess. Each group keeps their order.
    std::vector<Group> split(WordId guess, const Ids& candidates);

private:
    const Game& game_;
    std::vector<uint32_t> tally_, labels_, distinct_;
    Ids sorted_;
};

}  // namespace lexact::heuristics
