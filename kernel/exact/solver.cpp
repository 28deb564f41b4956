#include "exact/solver.hpp"

#include <stdexcept>

#include "exact/families.hpp"
#include "exact/order.hpp"
#include "exact/scan.hpp"
#include "exact/search.hpp"

namespace lexact::exact {
namespace {

constexpr size_t surveyed_with_care = 200;

// What the first table leaves. Smaller tables may take a quarter of it, and the cache the rest.
size_t spare_memory(const Words& words, size_t answers, size_t memory) {
    return memory - std::min(memory, Table::bytes_needed(words.length(), answers, words.size()));
}

void require(bool condition, const char* message) {
    if (!condition) throw std::invalid_argument(message);
}

}  // namespace

Solver::Solver(Words words, std::vector<WordId> answers, std::vector<Cost> weights,
               Settings settings)
    : answers_(std::move(answers)),
      weights_(std::move(weights)),
      game_(words, settings.rules, std::max<size_t>(settings.threads, 1),
            spare_memory(words, answers_.size(), settings.memory) / 4 * 3,
            spare_memory(words, answers_.size(), settings.memory) / 4) {
    require(!answers_.empty() && answers_.size() == weights_.size(), "each answer needs a weight");
    std::vector<bool> seen(words.size());
    for (const WordId answer : answers_) {
        require(answer < words.size() && !seen[answer], "the answers must be distinct guesses");
        seen[answer] = true;
    }
    for (const Cost weight : weights_) require(weight > 0 && weight <= max_weight, "bad weight");
    const Cost penalty = settings.rules.penalty;
    require(penalty == infinite || (penalty >= 0 && penalty <= max_penalty), "bad penalty");
}

void Solver::run(int left, const std::function<void(Worker&, const Choices&)>& task) {
    require(left >= 0 && left <= no_cap, "bad number of guesses left");
    Worker& worker = game_.workers[0];
    stopped_ = !game_.pool.run([&] {
        if (!subtable_) {
            subtable_ = std::make_unique<Subtable>(worker, answers_, weights_);
            columns_.resize(subtable_->columns());
            for (size_t column = 0; column < columns_.size(); ++column)
                columns_[subtable_->word(column)] = static_cast<Column>(column);
        }
        task(worker, Choices(worker, Position::whole(*subtable_, left)));
    });
}

std::optional<Survey> Solver::survey(int left) {
    std::optional<Survey> result;
    run(left, [&](Worker& worker, const Choices& choices) {
        const Position& position = choices.position();
        std::vector<Option> options;
        for (size_t column = 0; column < subtable_->columns(); ++column)
            options.push_back({infinite, static_cast<Column>(column)});
        if (game_.rules.price(2, left) == infinite)
            options[0].bound = free_bound(game_.rules, position);
        else
            Scan(worker, position).all(choices.legal(), infinite, [&](Column guess, Cost bound) {
                options[guess].bound = bound;
            });
        sort_options(worker, choices, options, surveyed_with_care);
        result.emplace();
        for (const Option& option : options) {
            result->guesses.push_back(subtable_->word(option.guess));
            result->bounds.push_back(option.bound);
            result->groups.push_back(static_cast<uint16_t>(subtable_->groups(option.guess)));
        }
    });
    return result;
}

std::vector<Cost> Solver::screen(const std::vector<WordId>& guesses, int left, Cost cutoff) {
    std::vector<Cost> bounds(guesses.size());
    run(left, [&](Worker& worker, const Choices& choices) {
        std::vector<Column> columns;
        for (const WordId guess : guesses) columns.push_back(columns_.at(guess));
        screen_by_family(worker, choices, columns, cutoff, bounds);
    });
    return bounds;
}

std::vector<Verdict> Solver::evaluate(const std::vector<WordId>& guesses, int left, Cost cutoff) {
    std::vector<Verdict> verdicts(guesses.size(), {0, false});
    run(left, [&](Worker& worker, const Choices& choices) {
        game_.for_each(worker, guesses.size(), [&](Worker& own, size_t index) {
            const Column guess = columns_.at(guesses[index]);
            try {
                const Cost cost = exact::evaluate(own, choices, guess, cutoff);
                verdicts[index] = {cost, cost < cutoff || cost == infinite};
            } catch (const Stopped&) {
                own.stoppable = false;
                verdicts[index].value = recall(own, choices, guess);
                own.stoppable = true;
                throw;
            }
            return true;
        });
    });
    return verdicts;
}

std::optional<Plan> Solver::best_plan(WordId guess, int left) {
    std::optional<Plan> plan;
    run(left, [&](Worker& worker, const Choices& choices) {
        plan = exact::best_plan(worker, choices, columns_.at(guess));
    });
    return plan;
}

std::optional<Plan> Solver::quick_plan(WordId guess, int left, size_t width) {
    std::optional<Plan> plan;
    run(left, [&](Worker& worker, const Choices& choices) {
        plan = exact::quick_plan(worker, choices, columns_.at(guess), std::max<size_t>(width, 1));
    });
    return plan;
}

uint64_t Solver::nodes() const {
    uint64_t sum = 0;
    for (const Worker& worker : game_.workers) sum += worker.nodes;
    return sum;
}

}  // namespace lexact::exact
