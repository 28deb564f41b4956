#include "variants/adviser.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace lexact::variants {
namespace {

using Columns = std::vector<Column>;

// Sorted, so that the order of the boards cannot change the advice.
std::vector<Columns> columns_of(const Game& game, const std::vector<Ids>& boards) {
    std::vector<Columns> sorted;
    for (const Ids& ids : boards) {
        Columns& columns = sorted.emplace_back();
        for (WordId id : ids) columns.push_back(game.column(id));
        std::sort(columns.begin(), columns.end());
    }
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

void check_boards(const Game& game, std::vector<Columns> boards) {
    if (boards.empty() || boards.size() > max_boards || boards[0].empty())
        throw std::invalid_argument("there must be 1 to 32 boards, and none empty");
    for (const Columns& board : boards)
        if (!game.repeats() && std::count(boards.begin(), boards.end(), board) >
                                   std::distance(board.begin(), board.end()))
            throw std::invalid_argument("there must be a different answer for each board");
    boards.erase(std::unique(boards.begin(), boards.end()), boards.end());
    std::vector<bool> taken(game.table().rows());
    for (const Columns& board : boards)
        for (Column word : board) {
            if (word >= taken.size() || taken[word])
                throw std::invalid_argument("boards must be equal or disjoint sets of candidates");
            taken[word] = true;
        }
}

// Whether an exact search has a fair chance to end within its budget.
bool worth_searching(const Game& game, const Boards& boards) {
    double deals = 1;
    for (const Board& board : boards) deals *= board.size;
    return deals * (first_known(game, boards) ? 1 : static_cast<double>(game.table().columns())) <=
           tuning::provable;
}

bool cheaper(const Valued& a, const Valued& b) { return a.cost < b.cost - tie; }

}  // namespace

Adviser::Adviser(Game& game, const std::vector<Ids>& boards, int left, double penalty,
                 size_t effort)
    : game_(game),
      left_(left),
      penalty_(penalty),
      effort_(effort),
      words_(columns_of(game, boards)),
      rater_(game),
      search_(game, rater_, penalty) {
    check_boards(game, words_);
    for (const Columns& words : words_) boards_.push_back(game.board(words.data(), words.size()));
    hits_ = expected_hits(game, boards_);
    provable_ = worth_searching(game, boards_);
    game.within(UINT64_MAX, [&] { ranking_ = rater_.rank(boards_); });
}

std::vector<Valued> Adviser::rank(const Ids& among, size_t top) {
    if (first_known(game_, boards_)) return known_words(top);
    const std::vector<Rating> guesses = helpful(among);
    std::vector<Valued> best;
    if (try_to_prove([&] { keep_best(guesses, 1, best); })) {
        if (top > 1) try_to_prove([&] { keep_best(guesses, top, best); });
        return best;
    }
    provable_ = false;  // so that later values are estimates too, and compare fairly with these
    game_.within(UINT64_MAX, [&] { best = race(guesses); });
    return best;
}

Valued Adviser::value(WordId id) {
    const Column guess = game_.column(id);
    Valued found{};
    const auto search = [&] {
        found = valued(guess, *search_.value(boards_, left_, rater_.rate(boards_, guess), HUGE_VAL),
                       true);
    };
    if (!try_to_prove(search)) game_.within(UINT64_MAX, [&] { found = estimate(guess, 1); });
    return found;
}

bool Adviser::none_below(const Ids& guesses, double cost) {
    bool found = false;
    const auto search = [&] {
        for (const Rating& guess : helpful(guesses))
            found = found || search_.value(boards_, left_, guess, cost - hits_ - tie);
    };
    return try_to_prove(search) && !found;
}

// In the rater's order.
std::vector<Rating> Adviser::helpful(const Ids& among) const {
    std::vector<bool> wanted(ranking_.size());
    for (WordId id : among) wanted[game_.column(id)] = true;
    std::vector<Rating> guesses;
    for (const Rating& rating : ranking_)
        if (wanted[rating.guess] && helps(game_, boards_, rating.guess)) guesses.push_back(rating);
    return guesses;
}

Valued Adviser::valued(Column guess, Value value, bool exact) const {
    return {game_.id(guess), hits_ + value.cost, value.risk, exact};
}

// All of them are played before any other guess, so their order makes no difference.
std::vector<Valued> Adviser::known_words(size_t top) {
    Valued each = value(game_.id(first_known(game_, boards_)->words[0]));
    std::vector<Valued> words;
    for (const Board& board : boards_) {
        if (copies_before(boards_, board) || !is_known(game_, boards_, board)) continue;
        for (Column word : board) {
            each.guess = game_.id(word);
            if (words.size() < top) words.push_back(each);
        }
    }
    return words;
}

bool Adviser::try_to_prove(const std::function<void()>& task) {
    return provable_ && game_.within(tuning::proof_work, task);
}

// Adds to `best`, which stays in order, and so is of use even if the search is stopped.
void Adviser::keep_best(const std::vector<Rating>& guesses, size_t top, std::vector<Valued>& best) {
    for (const Rating& guess : guesses) {
        const auto same = [&](const Valued& kept) { return kept.guess == game_.id(guess.guess); };
        if (std::any_of(best.begin(), best.end(), same)) continue;
        const double cutoff = best.size() < top ? HUGE_VAL : best.back().cost - hits_ - tie;
        if (const auto value = search_.value(boards_, left_, guess, cutoff)) {
            const Valued found = valued(guess.guess, *value, true);
            best.insert(std::upper_bound(best.begin(), best.end(), found, cheaper), found);
            best.resize(std::min(top, best.size()));
        }
    }
}

// Successive halving: each round drops the worse half, and doubles the games of the rest.
std::vector<Valued> Adviser::race(const std::vector<Rating>& guesses) {
    std::vector<Valued> field;
    prepare_playouts();
    const size_t first_fraction = size_t{1} << (rounds_ - 1);
    for (size_t index = 0; index < std::min(guesses.size(), first_fraction * tuning::finalists);
         ++index)
        field.push_back(valued(guesses[index].guess, {}, false));
    for (size_t fraction = first_fraction; fraction > 0; fraction /= 2) {
        field.resize(std::min(field.size(), fraction * tuning::finalists));
        for (Valued& runner : field) runner = estimate(game_.column(runner.guess), fraction);
        std::stable_sort(field.begin(), field.end(),
                         [](const Valued& a, const Valued& b) { return a.cost < b.cost; });
    }
    return field;
}

// On a fraction of a finalist's games.
Valued Adviser::estimate(Column guess, size_t fraction) {
    prepare_playouts();
    return valued(guess, playouts_->mean(guess, games_ / fraction), false);
}

// A few games after the best rated guess show how many the budget pays for. A round of very few
// games judges worse than the rater does, so it is left out, and the later rounds get its work.
void Adviser::prepare_playouts() {
    if (playouts_) return;
    playouts_.emplace(game_, rater_, boards_, ranking_, effort_ * tuning::probes, left_, penalty_);
    const uint64_t before = game_.spent();
    playouts_->mean(ranking_[0].guess, tuning::pilot_games);
    const uint64_t each = (game_.spent() - before) / tuning::pilot_games + 1;
    const uint64_t paid_for = tuning::finalist_work * effort_ * effort_ / each;
    games_ = static_cast<size_t>(
        std::clamp<uint64_t>(paid_for, tuning::pilot_games, effort_ * tuning::most_games));
    while (rounds_ > 1 && games_ >> (rounds_ - 1) < tuning::fewest_games) --rounds_;
    // Each round keeps the games of the one before, so a race's work grows as its rounds plus one.
    games_ = games_ * (tuning::rounds + 1) / (rounds_ + 1);
}

}  // namespace lexact::variants
