#include "exact/position.hpp"

namespace lexact::exact {
namespace {

Cost weight_of(const Subtable& subtable, const Row* rows, size_t count) {
    if (subtable.uniform()) return subtable.weight(0) * static_cast<Cost>(count);
    Cost sum = 0;
    for (size_t i = 0; i < count; ++i) sum += subtable.weight(rows[i]);
    return sum;
}

template <class Label>
void read_column(const Position& position, Column guess, uint32_t* labels) {
    const Table& table = position.subtable->table();
    for (size_t i = 0; i < position.size; ++i)
        labels[i] = table.row<Label>(position.rows[i])[guess];
}

}  // namespace

Position Position::whole(const Subtable& subtable, int left) {
    const Cost weight = weight_of(subtable, subtable.all_rows(), subtable.rows());
    return {&subtable, subtable.all_rows(), subtable.rows(), weight, left, nullptr, 0};
}

Position Position::subset(const Row* some, size_t count) const {
    return {subtable, some, count, weight_of(*subtable, some, count), left, parent, via};
}

// If no guess leaves more than k groups, a tree has at most k^(t-1) nodes at turn t, and each node
// wins at most one answer. The heaviest answers get the earliest turns.
Cost free_bound(const Rules& rules, const Position& position) {
    const Subtable& subtable = *position.subtable;
    const int left = position.left;
    Cost weight = position.heaviest(), rest = position.weight - weight;
    Cost bound = rules.charge(weight, 1, left);
    size_t placed = 1, room = subtable.most_branches();
    int turn = 2;
    for (; placed + room < position.size;
         ++turn, placed += room, room *= subtable.most_branches()) {
        weight = weight_of(subtable, position.rows + placed, room);
        bound = add(bound, rules.charge(weight, turn, left));
        rest -= weight;
    }
    return add(bound, rules.charge(rest, turn, left));
}

template <class Visit>
void Choices::new_constraints(const Game& game, const Position& child, Visit visit) const {
    const Subtable& subtable = *position_.subtable;
    const Feature* features = game.words.features(child.via);
    for (size_t f = 0; f < game.words.features_each(); ++f) {
        const bool shared = has(subtable.having(features[f]), child.rows[0]);
        if (!constrained_[features[f]] && (shared || game.rules.mode == Mode::strict))
            visit(features[f], shared);
    }
}

Key Position::key(const Game& game) const {
    Key sum;
    for (size_t i = 0; i < size; ++i) sum += subtable->key(rows[i]);
    if (game.rules.mode == Mode::easy || !parent) return sum;
    sum += parent->constraints_;
    parent->new_constraints(game, *this, [&](Feature feature, bool required) {
        sum += game.constraint_keys[2 * feature + required];
    });
    return sum;
}

Choices::Choices(Worker& worker, const Position& position)
    : lease_(worker.scratch), position_(position), legal_(position.subtable->all_columns()) {
    const Game& game = worker.game;
    const Choices* parent = position.parent;
    is_root_ = !parent;
    if (game.rules.mode == Mode::easy || !parent) return;
    constrained_ = parent->constrained_;
    constraints_ = parent->constraints_;
    const size_t words = position.subtable->set_words();
    uint64_t* legal = lease_.take<uint64_t>(words);
    std::copy_n(parent->legal_, words, legal);
    parent->new_constraints(game, position, [&](Feature feature, bool required) {
        constrained_[feature] = true;
        constraints_ += game.constraint_keys[2 * feature + required];
        position.subtable->keep_columns(legal, feature, required);
    });
    legal_ = legal;
}

Choices::Choices(Worker& worker, const Choices& wide, const Subtable& subtable)
    : lease_(worker.scratch),
      position_(Position::whole(subtable, wide.position_.left)),
      legal_(subtable.all_columns()),
      constrained_(wide.constrained_),
      constraints_(wide.constraints_) {}

Split::Split(Worker& worker, const Choices& choices, Column guess, size_t smallest_listed)
    : lease_(worker.scratch), candidates_(choices.position().size) {
    const Position& position = choices.position();
    const Subtable& subtable = *position.subtable;
    const Rules& rules = worker.game.rules;
    const size_t size = position.size;
    ++worker.nodes;
    worker.spend(40 + 4 * size);

    groups_ = lease_.take<Group>(size / smallest_listed);
    Row* rows = lease_.take<Row>(size);
    Scratch::Lease brief(worker.scratch);
    uint32_t* labels = brief.take<uint32_t>(size);
    const size_t label_bytes = worker.game.words.label_bytes();
    if (label_bytes == 1) read_column<uint8_t>(position, guess, labels);
    if (label_bytes == 2) read_column<uint16_t>(position, guess, labels);
    if (label_bytes == 4) read_column<uint32_t>(position, guess, labels);

    // A counting sort, which keeps each group's rows in order.
    uint32_t* tally = worker.by_label.data();
    uint32_t* distinct = brief.take<uint32_t>(size + 1);
    size_t group_count = 0;
    for (size_t i = 0; i < size; ++i) {
        distinct[group_count] = labels[i];
        group_count += tally[labels[i]]++ == 0;
    }
    uint32_t start = 0;
    for (size_t g = 0; g < group_count; ++g) {
        const uint32_t members = tally[distinct[g]];
        tally[distinct[g]] = start;
        start += members;
    }
    for (size_t i = 0; i < size; ++i) rows[tally[labels[i]]++] = position.rows[i];

    const int left = after_one_guess(position.left);
    Cost won = 0, firsts = 0, seconds = 0, listed = 0;
    size_t begin = 0;
    for (size_t g = 0; g < group_count; ++g) {
        const size_t members = tally[distinct[g]] - begin;
        const Row* own = rows + begin;
        tally[distinct[g]] = 0;
        begin += members;
        if (own[0] == guess) {
            won = subtable.weight(guess);
        } else if (members < smallest_listed) {
            firsts += subtable.weight(own[0]);
            seconds += members == 2 ? subtable.weight(own[1]) : 0;
        } else {
            const Position child{&subtable,
                                 own,
                                 members,
                                 weight_of(subtable, own, members),
                                 left,
                                 &choices,
                                 subtable.word(guess)};
            const Bound bound{free_bound(rules, child), members > 2 ? Stage::free : Stage::exact};
            size_t place = count_++;
            for (; place > 0 && groups_[place - 1].position.size < members; --place)
                groups_[place] = groups_[place - 1];
            groups_[place] = {child, bound};
            listed = add(listed, bound.value);
        }
    }
    total_ = add(position.weight - won + rules.charge(won, 1, position.left),
                 listed + rules.charge(firsts, 1, left) + rules.charge(seconds, 2, left));
}

}  // namespace lexact::exact
