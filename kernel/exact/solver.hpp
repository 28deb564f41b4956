// The exact search of one position, as the outside sees it. Guesses are indexes into the words.
// Which guess to try next, and when to give up, is for the caller to decide.
#pragma once

#include <optional>

#include "exact/plan.hpp"

namespace lexact::exact {

struct Settings {
    Rules rules;
    size_t threads;
    size_t memory;  // bytes, for the tables and the cache together
};

// Every guess, the likeliest best first, with its one-step bound and its number of groups.
struct Survey {
    std::vector<WordId> guesses;
    std::vector<Cost> bounds;
    std::vector<uint16_t> groups;
};

struct Verdict {
    Cost value;  // a lower bound
    bool exact;
};

// One thread at a time may call it. A call ends early when the poll says so or the work limit is
// passed. It then returns what it has proved, or nothing, and stopped() is true.
class Solver {
public:
    // `words` are the legal guesses, and `weights` go with `answers`.
    Solver(Words words, std::vector<WordId> answers, std::vector<Cost> weights, Settings settings);

    const Words& words() const { return game_.words; }

    // `left` counts the guess itself, and may be `no_cap`.
    std::optional<Survey> survey(int left);
    // Cheap lower bounds.
    std::vector<Cost> screen(const std::vector<WordId>& guesses, int left, Cost cutoff);
    // The cost of each guess if it is below the cutoff, and else a bound at or above the cutoff.
    std::vector<Verdict> evaluate(const std::vector<WordId>& guesses, int left, Cost cutoff);
    std::optional<Plan> best_plan(WordId guess, int left);
    std::optional<Plan> quick_plan(WordId guess, int left, size_t width);

    void watch(ThreadPool::Poll poll) { game_.pool.watch(std::move(poll)); }
    bool stopped() const { return stopped_; }
    uint64_t nodes() const;
    uint64_t work() const { return game_.pool.work(); }
    void limit_work(uint64_t total) { game_.pool.limit_work(total); }

private:
    void run(int left, const std::function<void(Worker&, const Choices&)>& task);

    std::vector<WordId> answers_;
    std::vector<Cost> weights_;
    Game game_;
    std::unique_ptr<Subtable>
        subtable_;                 // built by the first call, so that building can be stopped
    std::vector<Column> columns_;  // of each word
    bool stopped_ = false;
};

}  // namespace lexact::exact
