// The legal guesses of a position that may still win it, as cores rule them out.
#pragma once

#include <optional>

#include "exact/position.hpp"

namespace lexact::exact {

class OpenGuesses {
public:
    OpenGuesses(Worker& worker, const Choices& choices);

    bool empty() const { return first_ == last_; }
    // Takes out the first.
    Column take();
    // Drops the guesses that leave the core in one group, under the constraints that it requires.
    // False if there were none.
    bool rule_out(const KnownCore& core);

private:
    struct Block {
        uint64_t open;  // never 0
        size_t word;
    };

    Worker& worker_;
    const Choices& choices_;
    Scratch::Lease lease_;
    Block *first_, *last_;
};

}  // namespace lexact::exact
