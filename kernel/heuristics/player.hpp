// Plays a rule of thumb against every answer. Games that share their clues are played as one.
#pragma once

#include <optional>

#include "core/mode.hpp"
#include "heuristics/game.hpp"
#include "heuristics/worker.hpp"

namespace lexact::heuristics {

enum class Strategy {
    frequency,
    frequency_distinct,
    positional,
    yellow,
    green,
    entropy,
    groups,
    expected,
    minimax,
    tiles,
};

struct Played {
    WordId opener;
    std::vector<uint16_t> lengths;  // of each answer's game, in the order of game.answers
};

// Never changes once made, so threads may share one.
class Player {
public:
    // Strategy::tiles probes while fewer than `tiles` letters are known. The words in `fixed`
    // follow the opener whatever they show, which only easy mode allows.
    Player(const Game& game, Strategy strategy, Mode mode, size_t tiles, Ids fixed = {});

    const Game& game() const { return game_; }

    // With no opener, the strategy chooses it. Counts each game as progress.
    Played play(std::optional<WordId> opener, Worker worker) const;

private:
    class Playthrough;

    const Game& game_;
    const Strategy strategy_;
    const Mode mode_;
    const size_t tiles_;
    const Ids fixed_;
    Ids all_words_;
    std::vector<int64_t> letter_counts_;  // over all the answers
    std::vector<int64_t> fixed_scores_;   // by word id, for the strategies that have them
};

}  // namespace lexact::heuristics
