#include "bee/table.hpp"

namespace lexact::bee {

Table::Table(std::string_view text, std::string_view alphabet, const Scoring& scoring,
             int max_letters, Pulse& pulse)
    : size_(scoring.size) {
    const Alphabet letters(alphabet);
    alphabet_ = letters.all();
    letters.each_word(text, [&](const Word& word) {
        pulse.beat(word.length, 0);
        const int distinct = count(word.letters);
        if (word.length < scoring.min_length || distinct > max_letters) return;
        Tally& sum = sets_[word.letters];
        sum.points += scoring.by_length && word.length > 4 ? word.length : 1;
        sum.words += 1;
        sum.initials |= word.initial;
        if (distinct == size_) {
            sum.points += scoring.pangram_bonus;
            sum.pangrams += 1;
        }
    });
}

Tally Table::tally(Letters letters, Letters center) const {
    Tally sum;
    sets_.each_subset(letters, [&](Letters set, const Tally& part) {
        if ((set & center) != center) return;
        sum.points += part.points;
        sum.words += part.words;
        sum.pangrams += part.pangrams;
        sum.initials |= part.initials;
    });
    return sum;
}

std::vector<Item> Table::items(Measure by) const {
    std::vector<Item> items;
    for (const auto& [set, sum] : sets_.entries())
        if (sum.value(by)) items.push_back({set, sum.value(by)});
    return items;
}

Ranking Table::rank_centered(const Query& query, Pulse& pulse) const {
    Podium podium(query);
    std::uint64_t scored = 0;
    std::vector<Item> parts(std::size_t{1} << size_);
    for (const auto& [letters, own] : sets_.entries()) {
        if (!own.pangrams || (query.required & ~letters)) continue;
        std::size_t used = 0;
        std::uint64_t total = 0;
        sets_.each_subset(letters, [&](Letters set, const Tally& part) {
            parts[used++] = {set, part.value(query.by)};
            total += part.value(query.by);
        });
        scored += static_cast<unsigned>(size_);
        pulse.beat(parts.size(), scored);
        // A center only takes words away, so no center can do better than the whole set.
        if (!query.lowest && !podium.admits({letters, letters, total})) continue;
        for (Letters rest = letters; rest; rest &= rest - 1) {
            const Letters center = only(lowest_bit(rest));
            std::uint64_t value = 0;
            for (std::size_t index = 0; index < used; ++index)
                value += parts[index].letters & center ? parts[index].value : 0;
            podium.offer({letters, center, value});
        }
    }
    return {std::move(podium).ranked(), scored};
}

std::vector<std::vector<std::string_view>> spell(
    std::string_view text, std::string_view alphabet, std::size_t min_length,
    const std::vector<std::pair<Letters, Letters>>& letters_and_centers, Pulse& pulse) {
    int widest = 0;
    for (const auto& hive : letters_and_centers) widest = std::max(widest, count(hive.first));

    struct Link {
        std::string_view word;
        std::size_t earlier;  // the previous word of the same set; zero ends the chain
    };
    std::vector<Link> links(1);
    SetMap<std::size_t> latest;
    Alphabet(alphabet).each_word(text, [&](const Word& word) {
        pulse.beat(word.length, 0);
        if (word.length < min_length || count(word.letters) > widest) return;
        links.push_back({word.text, std::exchange(latest[word.letters], links.size())});
    });

    std::vector<std::vector<std::string_view>> spelled;
    for (const auto& hive : letters_and_centers) {
        auto& words = spelled.emplace_back();
        latest.each_subset(hive.first, [&](Letters set, std::size_t link) {
            if ((set & hive.second) != hive.second) return;
            for (; link; link = links[link].earlier) words.push_back(links[link].word);
        });
        std::sort(words.begin(), words.end(), [](auto a, auto b) { return a.data() < b.data(); });
        pulse.beat((std::size_t{1} << widest) + 10 * words.size(), spelled.size());
    }
    return spelled;
}

}  // namespace lexact::bee
