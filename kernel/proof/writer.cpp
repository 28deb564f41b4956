#include "proof/writer.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace lexact::proof {
namespace {

constexpr Cost unknown = INT64_MAX / 2;
constexpr size_t steps_per_report = 64;

// A lemma's *rivals* are the guesses that plain bounds do not bring up to its bound. Each needs
// lemmas of its own, and each unit that the bound rises makes all of them dearer. So the groups of
// a guess are raised in rounds, as far as each can go with no rivals, then with a few, and so on.
constexpr size_t rivals_growth = 4;

struct Entry {
    size_t lemma;
    Cost ceiling = unknown;   // no more can be proved
    size_t rivals_tried = 0;  // it has been raised as far as it goes with fewer rivals than this
};

class Writer {
public:
    Writer(Splitter& splitter, const Oracle& oracle, const Progress& progress)
        : splitter_(splitter), oracle_(oracle), progress_(progress) {}

    Proof prove(WordId opener, bool any_opener, Cost goal) {
        const Set all = splitter_.all();
        lemmas_.push_back({});
        goal = raise_guess(all, 0, opener, goal, 0);
        if (any_opener) {
            const std::vector<Option> rivals = splitter_.cheapest(all, goal, SIZE_MAX);
            for (const Option& rival : rivals) {
                ++openers_;
                goal = raise_guess(all, 0, rival.second, goal, SIZE_MAX);
            }
            lemmas_[0].bound = goal;
        }
        return {goal, std::move(lemmas_)};
    }

private:
    Cost lemma_bound(const Set& set) const {
        const auto found = set.size() > 2 ? entries_.find(set) : entries_.end();
        return found == entries_.end() ? 0 : lemmas_[found->second.lemma].bound;
    }

    Cost bound_of(const Set& set) const {
        const Cost whole = std::max(lemma_bound(set), splitter_.plain_bound(set));
        const Set heavy = splitter_.heavy_part(set);
        if (heavy.size() == set.size()) return whole;
        return std::max(whole,
                        lemma_bound(heavy) + splitter_.plain_bound(set.substr(heavy.size())));
    }

    // Raises the bounds of a guess's groups until the guess costs `goal`. Returns the goal, or the
    // lower cost at which no group would rise further. Lemmas for heavy words alone are much the
    // cheaper, so they come first, up to `heavy_rivals`.
    Cost raise_guess(const Set& set, size_t lemma, WordId guess, Cost goal, size_t heavy_rivals) {
        if (++steps_ % steps_per_report == 0 || lemma == 0) progress_(openers_);
        const std::vector<Set> groups = splitter_.split(set, guess);
        if (lemma > 0 && groups[0].size() == set.size()) return goal;  // by this very lemma
        Cost cost = splitter_.weight(set);
        std::vector<Cost> bounds;
        for (const Set& group : groups) cost += bounds.emplace_back(bound_of(group));

        // Returns whether any group may rise further.
        const auto round = [&](size_t rivals, bool heavy) {
            bool open = false;
            for (size_t at = 0; at < groups.size() && cost < goal; ++at) {
                // Without rivals the large groups gain most for their size. With them, the small.
                const size_t index = rivals == 1 ? at : groups.size() - 1 - at;
                const Set& group = groups[index];
                const Set part = heavy ? splitter_.heavy_part(group) : group;
                if (part.size() <= 2) continue;  // the plain bound is the cost
                const auto [found, is_new] = entries_.try_emplace(part, Entry{lemmas_.size()});
                const bool cut = part.size() < group.size() || lemmas_[lemma].heavy;
                if (is_new) lemmas_.push_back({lemma, guess, splitter_.word(part[0]), cut, 0});
                const Cost rest = splitter_.plain_bound(group.substr(part.size()));
                raise_set(part, found->second, bounds[index] + goal - cost - rest, rivals);
                open |= bound_of(part) < found->second.ceiling;
                cost -= std::exchange(bounds[index], bound_of(group));
                cost += bounds[index];
            }
            return open;
        };
        size_t rivals = 1;
        while (rivals <= heavy_rivals && round(rivals, true)) rivals *= rivals_growth;
        for (rivals = 1; round(rivals, false);) rivals *= rivals_growth;
        return std::min(cost, goal);
    }

    // Raises a set's bound towards `goal`, as far as it goes with fewer than so many rivals.
    void raise_set(const Set& set, Entry& entry, Cost goal, size_t rivals) {
        const Cost before = bound_of(set);
        if (rivals <= entry.rivals_tried || before >= std::min(goal, entry.ceiling)) return;
        if (rivals == 1) {
            goal = unknown;  // a higher bound is no dearer to check
        } else if (ask(set, entry, before + 1) == before) {
            return;
        }
        goal = std::min(goal, entry.ceiling);
        std::vector<Option> options = splitter_.cheapest(set, goal, rivals);
        if (options.size() == rivals) {
            entry.rivals_tried = rivals;
            goal = options.back().first;
        }
        if (goal > before && !options.empty() && options[0].first < goal)
            goal = ask(set, entry, goal);
        if (goal <= before) return;
        for (const auto& [cost, guess] : options) {
            if (cost >= goal) break;
            const Cost reached = raise_guess(set, entry.lemma, guess, goal, 1);
            if (reached < goal) entry.ceiling = goal = reached;  // the search was wrong
        }
        if (goal > before) lemmas_[entry.lemma].bound = goal;
    }

    Cost ask(const Set& set, Entry& entry, Cost cutoff) {
        std::vector<WordId> words;
        for (const char16_t member : set) words.push_back(splitter_.word(member));
        const Cost value = oracle_(words, cutoff);
        if (value < cutoff) entry.ceiling = value;
        return std::min(value, cutoff);
    }

    Splitter& splitter_;
    const Oracle& oracle_;
    const Progress& progress_;
    std::unordered_map<Set, Entry> entries_;
    std::vector<Lemma> lemmas_;
    size_t openers_ = 0, steps_ = 0;
};

}  // namespace

Proof prove(Splitter& splitter, WordId opener, bool any_opener, Cost goal, const Oracle& oracle,
            const Progress& progress) {
    return Writer(splitter, oracle, progress).prove(opener, any_opener, goal);
}

}  // namespace lexact::proof
