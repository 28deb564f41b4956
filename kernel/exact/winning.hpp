// Whether a position can be won within its cap at all, whatever that costs. A loss is shown by a
// core: see cores.hpp.
#pragma once

#include <optional>

#include "exact/position.hpp"

namespace lexact::exact {

struct Core {
    std::vector<Row> rows;  // ascending
    std::vector<Feature> required;
};

// Nothing if the position can be won.
std::optional<Core> find_core(Worker& worker, const Position& position);

// Spares that search, for a position that has been won.
void remember_win(Worker& worker, const Position& position);

// The candidates that have made one position's guesses lose so far. The next guess is likely to
// fail on the same ones, and they are far quicker to try than whole groups.
//
// Each test gives a core if it finds that the guess is lost, and adds that to the trap.
class Trap {
public:
    const std::vector<Row>& rows() const { return rows_; }

    // Tries the trap's own candidates.
    std::optional<Core> spring(Worker& worker, const Choices& choices, Column guess) const;
    // Tries the large families in the groups of a guess.
    std::optional<Core> try_families(Worker& worker, const Split& split);
    // Tries the whole groups: without a core, the guess can win.
    std::optional<Core> try_groups(Worker& worker, const Split& split);

    std::optional<Core> add(std::optional<Core> core);

private:
    std::vector<Row> rows_;
};

}  // namespace lexact::exact
