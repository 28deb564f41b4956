#include "exact/winning.hpp"

#include "exact/scan.hpp"

namespace lexact::exact {
namespace {

using Found = std::optional<Core>;

std::vector<Feature> required_by(const Game& game, const Choices& choices, Row row) {
    std::vector<Feature> required;
    if (game.mode != Mode::hard) return required;
    const Feature* features = game.words.features(choices.position().subtable->word(row));
    std::copy_if(features, features + game.words.features_each(), std::back_inserter(required),
                 [&](Feature feature) { return choices.constraints().is_required(feature); });
    return required;
}

Core whole(const Game& game, const Choices& choices) {
    const Position& position = choices.position();
    return {{position.rows, position.rows + position.size},
            required_by(game, choices, position.rows[0])};
}

// While it lives, `by_word` holds one more than the row of each candidate.
struct MarkedWords {
    MarkedWords(Worker& worker, const Position& marked)
        : by_word(worker.by_word.data()), position(marked) {
        for (size_t i = 0; i < position.size; ++i) {
            signature.add(word(i));
            by_word[word(i)] = static_cast<uint16_t>(position.rows[i] + 1);
        }
    }
    ~MarkedWords() {
        for (size_t i = 0; i < position.size; ++i) by_word[word(i)] = 0;
    }

    WordId word(size_t i) const { return position.subtable->word(position.rows[i]); }
    bool hold(const KnownCores::Entry& entry) const {
        return entry.signature.within(signature) &&
               std::all_of(entry.words.begin(), entry.words.end(),
                           [&](WordId own) { return by_word[own]; });
    }

    uint16_t* by_word;
    const Position& position;
    KnownCores::Signature signature;
};

// Calls useful(core) for each known core of that many turns among the candidates, as long as
// `wanted` holds. A useful core moves up in its file.
template <class Useful>
void visit_known(Worker& worker, const Position& position, size_t turns, const bool& wanted,
                 Useful useful) {
    if (!worker.cores.has_any(turns)) return;
    const MarkedWords marked(worker, position);
    size_t looks = 0;
    Core core;
    for (size_t i = 0; i < position.size && wanted; ++i) {
        auto* file = worker.cores.filed_under(marked.word(i), turns);
        if (!file) continue;
        for (auto entry = file->begin(); entry != file->end() && wanted; ++entry, ++looks) {
            if (!marked.hold(*entry)) continue;
            core.rows.clear();
            for (const WordId word : entry->words)
                core.rows.push_back(static_cast<Row>(marked.by_word[word] - 1));
            std::sort(core.rows.begin(), core.rows.end());
            core.required = entry->required;
            if (useful(core)) std::iter_swap(entry, file->begin() + (entry - file->begin()) / 2);
        }
    }
    worker.spend(40 + 4 * position.size + 2 * looks);
}

Found known_core(Worker& worker, const Choices& choices) {
    Found found;
    bool wanted = true;
    visit_known(
        worker, choices.position(), choices.position().prices->turns(), wanted, [&](Core& core) {
            wanted = !std::all_of(core.required.begin(), core.required.end(), [&](Feature feature) {
                return choices.constraints().is_required(feature);
            });
            if (!wanted) found = std::move(core);
            return !wanted;
        });
    return found;
}

void learn(Worker& worker, const Position& position, const Core& core) {
    if (worker.game.mode == Mode::strict) return;
    std::vector<WordId> words;
    for (const Row row : core.rows) words.push_back(position.subtable->word(row));
    worker.cores.add(position.prices->turns(), std::move(words), core.required);
}

// Smaller families are hardly ever lost.
size_t smallest_risky_family(const Game& game, size_t turns) {
    return 1 + (game.mode == Mode::easy ? tuning::parted_from_family * (turns - 1) : turns);
}

// The core of a family that is lost on its own, of those that are not the whole position.
Found core_of_family(Worker& worker, const Position& position) {
    const size_t risky = smallest_risky_family(worker.game, position.prices->turns());
    if (position.size <= risky) return {};
    const Families& families = position.subtable->families();
    if (families.largest() < risky) return {};

    // 1. Count the members of each family, and list those that are large enough.
    const size_t length = worker.game.words.length();
    worker.spend(20 + length * position.size);
    Scratch::Lease lease(worker.scratch);
    uint16_t* members = lease.take<uint16_t>(families.count() + 1);
    std::fill_n(members, families.count() + 1, uint16_t{0});
    struct Family {
        uint32_t number, place;
    };
    Family* const first = lease.take<Family>(families.count());
    Family* last = first;
    for (size_t i = 0; i < position.size; ++i) {
        const uint32_t* numbers = families.of(position.rows[i]);
        for (uint32_t place = 0; place < length; ++place)
            if (numbers[place] != 0 && ++members[numbers[place]] == risky)
                *last++ = {numbers[place], place};
    }

    // 2. Try them, the largest first.
    std::sort(first, last, [&](Family a, Family b) {
        return std::pair(members[a.number], a.number) > std::pair(members[b.number], b.number);
    });
    Row* rows = lease.take<Row>(max_alphabet);
    for (const Family* family = first; family != last && members[family->number] < position.size;
         ++family) {
        std::copy_if(position.rows, position.rows + position.size, rows,
                     [&](Row row) { return families.of(row)[family->place] == family->number; });
        if (Found core = find_core(worker, position.subset(rows, members[family->number])))
            return core;
    }
    return {};
}

// The candidates, those most like the most typical one first.
std::vector<Row> alike_first(Worker& worker, const Position& position) {
    const Words& words = worker.game.words;
    std::vector<uint32_t> holders(words.feature_count());
    const auto sum = [&](Row row, auto each) {
        const Feature* features = words.features(position.subtable->word(row));
        uint32_t total = 0;
        for (size_t f = 0; f < words.features_each(); ++f) total += each(holders[features[f]]);
        return total;
    };
    std::vector<std::pair<uint32_t, Row>> scored(position.size);
    const auto score = [&] {
        for (size_t i = 0; i < position.size; ++i)
            scored[i] = {sum(position.rows[i], [](uint32_t count) { return count; }),
                         position.rows[i]};
    };
    for (size_t i = 0; i < position.size; ++i)
        sum(position.rows[i], [](uint32_t& count) { return ++count; });
    score();
    const Row typical = std::max_element(scored.begin(), scored.end())->second;
    sum(typical,
        [&](uint32_t& count) { return count += 2 * static_cast<uint32_t>(position.size); });
    score();
    std::sort(scored.rbegin(), scored.rend());
    std::vector<Row> rows;
    for (const auto& entry : scored) rows.push_back(entry.second);
    worker.spend(100 + 50 * position.size);
    return rows;
}

// Only a guess that tells all candidates apart wins in two turns. The scan may miss a repeat whose
// weight it rounds down.
bool wins_in_two(Worker& worker, const Choices& choices, const Position& position,
                 const uint64_t* legal) {
    if (position.size <= 2) return true;
    Cost ceiling = 1;
    Scan scan(worker, position);
    scan.all(legal, ceiling, [&](Column guess, Cost) {
        if (!scan.rounded() || Split(worker, choices, position, guess).total() < infinite)
            ceiling = 0;
    });
    return ceiling == 0;
}

// Takes alike words until they are lost, and then drops those that are not needed.
Found core_in_two(Worker& worker, const Choices& choices) {
    const Position& position = choices.position();
    if (wins_in_two(worker, choices, position, choices.legal())) return {};
    if (Found core = core_of_family(worker, position)) return core;
    Core core{{}, required_by(worker.game, choices, position.rows[0])};
    std::vector<Row>& rows = core.rows;
    const auto wins = [&](const uint64_t* legal) {
        return wins_in_two(worker, choices, position.subset(rows.data(), rows.size()), legal);
    };
    const auto insert = [&](Row row) {
        rows.insert(std::lower_bound(rows.begin(), rows.end(), row), row);
    };
    const std::vector<Row> order = alike_first(worker, position);
    do insert(order[rows.size()]);
    while (rows.size() < order.size() && wins(choices.legal()));
    for (size_t i = rows.size() - 1; i-- > 0;) {
        rows.erase(std::find(rows.begin(), rows.end(), order[i]));
        if (wins(choices.legal())) insert(order[i]);
    }
    // It rules out more guesses if it does not need the constraints of the last one.
    const Choices* parent = position.parent;
    if (worker.game.mode == Mode::hard && parent && !wins(parent->legal()))
        core.required = required_by(worker.game, *parent, rows[0]);
    learn(worker, position, core);
    return core;
}

// The guess with the lowest one-step bound on the average.
Column likeliest_guess(Worker& worker, const Choices& choices) {
    Position averaged = choices.position();
    averaged.prices = &worker.game.price_lists.average();
    Cost ceiling = infinite;
    Column best = averaged.rows[0];
    Scan(worker, averaged).all(choices.legal(), ceiling, [&](Column guess, Cost bound) {
        best = guess;
        ceiling = bound;
    });
    return best;
}

// Drops the guesses that leave the core in one group, under the constraints that it needs. A guess
// parts some words if it has a feature that only some of them have. False if none was dropped.
bool rule_out(Worker& worker, const Choices& choices, const Core& core, uint64_t* open) {
    const Subtable& subtable = *choices.position().subtable;
    const Words& words = worker.game.words;
    Scratch::Lease lease(worker.scratch);
    uint16_t* holders = lease.take<uint16_t>(words.feature_count());
    std::fill_n(holders, words.feature_count(), uint16_t{0});
    Feature* const first = lease.take<Feature>(words.feature_count());
    Feature* last = first;
    for (const Row row : core.rows)
        std::for_each_n(words.features(subtable.word(row)), words.features_each(),
                        [&](Feature feature) {
                            if (holders[feature]++ == 0) *last++ = feature;
                        });
    const size_t size = subtable.set_words();
    uint64_t* escapes = lease.take<uint64_t>(size);
    std::fill_n(escapes, size, 0);
    const auto let_escape = [&](Feature feature, uint64_t flip) {
        const uint64_t* having = subtable.having(feature);
        for (size_t word = 0; word < size; ++word) escapes[word] |= having[word] ^ flip;
    };
    for (const Feature* feature = first; feature != last; ++feature)
        if (holders[*feature] < core.rows.size()) let_escape(*feature, 0);
    for (const Feature feature : core.required)
        if (!choices.constraints().is_required(feature)) let_escape(feature, ~uint64_t{0});
    uint64_t dropped = 0;
    for (size_t word = 0; word < size; ++word) {
        dropped |= open[word] & ~escapes[word];
        open[word] &= escapes[word];
    }
    worker.spend(60 + 10 * core.rows.size() + size * static_cast<size_t>(last - first) / 6);
    return dropped != 0;
}

// If every guess is lost, so is the union of the cores that they run into.
Found try_every_guess(Worker& worker, const Choices& choices) {
    const Position& position = choices.position();
    const Subtable& subtable = *position.subtable;
    Scratch::Lease lease(worker.scratch);
    uint64_t* open = lease.take<uint64_t>(subtable.set_words());
    std::copy_n(choices.legal(), subtable.set_words(), open);
    Trap trap;
    const auto wins = [&](Column guess) {
        open[guess / 64] &= ~(uint64_t{1} << guess % 64);
        Found core =
            trap.rows().size() < position.size ? trap.spring(worker, choices, guess) : Found{};
        if (!core) {
            const Split split(worker, choices, guess);
            if (!split.progress()) return false;
            core = trap.try_groups(worker, split);
        }
        if (core && worker.game.mode != Mode::strict) rule_out(worker, choices, *core, open);
        return !core;
    };
    if (wins(likeliest_guess(worker, choices))) return {};

    // Narrowing waits until the guesses have cost about as much as it would.
    size_t tried = 0;
    bool may_narrow = position.size < subtable.rows();
    const uint64_t narrow_at = worker.spent + tuning::work_before_narrowing * subtable.columns();
    for (size_t word = 0; word < subtable.set_words(); ++word) {
        while (open[word]) {
            if (wins(static_cast<Column>(64 * word +
                                         static_cast<size_t>(__builtin_ctzll(open[word])))))
                return {};
            if (++tried == tuning::guesses_before_all_cores && position.prices->turns() > 3)
                visit_known(worker, position, position.prices->turns() - 1, true,
                            [&](const Core& core) {
                                const bool useful = rule_out(worker, choices, core, open);
                                if (useful) trap.add(core);
                                return useful;
                            });
            if (!may_narrow || worker.spent < narrow_at) continue;
            may_narrow = false;
            if (const auto narrow = Subtable::narrowed(worker, position, choices.legal())) {
                const Choices fewer(worker, choices, *narrow);
                if (free_bound(fewer.position()).value >= infinite)
                    return whole(worker.game, choices);
                Found core = try_every_guess(worker, fewer);
                if (core)
                    for (Row& row : core->rows) row = position.rows[row];
                return core;
            }
        }
    }
    if (trap.rows().empty()) return whole(worker.game, choices);
    return Core{trap.rows(), required_by(worker.game, choices, position.rows[0])};
}

Found search_for_core(Worker& worker, const Choices& choices) {
    const Position& position = choices.position();
    if (position.prices->turns() == 2) return core_in_two(worker, choices);
    if (Found core = core_of_family(worker, position)) return core;

    Found core = try_every_guess(worker, choices);
    if (core) learn(worker, position, *core);
    return core;
}

// With few turns left, the largest group is the likeliest to be lost. With more, it is far the
// dearest to prove so.
Found core_of_any_group(Worker& worker, const Split& split) {
    for (size_t index = 0;
         index < std::min<size_t>(split.size(), tuning::groups_with_known_cores) &&
         split.size() > 1;
         ++index) {
        const Position& position = split.begin()[index].position;
        if (position.size > position.prices->turns() &&
            worker.cores.has_any(position.prices->turns()))
            if (Found core = known_core(worker, Choices(worker, position))) return core;
    }
    for (size_t index = 0; index < split.size(); ++index) {
        const bool largest_first =
            split.begin()->position.prices->turns() <= tuning::turns_to_ask_for_a_win;
        const Group& group = split.begin()[largest_first ? index : split.size() - 1 - index];
        const bool priced = group.bound.stage == Stage::exact && group.bound.value < infinite;
        if (Found core = priced ? Found{} : find_core(worker, group.position)) return core;
    }
    return {};
}

}  // namespace

// With free turns, a position costs nothing or is lost. Any other prices are dearer, so the cache
// passes a loss on to them.
Found find_core(Worker& worker, const Position& priced) {
    const size_t turns = priced.prices->turns();
    if (priced.size <= turns) return {};
    Group group{priced, {0, Stage::free}};
    group.position.prices = &priced.prices->for_free();
    look_up(worker, group);
    if (group.bound.value == 0 && group.bound.stage == Stage::exact) return {};

    const Choices choices(worker, group.position);
    if (turns < 2) return whole(worker.game, choices);
    if (Found core = known_core(worker, choices)) return core;
    if (turns > 2 && std::max(group.bound.value, free_bound(group.position).value) >= infinite)
        return whole(worker.game, choices);
    Found core = search_for_core(worker, choices);
    group.bound = {core ? infinite : 0, Stage::exact};
    remember(worker, group);
    return core;
}

void remember_win(Worker& worker, const Position& position) {
    if (position.size <= position.prices->turns()) return;
    Group group{position, {0, Stage::exact}};
    group.position.prices = &position.prices->for_free();
    remember(worker, group);
}

Found Trap::add(Found core) {
    if (!core) return core;
    std::vector<Row> both;
    std::set_union(rows_.begin(), rows_.end(), core->rows.begin(), core->rows.end(),
                   std::back_inserter(both));
    rows_ = std::move(both);
    return core;
}

Found Trap::spring(Worker& worker, const Choices& choices, Column guess) const {
    if (rows_.empty() || choices.position().prices->turns() == no_cap) return {};
    return core_of_any_group(
        worker,
        Split(worker, choices, choices.position().subset(rows_.data(), rows_.size()), guess));
}

Found Trap::try_families(Worker& worker, const Split& split) {
    for (const Group& group : split)
        if (group.bound.stage < Stage::exact && group.position.prices->turns() > 2)
            if (Found core = core_of_family(worker, group.position)) return add(std::move(core));
    return {};
}

Found Trap::try_groups(Worker& worker, const Split& split) {
    Found core = try_families(worker, split);
    return core ? core : add(core_of_any_group(worker, split));
}

}  // namespace lexact::exact
