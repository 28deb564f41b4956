// The best guesses for several boards: by exact search where its budget allows, else by playouts.
// Budgets count work, so the same calls give the same results on every machine.
#pragma once

#include "variants/playouts.hpp"
#include "variants/search.hpp"
#include "variants/tuning.hpp"

namespace lexact::variants {

struct Valued {
    WordId guess;
    double cost;  // the expected guesses to finish, plus the penalty times the risk
    double risk;
    bool exact;
};

class Adviser {
public:
    // `boards` holds the candidates of each unsolved board. Throws std::invalid_argument unless
    // any two are equal or disjoint, and some deal fits them. `left` and `penalty` are as in
    // search.hpp. `effort` multiplies both the probes and the games of the playouts.
    Adviser(Game& game, const std::vector<Ids>& boards, int left, double penalty, size_t effort);
    Adviser(const Adviser&) = delete;

    // The best of the guesses `among` that can help, in order: up to `top` exact ones, or else the
    // finalists of the playouts. The first is the same for any `top`, and if it is exact, no guess
    // `among` is better. Where boards are known, their words are returned instead.
    std::vector<Valued> rank(const Ids& among, size_t top);

    Valued value(WordId guess);

    // Whether the search proves that none of these guesses costs less.
    bool none_below(const Ids& guesses, double cost);

private:
    std::vector<Rating> helpful(const Ids& among) const;
    Valued valued(Column guess, Value value, bool exact) const;
    std::vector<Valued> known_words(size_t top);
    bool try_to_prove(const std::function<void()>& task);
    void keep_best(const std::vector<Rating>& guesses, size_t top, std::vector<Valued>& best);
    std::vector<Valued> race(const std::vector<Rating>& guesses);
    Valued estimate(Column guess, size_t fraction);
    void prepare_playouts();

    Game& game_;
    const int left_;
    const double penalty_;
    const size_t effort_;
    std::vector<std::vector<Column>> words_;
    Boards boards_;
    double hits_;
    bool provable_;
    Rater rater_;
    Search search_;
    std::vector<Rating> ranking_;
    std::optional<Playouts> playouts_;
    size_t games_ = 0;  // that a finalist plays
    size_t rounds_ = tuning::rounds;
};

}  // namespace lexact::variants
