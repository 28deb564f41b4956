// The exact search, as the outside sees it. Guesses and answers are indexes into the words.
// Which guess to try next, and when to give up, is for the caller to decide.
#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "exact/losses.hpp"
#include "exact/opening.hpp"
#include "exact/pairs.hpp"
#include "exact/winning.hpp"

namespace lexact::exact {

// The steps of a price list: see prices.hpp.
using Steps = std::vector<Cost>;

constexpr Cost max_weight = 1'000'000'000;

// Cost, longest game and guess: the least is the best.
using Rank = std::tuple<Cost, int, WordId>;

// A lower bound on the cost of a guess, and whether it is the cost.
using Finding = std::pair<Cost, bool>;

// It keeps its cache from one position and one price list to the next.
//
// One thread at a time may call it. A call ends early when the poll says so or the work limit is
// passed. It then returns what it has proved, or nothing, and stopped() is true.
class Solver {
public:
    // `memory` is in bytes, for the tables and the cache together.
    Solver(Words guesses, Mode mode, size_t threads, size_t memory);

    const Words& words() const { return game_.words; }

    // The position that the calls below search. `played` are the guesses that led to it, and
    // `weights` go with `candidates`.
    void set_position(std::vector<WordId> candidates, std::vector<Cost> weights,
                      std::vector<WordId> played);

    // Lower bounds on the ranks of the `most` legal guesses with the lowest one-step bounds, of
    // those that may reach the bar; the likeliest best first. They come from `among`, or from all
    // words if that is empty, and never from `barred`.
    std::vector<Rank> survey(const std::vector<WordId>& among, const std::vector<WordId>& barred,
                             const Steps& steps, Rank bar, size_t most);
    // Cheap lower bounds.
    std::vector<Cost> screen(const std::vector<WordId>& guesses, const Steps& steps, Cost cutoff);
    // The cost of each guess if it is below the cutoff, and else a bound at or above the cutoff.
    std::vector<Finding> evaluate(const std::vector<WordId>& guesses, const Steps& steps,
                                  Cost cutoff);
    std::optional<Plan> best_plan(WordId guess, const Steps& steps);
    std::optional<Plan> quick_plan(WordId guess, const Steps& steps, size_t width);
    // A guess's groups can be solved apart, and elsewhere. Each goes by one of its candidates.
    // The first call puts the `known` costs in the cache, and lists the other groups, largest
    // first.
    std::vector<WordId> open_groups(WordId guess, const std::map<WordId, Cost>& known,
                                    const Steps& steps);
    std::vector<Finding> solve_groups(WordId guess, const std::vector<WordId>& groups,
                                      const Steps& steps);
    // Costs and trees for the words of a fixed opening. A `width` of 0 asks for an optimal tree.
    std::optional<Cost> evaluate_opening(const std::vector<WordId>& words, const Steps& steps);
    std::optional<Plan> plan_opening(const std::vector<WordId>& words, const Steps& steps,
                                     size_t width);
    // See pairs.hpp.
    std::vector<Pair> best_pairs(const std::vector<WordId>& words, const Steps& steps,
                                 size_t firsts, size_t top, Cost cutoff);
    // Runs a task that may ask for the cost of any subset of the candidates, as `evaluate` gives
    // it. Only for easy mode, where the cost depends on nothing else.
    using Subsets = std::function<Cost(const std::vector<WordId>& subset, Cost cutoff)>;
    void lend(const Steps& steps, const std::function<void(const Subsets&)>& task);
    // No guess costs less. It needs no table.
    Cost floor(const Steps& steps);

    void watch(ThreadPool::Poll poll) { game_.pool.watch(std::move(poll)); }
    bool stopped() const { return stopped_; }
    uint64_t nodes() const;
    uint64_t work() const { return game_.pool.work(); }
    void limit_work(uint64_t total) { game_.pool.limit_work(total); }

private:
    void run(const Steps& steps, const std::function<void(Worker&, Choices&)>& task);
    void build_table(Worker& worker);
    Ceilings* ceilings_for(const Position& root);
    void narrow_for(Worker& worker, Choices& root, size_t guesses);
    Column column_of(WordId guess) const;
    Opening opening_of(const std::vector<WordId>& words) const;

    Game game_;
    size_t memory_;
    std::vector<WordId> candidates_, played_;
    std::vector<Cost> weights_;
    Cost weight_ = 0;
    Constraints constraints_;
    std::unique_ptr<Subtable> table_;  // built by the first call, so that building can be stopped
    std::vector<Column> columns_;      // of each word
    std::unique_ptr<Ceilings> ceilings_;  // of that table's rows, at those prices
    const Prices* ceiling_prices_ = nullptr;
    std::unique_ptr<Subtable> narrow_table_;
    size_t searched_ = 0;      // guesses, in this position
    std::vector<Trap> traps_;  // of each thread
    bool stopped_ = false;
};

}  // namespace lexact::exact
