#include "exact/constraints.hpp"

namespace lexact::exact {

Constraints Constraints::after(const Game& game, const std::vector<WordId>& played,
                               WordId candidate) {
    Constraints constraints;
    if (game.mode == Mode::easy) return constraints;
    for (const WordId guess : played)
        constraints.added_by(
            game, guess, [&](Feature feature) { return game.has_feature(candidate, feature); },
            [&](Feature feature, bool required) { constraints.add(game, feature, required); });
    return constraints;
}

std::vector<WordId> Constraints::legal_words(const Game& game) const {
    const size_t wanted = required_.count(), each = settled_.any() ? game.words.features_each() : 0;
    std::vector<WordId> legal;
    legal.reserve(game.words.size());
    for (size_t word = 0; word < game.words.size(); ++word) {
        const Feature* features = game.words.features(word);
        size_t met = 0, touched = 0;
        for (size_t f = 0; f < each; ++f) {
            met += required_[features[f]];
            touched += settled_[features[f]];
        }
        if (met == wanted && touched == met) legal.push_back(static_cast<WordId>(word));
    }
    return legal;
}

}  // namespace lexact::exact
