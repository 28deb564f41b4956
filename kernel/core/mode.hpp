// Which guesses a game allows after its clues.
#pragma once

namespace lexact {

enum class Mode {
    easy,    // any
    hard,    // those that keep every green in place and reuse every yellow
    strict,  // those that fit every clue
};

}  // namespace lexact
