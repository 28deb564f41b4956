#include "variants/search.hpp"

#include <algorithm>

namespace lexact::variants {
namespace {

constexpr Rating perfect_probe{0, 1, 0, 1};

// Every guess that helps removes a word, so no game takes more guesses than this.
int word_count(const Boards& boards) {
    uint32_t count = 0;
    for (const Board& board : boards) count += board.size;
    return static_cast<int>(count);
}

// Each choice of one group from every board's split. `boards` holds the groups that are unsolved.
struct Outcomes {
    const Game& game;
    const Boards& before;
    const std::vector<Split>& splits;
    const Column guess;
    Boards& boards;

    // Calls visit(chance) for each, until it returns false. Says whether it came to the end.
    // `hits` counts the boards before `index` that the guess solves.
    template <class Visit>
    bool each(Visit& visit, size_t index = 0, size_t hits = 0, double chance = 1) const {
        if (index == before.size()) return visit(chance);
        const Board& board = before[index];
        const size_t copies = copies_before(before, board);
        const double whole = weight_left(game, board, copies);
        for (const Board& group : splits[index].groups) {
            const bool solved = group.words[0] == guess;
            const size_t taken = !copies ? 0 : solved ? hits : multiplicity(boards, group);
            const double next = chance * weight_left(game, group, taken) / whole;
            if (next == 0) continue;
            if (!solved) boards.push_back(group);
            if (!each(visit, index + 1, hits + solved, next)) return false;
            if (!solved) boards.pop_back();
        }
        return true;
    }
};

}  // namespace

Search::Frame& Search::frame(size_t depth) {
    if (depth == frames_.size()) frames_.emplace_back();
    return frames_[depth];
}

// The next guess misses at least this often, and with no guess to spare a miss loses.
double Search::floor(const Boards& boards, int left) const {
    const double miss = least_miss_chance(game_, boards);
    const int spare =
        left > static_cast<int>(boards.size()) ? 1 : left - fewest_hits(game_, boards);
    return miss + penalty_ * (spare < 0 ? 1 : spare == 0 ? miss : 0);
}

// The same for this guess and the next together.
double Search::floor(const Rating& guess, int spare) const {
    const double risk = spare < 0                       ? 1
                        : spare == 0                    ? guess.miss
                        : spare == 1 && guess.miss == 1 ? guess.all_open
                                                        : 0;
    return guess.miss + guess.all_open + penalty_ * risk;
}

std::optional<Value> Search::value(const Boards& boards, int left, const Rating& guess,
                                   double cutoff) {
    if (floor(guess, left - fewest_hits(game_, boards)) >= cutoff) return {};
    return attempt(boards, left, guess.guess, cutoff, real, 0);
}

std::optional<Value> Search::best(const Boards& boards, int left, double cutoff, Kind kind,
                                  size_t depth) {
    const int words = word_count(boards), count = static_cast<int>(boards.size());
    if (left < count && left < fewest_hits(game_, boards)) {
        const auto rest = best(boards, words, cutoff - penalty_, kind, depth);
        return rest ? std::optional(Value{rest->cost + penalty_, 1}) : rest;
    }
    if (words == count) return cutoff > 0 ? std::optional(Value{}) : std::nullopt;
    if (const Board* known = first_known(game_, boards))
        return after(boards, left, known->words[0], cutoff, kind, depth);

    game_.spend(40);
    left = std::min(left, words);
    Known& known = caches_[kind][key_of(boards) + scramble(~static_cast<uint64_t>(left))];
    if (!known.exact && known.floor < cutoff) {
        known.exact = choose(boards, left, cutoff, kind, depth);
        known.floor = cutoff;
    }
    return known.exact && known.exact->cost < cutoff ? known.exact : std::nullopt;
}

// Candidates come first. Any other guess costs a whole miss, so most positions never look at one.
std::optional<Value> Search::choose(const Boards& boards, int left, double cutoff, Kind kind,
                                    size_t depth) {
    Frame& here = frame(depth);
    const int spare = left - fewest_hits(game_, boards);
    std::optional<Value> found;
    const auto hopeless = [&](const Rating& guess) { return floor(guess, spare) >= cutoff; };
    const auto try_guess = [&](const Rating& guess) {
        if (hopeless(guess) || !helps(game_, boards, guess.guess)) return;
        if (const auto value = attempt(boards, left, guess.guess, cutoff, kind, depth)) {
            found = value;
            cutoff = value->cost - tie;
        }
    };
    const auto try_guesses = [&] {
        const auto end = std::remove_if(here.guesses.begin(), here.guesses.end(), hopeless);
        game_.spend(100 + 40 * static_cast<uint64_t>(end - here.guesses.begin()));
        std::sort(here.guesses.begin(), end);
        std::for_each(here.guesses.begin(), end, try_guess);
    };

    if (kind == hopeful && !hopeless(perfect_probe)) {
        cutoff = floor(perfect_probe, spare);
        found = Value{cutoff, 0};
    }
    list_candidates(boards, here.candidates);
    here.guesses.clear();
    for (Column word : here.candidates) here.guesses.push_back(rater_.rate(boards, word));
    try_guesses();
    if (hopeless(perfect_probe)) return found;

    // Often the best rated probe meets its floor, and then no other needs a look.
    const Rating first = rater_.best_probe(boards, game_.table());
    here.guesses.clear();
    for (size_t column = 0; column < game_.table().columns(); ++column)
        if (!hopeless(rater_.probe(column))) here.guesses.push_back(rater_.probe(column));
    try_guess(first);
    try_guesses();
    return found;
}

std::optional<Value> Search::attempt(const Boards& boards, int left, Column guess, double cutoff,
                                     Kind kind, size_t depth) {
    if (kind == real && !after(boards, left, guess, cutoff, hopeful, depth)) return {};
    return after(boards, left, guess, cutoff, kind, depth);
}

// Starts from the floors of all outcomes, and raises each in turn to its exact cost.
std::optional<Value> Search::after(const Boards& boards, int left, Column guess, double cutoff,
                                   Kind kind, size_t depth) {
    Frame& here = frame(depth);
    double outcomes = 1;
    for (size_t index = 0; index < boards.size(); ++index) {
        game_.split(boards[index], guess, here.splits[index]);
        outcomes *= static_cast<double>(here.splits[index].groups.size());
    }
    game_.spend(static_cast<uint64_t>(std::min(outcomes, 1e9)) * 8 * boards.size());
    const auto for_all = [&](auto visit) {
        here.outcome.clear();
        return Outcomes{game_, boards, here.splits, guess, here.outcome}.each(visit);
    };

    Value total{miss_chance(game_, boards, guess), 0};
    const auto add_floor = [&](double chance) {
        total.cost += chance * floor(here.outcome, left - 1);
        return total.cost < cutoff;
    };
    const auto add_rest = [&](double chance) {
        const double least = floor(here.outcome, left - 1);
        const auto value =
            best(here.outcome, left - 1, least + (cutoff - total.cost) / chance, kind, depth + 1);
        if (!value) return false;
        total.cost += chance * (value->cost - least);
        total.risk += chance * value->risk;
        return true;
    };
    if (for_all(add_floor) && for_all(add_rest)) return total;
    return {};
}

}  // namespace lexact::variants
