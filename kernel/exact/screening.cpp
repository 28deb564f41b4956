#include "exact/screening.hpp"

#include <numeric>

#include "exact/light_words.hpp"
#include "exact/search.hpp"

namespace lexact::exact {
namespace {

// Where the groups that hold a candidate are scanned.
struct Home {
    const Choices* choices;
    Row row;
};

struct Parts {
    std::vector<Feature> shared;
    std::vector<std::vector<Row>> rows;  // in the root's subtable
    std::vector<Home> homes;             // for each of those rows
};

struct Screening {
    const Choices& root;
    const HeavyPart& screened;
    const std::vector<Column>& guesses;
    Cost cutoff;
    std::vector<Cost>& bounds;
    std::vector<size_t> holders;  // how many candidates have each feature

    const Subtable& subtable() const { return *root.position().subtable; }

    void screen_one(Worker& worker, const Parts& parts, size_t index) const;
    void screen_team(Worker& worker, const Parts& parts, std::vector<size_t> members) const;
    void screen_with(Worker& worker, const Parts& wider, Feature feature,
                     std::vector<size_t> members) const;
    std::vector<size_t> count_features(const Words& words,
                                       const std::vector<Column>& columns) const;
};

std::vector<size_t> Screening::count_features(const Words& words,
                                              const std::vector<Column>& columns) const {
    std::vector<size_t> counts(words.feature_count());
    for (const Column column : columns)
        for (size_t f = 0; f < words.features_each(); ++f)
            ++counts[words.features(subtable().word(column))[f]];
    return counts;
}

void Screening::screen_one(Worker& worker, const Parts& parts, size_t index) const {
    Split split(worker, root, screened.position, guesses[index]);
    Scratch::Lease lease(worker.scratch);
    for (Group& group : split) {
        Position& position = group.position;
        Row* rows = lease.take<Row>(position.size);
        for (size_t i = 0; i < position.size; ++i) rows[i] = parts.homes[position.rows[i]].row;
        position.parent = parts.homes[position.rows[0]].choices;
        position.subtable = position.parent->position().subtable;
        position.rows = rows;
        const Cost before = group.bound.value;
        group.bound.value = std::max(before, free_bound(position).value);
        split.raised(group, before);
    }
    const bool with_shares =
        !parts.shared.empty() && screened.position.size <= tuning::most_candidates_for_team_shares;
    bounds[index] = add(screen(worker, split, cutoff - screened.rest, with_shares), screened.rest);
}

// Splits every part by one more feature, which all the members have.
void Screening::screen_with(Worker& worker, const Parts& wider, Feature feature,
                            std::vector<size_t> members) const {
    const Mode mode = worker.game.mode;
    Parts parts{wider.shared, {}, wider.homes};
    parts.shared.push_back(feature);
    std::vector<std::unique_ptr<Subtable>> subtables;
    std::vector<std::unique_ptr<Choices>> opened;
    for (const std::vector<Row>& whole : wider.rows) {
        for (const bool present : {false, true}) {
            std::vector<Row> part, at_home;
            for (const Row row : whole) {
                if (worker.game.has_feature(subtable().word(row), feature) != present) continue;
                part.push_back(row);
                at_home.push_back(wider.homes[row].row);
            }
            if (part.size() < tuning::smallest_part_for_teams) continue;
            const Position position =
                wider.homes[part[0]].choices->position().subset(at_home.data(), at_home.size());
            const Subtable& home = *position.subtable;
            std::vector<uint64_t> legal(home.all_columns(), home.all_columns() + home.set_words());
            if (mode == Mode::strict || (mode == Mode::hard && present))
                home.keep_columns(legal.data(), feature, present);
            if (auto narrow = Subtable::narrowed(worker, position, legal.data())) {
                narrow->keep_ceilings();
                opened.push_back(std::make_unique<Choices>(worker, root, *narrow));
                subtables.push_back(std::move(narrow));
                for (size_t i = 0; i < part.size(); ++i)
                    parts.homes[part[i]] = {opened.back().get(), static_cast<Row>(i)};
            }
            parts.rows.push_back(std::move(part));
        }
    }
    screen_team(worker, parts, std::move(members));
}

// Takes out smaller teams, first by the feature that most members share and that splits the
// candidates most evenly. Whoever is left uses the parts as they are.
void Screening::screen_team(Worker& worker, const Parts& parts, std::vector<size_t> members) const {
    const Words& words = worker.game.words;
    std::vector<std::pair<Feature, std::vector<size_t>>> teams;
    while (!parts.rows.empty() && parts.shared.size() < tuning::most_shared_features) {
        std::vector<Column> columns;
        for (const size_t index : members) columns.push_back(guesses[index]);
        std::vector<size_t> scores = count_features(words, columns);
        for (size_t feature = 0; feature < scores.size(); ++feature) {
            const size_t fewer =
                std::min(holders[feature], screened.position.size - holders[feature]);
            const bool useful = scores[feature] >= tuning::fewest_team_members &&
                                8 * fewer > screened.position.size;
            scores[feature] = useful ? scores[feature] * fewer : 0;
        }
        for (const Feature feature : parts.shared) scores[feature] = 0;
        const auto best = std::max_element(scores.begin(), scores.end());
        if (*best == 0) break;
        const auto feature = static_cast<Feature>(best - scores.begin());
        const auto team = std::stable_partition(members.begin(), members.end(), [&](size_t i) {
            return !worker.game.has_feature(subtable().word(guesses[i]), feature);
        });
        teams.emplace_back(feature, std::vector<size_t>(team, members.end()));
        members.erase(team, members.end());
    }
    worker.game.for_each(worker, teams.size() + members.size(), [&](Worker& own, size_t item) {
        if (item < teams.size())
            screen_with(own, parts, teams[item].first, std::move(teams[item].second));
        else
            screen_one(own, parts, members[item - teams.size()]);
        return true;
    });
}

}  // namespace

void screen_together(Worker& worker, const Choices& root, const std::vector<Column>& guesses,
                     Cost cutoff, std::vector<Cost>& bounds) {
    const HeavyPart all{root.position(), 0};
    const HeavyPart screened =
        cutoff < infinite ? heavy_part(all.position, tuning::light_share).value_or(all) : all;
    const Position& position = screened.position;
    const std::vector<Row> rows(position.rows, position.rows + position.size);
    Screening screening{root, screened, guesses, cutoff, bounds, {}};
    screening.holders = screening.count_features(worker.game.words, rows);
    Parts parts;
    if (rows.size() >= tuning::fewest_candidates_for_teams) parts.rows.push_back(rows);
    for (const Row row : rows) parts.homes.push_back({&root, row});
    std::vector<size_t> members(guesses.size());
    std::iota(members.begin(), members.end(), 0);
    screening.screen_team(worker, parts, std::move(members));
}

}  // namespace lexact::exact
