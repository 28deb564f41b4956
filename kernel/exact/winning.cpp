#include "exact/winning.hpp"

#include "exact/covers.hpp"
#include "exact/open_guesses.hpp"
#include "exact/scan.hpp"

namespace lexact::exact {
namespace {

using Found = std::optional<Core>;

std::vector<Feature> required_by(const Game& game, const Choices& choices, Row row) {
    std::vector<Feature> required;
    if (game.mode != Mode::hard) return required;
    required.reserve(game.words.features_each());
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

using Use = KnownCores::Use;

KnownCore as_words(const Game& game, const Position& position, const Core& core) {
    std::vector<WordId> words(core.rows.size());
    std::transform(core.rows.begin(), core.rows.end(), words.begin(),
                   [&](Row row) { return position.subtable->word(row); });
    return {game.words, std::move(words), core.required};
}

void learn(Worker& worker, const Position& position, const Core& core) {
    if (worker.game.mode != Mode::strict)
        worker.cores.add(position.prices->turns(), as_words(worker.game, position, core));
}

// Calls use(known) for the known cores of that many turns among the candidates, and keep(core) for
// those that were of use.
template <class Visit, class Keep>
void visit_known(Worker& worker, const Position& position, size_t turns,
                 const std::vector<Feature>* required, Visit use, Keep keep) {
    if (!worker.cores.has_any(turns)) return;
    Scratch::Lease lease(worker.scratch);
    WordId* words = lease.take<WordId>(position.size);
    for (size_t i = 0; i < position.size; ++i) words[i] = position.subtable->word(position.rows[i]);
    const size_t looks =
        worker.cores.visit(turns, words, position.size, required, [&](const KnownCore& known) {
            const Use used = use(known);
            if (used == Use::none) return used;
            Core core{known.words, known.required};
            for (Row& row : core.rows) row = position.rows[worker.cores.index_of(row)];
            std::sort(core.rows.begin(), core.rows.end());
            keep(std::move(core));
            return used;
        });
    worker.spend(40 + 4 * position.size + looks / 2);
}

Found known_core(Worker& worker, const Choices& choices) {
    const Position& position = choices.position();
    const std::vector<Feature> required = required_by(worker.game, choices, position.rows[0]);
    const auto holds = [&](Feature feature) { return choices.constraints().is_required(feature); };
    Found found;
    visit_known(
        worker, position, position.prices->turns(), &required,
        [&](const KnownCore& core) {
            return std::all_of(core.required.begin(), core.required.end(), holds) ? Use::enough
                                                                                  : Use::none;
        },
        [&](Core core) { found = std::move(core); });
    return found;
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

// Whether some candidate leaves no group with more words than there are turns to try them in.
bool candidate_wins(Worker& worker, const Position& position) {
    if (position.size > 3 * position.prices->turns()) return false;
    Scratch::Lease lease(worker.scratch);
    uint32_t* labels = lease.take<uint32_t>(position.size);
    uint32_t* members = worker.by_label.data();
    for (size_t guess = 0; guess < std::min(position.size, tuning::candidates_tried_for_a_win);
         ++guess) {
        worker.spend(10 + 2 * position.size);
        read_labels(position, position.rows[guess], labels);
        uint32_t largest = 0;
        for (size_t i = 0; i < position.size; ++i)
            largest = std::max(largest, ++members[labels[i]]);
        for (size_t i = 0; i < position.size; ++i) members[labels[i]] = 0;
        if (largest < position.prices->turns()) return true;
    }
    return false;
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

// If every guess is lost, so is the union of the cores that they run into.
Found try_every_guess(Worker& worker, const Choices& choices) {
    const Position& position = choices.position();
    const Subtable& subtable = *position.subtable;
    OpenGuesses open(worker, choices);
    Trap trap;
    const auto wins = [&](Column guess) {
        Found core =
            trap.rows().size() < position.size ? trap.spring(worker, choices, guess) : Found{};
        if (!core) {
            const Split split(worker, choices, guess);
            if (!split.progress()) return false;
            core = trap.try_groups(worker, split);
        }
        if (core && worker.game.mode != Mode::strict)
            open.rule_out(as_words(worker.game, position, *core));
        return !core;
    };
    if (wins(likeliest_guess(worker, choices))) return {};
    if (position.prices->turns() > tuning::turns_to_ask_for_a_win)
        visit_known(
            worker, position, position.prices->turns() - 1, nullptr,
            [&](const KnownCore& core) {
                return !open.rule_out(core) ? Use::none : open.empty() ? Use::enough : Use::some;
            },
            [&](Core core) { trap.add(std::move(core)); });

    // Narrowing waits until the guesses have cost about as much as it would.
    bool may_narrow = position.size < subtable.rows();
    const size_t legal =
        worker.game.loops.overlap(choices.legal(), choices.legal(), subtable.set_words());
    const uint64_t narrow_at =
        worker.spent + tuning::work_before_narrowing * (legal + subtable.columns() / 10);
    while (!open.empty()) {
        if (wins(open.take())) return {};
        if (!may_narrow || open.empty() || worker.spent < narrow_at) continue;
        may_narrow = false;
        if (const auto narrow = Subtable::narrowed(worker, position, choices.legal())) {
            const Choices fewer(worker, choices, *narrow);
            if (free_bound(fewer.position()).value >= infinite) return whole(worker.game, choices);
            Found core = try_every_guess(worker, fewer);
            if (core)
                for (Row& row : core->rows) row = position.rows[row];
            return core;
        }
    }
    if (trap.rows().empty()) return whole(worker.game, choices);
    return Core{trap.rows(), required_by(worker.game, choices, position.rows[0])};
}

Found search_for_core(Worker& worker, const Choices& choices) {
    const Position& position = choices.position();
    if (position.prices->turns() == 2) return core_in_two(worker, choices);
    if (worker.game.mode != Mode::strict && is_family(worker.game, position)) {
        Core core{uncovered(worker, choices), required_by(worker.game, choices, position.rows[0])};
        if (core.rows.empty()) return {};
        learn(worker, position, core);
        return core;
    }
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
    if (priced.size <= turns || candidate_wins(worker, priced)) return {};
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
