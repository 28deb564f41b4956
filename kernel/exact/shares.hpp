// How much each group of a guess is asked to add to a refutation. It never decides what is true.
//
// Raising a bound gets dearer with every step, so what is missing is spread over the groups, by how
// far each is likely to rise. Like guesses leave some of the same groups, and what earlier searches
// have added to one of those counts towards its share.
#pragma once

#include "exact/position.hpp"

namespace lexact::exact {

// Call after a search has raised the group's bound from `before`.
void note_search(Group& group, Cost before);

class Shares {
public:
    Shares(Worker& worker, const Split& split, Cost cutoff);

    // Whether the groups need rise by at most that many times their likely gaps.
    bool in_sight(double missing_per_gap) const { return missing_per_gap * gaps_ >= needed_; }

    // How far to raise a group, given what those before it have added. Call it once for each.
    Cost take(const Group& group);

private:
    // From the one-step bounds of the groups that are still to be asked.
    double still_needed() const {
        return static_cast<double>(cutoff_ - split_.total()) + searched_;
    }

    Scratch::Lease lease_;
    const Split& split_;
    Cost cutoff_;
    double* parts_;  // of each group, or 0 if it is not to be asked
    double all_parts_ = 0, searched_ = 0, gaps_ = 0, needed_;
};

}  // namespace lexact::exact
