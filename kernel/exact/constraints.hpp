// What earlier clues ask of a guess.
//
// Hard mode requires every feature that a guess shared with the answer. Strict mode also bans those
// that it did not share. Candidates are always legal.
#pragma once

#include <bitset>

#include "exact/game.hpp"

namespace lexact::exact {

class Constraints {
public:
    // After the guesses `played`, in a game whose answer may be `candidate`.
    static Constraints after(const Game& game, const std::vector<WordId>& played, WordId candidate);

    // Calls visit(feature, required) for each constraint that `guess` adds, where shares(feature)
    // says whether the answer has that feature.
    template <class Shares, class Visit>
    void added_by(const Game& game, WordId guess, Shares shares, Visit visit) const {
        const Feature* features = game.words.features(guess);
        for (size_t f = 0; f < game.words.features_each(); ++f) {
            const bool shared = shares(features[f]);
            if (!settled_[features[f]] && (shared || game.mode == Mode::strict))
                visit(features[f], shared);
        }
    }

    void add(const Game& game, Feature feature, bool required) {
        settled_[feature] = true;
        required_[feature] = required;
        key_ += game.constraint_key(feature, required);
    }

    bool is_required(Feature feature) const { return required_[feature]; }
    const Key& key() const { return key_; }
    std::vector<WordId> legal_words(const Game& game) const;

private:
    std::bitset<2 * max_length * max_alphabet> settled_, required_;
    Key key_;
};

}  // namespace lexact::exact
