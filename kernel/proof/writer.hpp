// Finds the lemmas of a certificate: see docs/certificates.md.
//
// The search only says which bounds are worth trying for. Each lemma is then worked out by the
// checker's rule, so a wrong value from the search can weaken a certificate but not falsify it.
#pragma once

#include <functional>
#include <optional>

#include "proof/splitter.hpp"

namespace lexact::proof {

// The least cost of these candidates, with no cap, if it is below the cutoff, and else the cutoff.
using Oracle = std::function<Cost(const std::vector<WordId>& candidates, Cost cutoff)>;

// Called often, with the number of openers that are done. It may throw to stop the work.
using Progress = std::function<void(size_t openers)>;

// The set that a guess leaves of an earlier lemma's set, and its bound. The first lemma is about
// all the candidates, and has only a bound.
struct Lemma {
    size_t parent;
    WordId guess;
    WordId witness;  // a member, which tells the feedback
    bool heavy;      // it has only the heavy ones of those words
    Cost bound;      // 0 if the plain bound has served
};

struct Proof {
    Cost bound;
    std::vector<Lemma> lemmas;
};

// Proves that a strategy with that opener, or with `any_opener`, costs at least `goal`. If that is
// not so, it proves the true cost. The result depends on neither the threads nor the cache.
Proof prove(Splitter& splitter, WordId opener, bool any_opener, Cost goal, const Oracle& oracle,
            const Progress& progress);

}  // namespace lexact::proof
