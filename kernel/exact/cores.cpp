#include "exact/cores.hpp"

#include <algorithm>

#include "exact/tuning.hpp"

namespace lexact::exact {

void KnownCores::add(size_t turns, std::vector<WordId> words, std::vector<Feature> required) {
    if (words.size() > tuning::largest_core) return;
    if (count_ == tuning::most_cores) *this = {};
    files_.resize(std::max(files_.size(), turns + 1));
    auto& files = files_[turns];
    files.resize(std::max(files.size(), *std::max_element(words.begin(), words.end()) + size_t{1}));

    // It goes under the word that has the fewest. If all are full, they take turns to lose one.
    Signature signature;
    for (const WordId word : words) signature.add(word);
    const auto emptier = [&](WordId a, WordId b) { return files[a].size() < files[b].size(); };
    std::vector<Entry>* file = &files[*std::min_element(words.begin(), words.end(), emptier)];
    if (file->size() < tuning::cores_per_word) {
        ++count_;
    } else {
        file = &files[words[evicted_++ % words.size()]];
        file->pop_back();
    }
    file->insert(file->begin(), {signature, std::move(words), std::move(required)});
}

}  // namespace lexact::exact
