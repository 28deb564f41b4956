#include "exact/position.hpp"

#include "core/split.hpp"

namespace lexact::exact {
namespace {

template <class Label>
void read_column(const Position& position, Column guess, uint32_t* labels) {
    const Table& table = position.subtable->table();
    for (size_t i = 0; i < position.size; ++i)
        labels[i] = table.row<Label>(position.rows[i])[guess];
}

}  // namespace

Position Position::whole(const Subtable& subtable, const Prices& prices) {
    const Cost weight = subtable.weight_of(subtable.all_rows(), subtable.rows());
    return {&subtable, subtable.all_rows(), subtable.rows(), weight, &prices, nullptr, 0};
}

Position Position::subset(const Row* some, size_t count) const {
    return {subtable, some, count, subtable->weight_of(some, count), prices, parent, via};
}

void read_labels(const Position& position, Column guess, uint32_t* labels) {
    const size_t label_bytes = position.subtable->label_bytes();
    if (label_bytes == 1) read_column<uint8_t>(position, guess, labels);
    if (label_bytes == 2) read_column<uint16_t>(position, guess, labels);
    if (label_bytes == 4) read_column<uint32_t>(position, guess, labels);
}

// Each turn wins as many answers as it can, the heaviest first.
Bound free_bound(const Position& position, Cost most_heads) {
    const Subtable& subtable = *position.subtable;
    const Prices& prices = *position.prices;
    size_t most_groups = max_words;
    if (most_heads < position.weight)
        most_groups =
            static_cast<size_t>(most_heads / subtable.weight(position.rows[position.size - 1]));
    const Cost after_two = position.weight - std::min(most_heads, subtable.most_heads());
    Cost rest = position.weight - position.heaviest();
    Cost unwon = rest;  // by the count of words alone
    Cost bound = prices.charge(position.heaviest(), 1);
    size_t turn = 2;
    for (size_t won = 1, more; rest > 0; won = more, ++turn) {
        more = std::min({subtable.most_won_after(won), most_groups * won, position.size});
        unwon =
            more == position.size ? 0 : unwon - subtable.weight_of(position.rows + won, more - won);
        const Cost left = turn == 2 ? std::max(unwon, after_two) : unwon;
        bound = add(bound, prices.charge(rest - left, turn));
        rest = left;
    }
    const bool attained = position.size <= 2 || prices.level_from(2);
    return {bound, attained ? Stage::exact : Stage::free};
}

template <class Visit>
void Choices::new_constraints(const Game& game, const Position& child, Visit visit) const {
    const auto shares = [&](Feature feature) {
        return has(position_.subtable->having(feature), child.rows[0]);
    };
    constraints_.added_by(game, child.via, shares, visit);
}

Key Position::key(const Game& game) const {
    Key sum;
    for (size_t i = 0; i < size; ++i) sum += subtable->key(rows[i]);
    if (game.mode == Mode::easy) return sum;
    sum += parent->constraints_.key();
    parent->new_constraints(game, *this, [&](Feature feature, bool required) {
        sum += game.constraint_key(feature, required);
    });
    return sum;
}

void look_up(Worker& worker, Group& group) {
    if (group.position.size >= tuning::smallest_cached)
        look_up(worker, group, group.position.key(worker.game));
}

void look_up(Worker& worker, Group& group, const Key& key) {
    const Position& position = group.position;
    worker.spend(40);
    worker.game.cache.raise(key, position.prices->as_seen_by(position.size), group.bound);
}

void remember(Worker& worker, const Group& group) {
    const Position& position = group.position;
    if (position.size < tuning::smallest_cached) return;
    worker.game.cache.store(position.key(worker.game), position.prices->as_seen_by(position.size),
                            position.size, group.bound);
}

Choices::Choices(Worker& worker, const Position& position)
    : lease_(worker.scratch), position_(position), legal_(position.subtable->all_columns()) {
    const Game& game = worker.game;
    if (game.mode == Mode::easy) return;
    const Choices& parent = *position.parent;
    constraints_ = parent.constraints_;
    const size_t words = position.subtable->set_words();
    uint64_t* legal = lease_.take<uint64_t>(words);
    std::copy_n(parent.legal_, words, legal);
    parent.new_constraints(game, position, [&](Feature feature, bool required) {
        constraints_.add(game, feature, required);
        position.subtable->keep_columns(legal, feature, required);
    });
    legal_ = legal;
}

Choices::Choices(Worker& worker, const Subtable& subtable, const Prices& prices,
                 const Constraints& constraints, bool is_root)
    : lease_(worker.scratch),
      position_(Position::whole(subtable, prices)),
      legal_(subtable.all_columns()),
      is_root_(is_root),
      constraints_(constraints) {}

Split::Split(Worker& worker, const Choices& choices, const Position& position, Column guess,
             size_t smallest_listed)
    : lease_(worker.scratch), candidates_(position.size) {
    const Subtable& subtable = choices.table_of_groups();
    const size_t size = position.size;
    ++worker.nodes;
    worker.spend(40 + 4 * size);

    groups_ = lease_.take<Group>(size / smallest_listed);
    Row* rows = lease_.take<Row>(size);
    Scratch::Lease brief(worker.scratch);
    uint32_t* labels = brief.take<uint32_t>(size);
    read_labels(position, guess, labels);

    const Prices& later = position.prices->after_guess();
    Cost firsts = 0, seconds = 0, listed = 0;
    const auto add_group = [&](uint32_t, const Row* own, size_t members) {
        if (own[0] == guess) return;
        if (members < smallest_listed) {
            firsts += subtable.weight(own[0]);
            seconds += members == 2 ? subtable.weight(own[1]) : 0;
            return;
        }
        const Position child{&subtable,
                             own,
                             members,
                             subtable.weight_of(own, members),
                             &later,
                             &choices,
                             position.subtable->word(guess)};
        size_t place = count_++;
        for (; place > 0 && groups_[place - 1].position.size < members; --place)
            groups_[place] = groups_[place - 1];
        groups_[place] = {child, free_bound(child)};
        listed = add(listed, groups_[place].bound.value);
    };
    split_by_label(position.rows, labels, size, worker.by_label.data(),
                   brief.take<uint32_t>(size + 1), rows, add_group);
    total_ = add(position.prices->charge(position.weight, 1),
                 listed + later.charge(firsts, 1) + later.charge(seconds, 2));
}

}  // namespace lexact::exact
