#include "exact/cores.hpp"

#include "exact/tuning.hpp"

namespace lexact::exact {

// A feature parts the words if only some have it. It need not be listed beside its letter.
KnownCore::KnownCore(const Words& all, std::vector<WordId> own, std::vector<Feature> needed)
    : words(std::move(own)), required(std::move(needed)) {
    uint16_t holders[2 * max_length * max_alphabet];
    std::fill_n(holders, all.feature_count(), uint16_t{0});
    Feature held[2 * max_length * max_alphabet + 1];
    Feature* end = held;
    for (const WordId word : words)
        std::for_each_n(all.features(word), all.features_each(), [&](Feature feature) {
            *end = feature;
            end += holders[feature]++ == 0;
        });
    parting.assign(held, std::remove_if(held, end, [&](Feature feature) {
                       const Feature letter = all.letter_of(feature);
                       return holders[feature] == words.size() ||
                              (letter != feature && holders[letter] < words.size());
                   }));
}

KnownCores::Signature::Signature(const WordId* words, size_t count,
                                 const std::vector<Feature>* required) {
    std::for_each_n(words, count, [&](WordId word) {
        const size_t bit = (word * 40503u & 0xffff) * 192 >> 16;
        bits[bit / 64] |= uint64_t{1} << bit % 64;
    });
    if (!required)
        bits[3] = ~uint64_t{0};
    else
        for (const Feature feature : *required) bits[3] |= uint64_t{1} << feature % 64;
}

void KnownCores::add(size_t turns, KnownCore core) {
    const std::vector<WordId>& words = core.words;
    if (words.size() > tuning::largest_core) return;
    if (words_kept_ > tuning::most_words_in_cores) *this = {};
    marks_.resize(max_words + 1);
    files_.resize(std::max(files_.size(), turns + 1));
    auto& files = files_[turns];
    files.resize(std::max(files.size(), *std::max_element(words.begin(), words.end()) + size_t{1}));

    // It goes under the word that has the fewest. If all are full, they take turns to lose one.
    File* file = &files[*std::min_element(words.begin(), words.end(), [&](WordId a, WordId b) {
        return files[a].cores.size() < files[b].cores.size();
    })];
    if (file->cores.size() == tuning::cores_per_word) {
        file = &files[words[evicted_++ % words.size()]];
        words_kept_ -= file->cores.back().words.size();
        file->signatures.pop_back();
        file->cores.pop_back();
    }
    words_kept_ += words.size();
    file->signatures.emplace(file->signatures.begin(), words.data(), words.size(), &core.required);
    file->cores.insert(file->cores.begin(), std::move(core));
}

}  // namespace lexact::exact
