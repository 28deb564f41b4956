#include "exact/solver.hpp"

#include <numeric>
#include <stdexcept>

#include "exact/order.hpp"
#include "exact/scan.hpp"
#include "exact/screening.hpp"
#include "exact/search.hpp"

namespace lexact::exact {
namespace {

constexpr Column illegal = UINT16_MAX;

void require(bool condition, const char* message) {
    if (!condition) throw std::invalid_argument(message);
}

}  // namespace

Solver::Solver(Words guesses, Mode mode, size_t threads, size_t memory)
    : game_(std::move(guesses), mode, std::max<size_t>(threads, 1)), memory_(memory) {}

void Solver::set_position(std::vector<WordId> candidates, std::vector<Cost> weights,
                          std::vector<WordId> played) {
    if (table_ && candidates == candidates_ && weights == weights_ && played == played_) return;
    require(!candidates.empty() && candidates.size() == weights.size(), "each needs a weight");
    std::vector<bool> seen(words().size());
    for (const WordId word : candidates) {
        require(word < seen.size() && !seen[word], "the candidates must be distinct words");
        seen[word] = true;
    }
    for (const Cost weight : weights) require(weight > 0 && weight <= max_weight, "bad weight");
    for (const WordId word : played) require(word < seen.size(), "no word has this id");

    table_.reset();
    ceiling_prices_ = nullptr;
    narrow_table_.reset();
    searched_ = 0;
    for (Worker& worker : game_.workers) worker.spent_before_position = worker.spent;
    traps_.assign(game_.workers.size(), {});
    candidates_ = std::move(candidates);
    weights_ = std::move(weights);
    played_ = std::move(played);
    weight_ = std::accumulate(weights_.begin(), weights_.end(), Cost{0});
    constraints_ = Constraints::after(game_, played_, candidates_[0]);
}

void Solver::build_table(Worker& worker) {
    const std::vector<WordId> legal = constraints_.legal_words(game_);
    const size_t bytes = Table::bytes_needed(words().length(), candidates_.size(), legal.size());
    const size_t spare = memory_ - std::min(memory_, bytes);
    game_.spare_bytes = static_cast<int64_t>(spare / tuning::subtable_share);
    game_.cache.limit(spare - spare / tuning::subtable_share);

    table_ = std::make_unique<Subtable>(worker, candidates_, weights_, legal);
    columns_.assign(words().size(), illegal);
    for (size_t column = 0; column < table_->columns(); ++column)
        columns_[table_->word(column)] = static_cast<Column>(column);
}

// Null unless the search of losses.hpp applies.
Ceilings* Solver::ceilings_for(const Position& root) {
    if (!counts_late_losses(game_, root)) return nullptr;
    if (ceiling_prices_ != root.prices)
        ceilings_ = std::make_unique<Ceilings>(game_.loops, root.size);
    ceiling_prices_ = root.prices;
    return ceilings_.get();
}

// Trees are always built on the whole table, so that they never depend on what came before.
void Solver::narrow_for(Worker& worker, Choices& root, size_t guesses) {
    searched_ += guesses;
    const bool pays = game_.mode == Mode::easy && searched_ >= tuning::root_guesses_to_narrow &&
                      table_->rows() > 2 && table_->rows() <= tuning::most_rows_by_groups;
    if (pays && !narrow_table_)
        narrow_table_ = Subtable::narrowed(worker, root.position(), root.legal());
    if (narrow_table_) root.search_groups_in(*narrow_table_);
}

Column Solver::column_of(WordId guess) const {
    require(columns_.at(guess) != illegal, "the guess is not legal");
    return columns_[guess];
}

void Solver::run(const Steps& steps, const std::function<void(Worker&, Choices&)>& task) {
    require(!candidates_.empty(), "no position is set");
    const Prices& prices = game_.price_lists.of(steps, weight_);
    Worker& worker = game_.workers[0];
    stopped_ = !game_.pool.run([&] {
        if (!table_) build_table(worker);
        Choices root = Choices::at_root(worker, *table_, prices, constraints_);
        task(worker, root);
    });
}

Cost Solver::floor(const Steps& steps) {
    require(!candidates_.empty(), "no position is set");
    const Prices& prices = game_.price_lists.of(steps, weight_);
    const Cost heaviest = *std::max_element(weights_.begin(), weights_.end());
    return add(prices.charge(heaviest, 1), prices.charge(weight_ - heaviest, 2));
}

std::vector<Rank> Solver::survey(const std::vector<WordId>& among,
                                 const std::vector<WordId>& barred, const Steps& steps, Rank bar,
                                 size_t most) {
    std::vector<Rank> entrants;
    run(steps, [&](Worker& worker, const Choices& root) {
        std::vector<bool> competes(words().size(), among.empty());
        for (const WordId guess : among) competes.at(guess) = true;
        for (const WordId guess : barred) competes.at(guess) = false;
        const auto hoped = [&](const Option& option) {
            const bool tells_all_apart = table_->groups(option.guess) == table_->rows();
            const bool only_word = table_->rows() == 1 && option.guess == 0;
            return Rank{option.bound, 3 - tells_all_apart - only_word, table_->word(option.guess)};
        };
        const auto admit = [&](const Option& option) {
            return competes[table_->word(option.guess)] && hoped(option) <= bar;
        };
        std::vector<Option> options =
            lowest_bounds(worker, root, add(std::get<0>(bar), 1), most, admit);
        sort_options(worker, root, options, tuning::ordered_at_root);
        std::transform(options.begin(), options.end(), std::back_inserter(entrants), hoped);
    });
    return entrants;
}

std::vector<Cost> Solver::screen(const std::vector<WordId>& guesses, const Steps& steps,
                                 Cost cutoff) {
    std::vector<Cost> bounds(guesses.size());
    run(steps, [&](Worker& worker, Choices& root) {
        narrow_for(worker, root, guesses.size());
        std::vector<Column> columns;
        for (const WordId guess : guesses) columns.push_back(column_of(guess));
        screen_together(worker, root, columns, cutoff, bounds);
    });
    return bounds;
}

std::vector<Finding> Solver::evaluate(const std::vector<WordId>& guesses, const Steps& steps,
                                      Cost cutoff) {
    std::vector<Finding> findings(guesses.size(), {0, false});
    run(steps, [&](Worker& worker, Choices& root) {
        narrow_for(worker, root, guesses.size());
        Ceilings* known = ceilings_for(root.position());
        game_.for_each(worker, guesses.size(), [&](Worker& own, size_t index) {
            const Column guess = column_of(guesses[index]);
            try {
                const Cost cost =
                    known ? evaluate_losses(own, root, guess, cutoff, *known)
                          : exact::evaluate(own, root, guess, cutoff, traps_[own.thread]);
                findings[index] = {cost, cost < cutoff || cost == infinite};
            } catch (const Stopped&) {
                own.stoppable = false;
                findings[index].first = recall(own, root, guess);
                own.stoppable = true;
                throw;
            }
            return true;
        });
    });
    return findings;
}

std::vector<WordId> Solver::open_groups(WordId guess, const std::map<WordId, Cost>& known,
                                        const Steps& steps) {
    std::vector<WordId> open;
    run(steps, [&](Worker& worker, const Choices& root) {
        for (const Group& group : Split(worker, root, column_of(guess), tuning::smallest_cached)) {
            const WordId name = table_->word(group.position.rows[0]);
            if (const auto cost = known.find(name); cost != known.end())
                remember(worker, {group.position,
                                  {std::clamp<Cost>(cost->second, 0, infinite), Stage::exact}});
            else
                open.push_back(name);
        }
    });
    return open;
}

std::vector<Finding> Solver::solve_groups(WordId guess, const std::vector<WordId>& groups,
                                          const Steps& steps) {
    std::vector<Finding> findings(groups.size(), {0, false});
    run(steps, [&](Worker& worker, const Choices& root) {
        const Split split(worker, root, column_of(guess), tuning::smallest_cached);
        game_.for_each(worker, groups.size(), [&](Worker& own, size_t index) {
            const Group* group = std::find_if(split.begin(), split.end(), [&](const Group& some) {
                return table_->word(some.position.rows[0]) == groups[index];
            });
            require(group != split.end(), "no group goes by this word");
            const bool lost = find_core(own, group->position).has_value();
            findings[index] = {lost ? infinite : solve(own, group->position, infinite), true};
            return true;
        });
    });
    return findings;
}

std::optional<Plan> Solver::best_plan(WordId guess, const Steps& steps) {
    std::optional<Plan> plan;
    run(steps, [&](Worker& worker, const Choices& root) {
        plan = exact::best_plan(worker, root, column_of(guess));
    });
    return plan;
}

std::optional<Plan> Solver::quick_plan(WordId guess, const Steps& steps, size_t width) {
    std::optional<Plan> plan;
    run(steps, [&](Worker& worker, const Choices& root) {
        plan = exact::quick_plan(worker, root, column_of(guess), std::max<size_t>(width, 1),
                                 traps_[0]);
    });
    return plan;
}

Opening Solver::opening_of(const std::vector<WordId>& words) const {
    require(game_.mode == Mode::easy && !words.empty(), "an opening needs a word, and easy mode");
    Opening opening;
    for (const WordId word : words) opening.push_back(column_of(word));
    return opening;
}

std::optional<Cost> Solver::evaluate_opening(const std::vector<WordId>& words, const Steps& steps) {
    std::optional<Cost> cost;
    run(steps, [&](Worker& worker, const Choices& root) {
        cost = exact::evaluate_opening(worker, root, opening_of(words));
    });
    return cost;
}

std::optional<Plan> Solver::plan_opening(const std::vector<WordId>& words, const Steps& steps,
                                         size_t width) {
    const auto finish = [&](Worker& worker, const Choices& choices, Column guess) {
        Trap trap;
        return width > 0 ? exact::quick_plan(worker, choices, guess, width, trap)
                         : exact::best_plan(worker, choices, guess);
    };
    std::optional<Plan> plan;
    run(steps, [&](Worker& worker, const Choices& root) {
        plan = exact::plan_opening(worker, root, opening_of(words), finish);
    });
    return plan;
}

std::vector<Pair> Solver::best_pairs(const std::vector<WordId>& words, const Steps& steps,
                                     size_t firsts, size_t top, Cost cutoff) {
    require(top > 0, "at least one pair must be wanted");
    std::vector<Pair> pairs;
    run(steps, [&](Worker& worker, const Choices& root) {
        pairs = exact::best_pairs(worker, root, opening_of(words), firsts, top, cutoff);
    });
    return pairs;
}

void Solver::lend(const Steps& steps, const std::function<void(const Subsets&)>& task) {
    require(game_.mode == Mode::easy, "subsets need easy mode");
    run(steps, [&](Worker& worker, const Choices& root) {
        task([&](const std::vector<WordId>& subset, Cost cutoff) {
            std::vector<Row> rows;
            for (const WordId word : subset) rows.push_back(column_of(word));
            std::sort(rows.begin(), rows.end());
            return solve(worker, root.position().subset(rows.data(), rows.size()), cutoff);
        });
    });
}

uint64_t Solver::nodes() const {
    uint64_t sum = 0;
    for (const Worker& worker : game_.workers) sum += worker.nodes;
    return sum;
}

}  // namespace lexact::exact
