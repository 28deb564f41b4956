#include "heuristics/player.hpp"

#include <algorithm>
#include <numeric>

#include "heuristics/knowledge.hpp"
#include "heuristics/measures.hpp"

namespace lexact::heuristics {
namespace {

std::optional<Measure> measure_of(Strategy strategy) {
    switch (strategy) {
        case Strategy::entropy:
            return Measure::entropy;
        case Strategy::groups:
            return Measure::groups;
        case Strategy::expected:
            return Measure::expected;
        case Strategy::minimax:
            return Measure::minimax;
        default:
            return std::nullopt;
    }
}

size_t earlier_copies(const uint8_t* word, size_t position) {
    return static_cast<size_t>(std::count(word, word + position, word[position]));
}

// The first of the words with the highest score.
template <class Score>
WordId highest(const Ids& words, Score score) {
    WordId leader = words[0];
    int64_t most = -1;
    for (WordId word : words) {
        const int64_t value = score(word);
        if (value > most) {
            most = value;
            leader = word;
        }
    }
    return leader;
}

}  // namespace

Player::Player(const Game& game, Strategy strategy, Mode mode, size_t tiles, Ids fixed)
    : game_(game),
      strategy_(strategy),
      mode_(mode),
      tiles_(strategy == Strategy::tiles ? tiles : 0),
      fixed_(std::move(fixed)),
      all_words_(game.words.size()),
      letter_counts_(max_alphabet),
      fixed_scores_(game.words.size()) {
    for (WordId word : fixed_) game.check(word);
    std::iota(all_words_.begin(), all_words_.end(), WordId{0});
    const size_t length = game.words.length();
    std::vector<int64_t> at(max_length * max_alphabet);
    for (WordId answer : game.answers)
        for (size_t p = 0; p < length; ++p) {
            ++letter_counts_[game.words[answer][p]];
            ++at[p * max_alphabet + game.words[answer][p]];
        }
    for (WordId answer : game.answers) {
        const uint8_t* word = game.words[answer];
        for (size_t p = 0; p < length; ++p) {
            if (strategy == Strategy::positional)
                fixed_scores_[answer] += at[p * max_alphabet + word[p]];
            else if (strategy == Strategy::frequency || earlier_copies(word, p) == 0)
                fixed_scores_[answer] += letter_counts_[word[p]];
        }
    }
}

// The games of one opener.
class Player::Playthrough {
public:
    Playthrough(const Player& player, Worker worker)
        : player_(player),
          game_(player.game_),
          worker_(worker),
          splitter_(game_),
          lengths_(game_.words.size()) {
        if (const auto measure = measure_of(player.strategy_))
            meter_.emplace(game_, *measure, worker);
    }

    Played play(std::optional<WordId> opener) {
        const Knowledge nothing(game_.words.length());
        const Ids& legal = player_.all_words_;
        Played played{opener ? *opener : choose(game_.answers, legal, nothing), {}};
        follow(played.opener, 1, game_.answers, legal, nothing);
        for (WordId answer : game_.answers) played.lengths.push_back(lengths_[answer]);
        return played;
    }

private:
    // Every chosen guess splits its candidates, so each game ends.
    void follow(WordId guess, size_t turn, const Ids& candidates, const Ids& legal,
                const Knowledge& before) {
        for (const Group& group : splitter_.split(guess, candidates)) {
            const Ids& rest = group.candidates;
            if (turn <= player_.fixed_.size() && rest[0] != guess) {
                Knowledge now = before;
                now.add(game_.words[guess], group.feedback);
                follow(player_.fixed_[turn - 1], turn + 1, rest, legal, now);
            } else if (rest.size() == 1) {
                lengths_[rest[0]] = static_cast<uint16_t>(turn + (rest[0] != guess));
            } else if (!meter_ && before.known() >= player_.tiles_) {
                follow(best_candidate(rest), turn + 1, rest, legal, before);
            } else {
                Knowledge now = before;
                now.add(game_.words[guess], group.feedback);
                Ids narrowed;
                if (player_.mode_ != Mode::easy) narrowed = narrow(legal, guess, group, now);
                const Ids& allowed = player_.mode_ == Mode::easy ? legal : narrowed;
                follow(choose(rest, allowed, now), turn + 1, rest, allowed, now);
            }
            if (turn == 1) worker_.report(rest.size());
        }
    }

    Ids narrow(const Ids& legal, WordId guess, const Group& group, const Knowledge& known) const {
        worker_.report();
        Ids kept;
        for (WordId word : legal)
            if (known.keeps_hints(game_.words[word]) &&
                (player_.mode_ == Mode::hard || game_.feedback(guess, word) == group.feedback))
                kept.push_back(word);
        return kept;
    }

    WordId choose(const Ids& candidates, const Ids& legal, const Knowledge& known) {
        if (meter_) return meter_->best(candidates, legal);
        if (known.known() < player_.tiles_)
            if (const auto guess = probe(candidates, legal, known)) return *guess;
        return best_candidate(candidates);
    }

    // The guess with the most news among those that split the candidates, if any has news.
    std::optional<WordId> probe(const Ids& candidates, const Ids& legal,
                                const Knowledge& known) const {
        std::optional<WordId> leader;
        int64_t most = 0;
        for (WordId guess : legal) {
            const int64_t news = known.news(game_.words[guess], player_.letter_counts_.data());
            if (news > most && splits(guess, candidates)) {
                most = news;
                leader = guess;
            }
        }
        return leader;
    }

    bool splits(WordId guess, const Ids& candidates) const {
        worker_.report();
        const uint32_t first = game_.feedback(guess, candidates[0]);
        return std::any_of(candidates.begin(), candidates.end(),
                           [&](WordId answer) { return game_.feedback(guess, answer) != first; });
    }

    // A candidate is legal in every mode.
    WordId best_candidate(const Ids& candidates) {
        if (player_.strategy_ == Strategy::yellow || player_.strategy_ == Strategy::green)
            return most_coloured(candidates);
        return highest(candidates, [&](WordId word) { return player_.fixed_scores_[word]; });
    }

    // A tile is green if the answer has its letter in its position, and a guess gets a coloured
    // tile for each copy of a letter that the answer has too. So sums by slot and letter do.
    WordId most_coloured(const Ids& candidates) {
        const size_t length = game_.words.length();
        const auto slot = [&](WordId id, size_t p) -> int64_t& {
            const uint8_t* word = game_.words[id];
            const size_t place = player_.strategy_ == Strategy::green ? p : earlier_copies(word, p);
            return slot_weights_[place * max_alphabet + word[p]];
        };
        for (WordId word : candidates)
            for (size_t p = 0; p < length; ++p) slot(word, p) += game_.weights[word];
        const WordId leader = highest(candidates, [&](WordId word) {
            int64_t sum = 0;
            for (size_t p = 0; p < length; ++p) sum += slot(word, p);
            return sum;
        });
        for (WordId word : candidates)
            for (size_t p = 0; p < length; ++p) slot(word, p) = 0;
        return leader;
    }

    const Player& player_;
    const Game& game_;
    const Worker worker_;
    Splitter splitter_;
    std::optional<Meter> meter_;
    std::vector<uint16_t> lengths_;  // by word id
    int64_t slot_weights_[max_length * max_alphabet] = {};
};

Played Player::play(std::optional<WordId> opener, Worker worker) const {
    if (opener) game_.check(*opener);
    return Playthrough(*this, worker).play(opener);
}

}  // namespace lexact::heuristics
