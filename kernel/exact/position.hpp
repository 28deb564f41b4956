// A position of the game, and the groups that a guess splits it into.
#pragma once

#include "exact/constraints.hpp"
#include "exact/subtable.hpp"

namespace lexact::exact {

class Choices;

// Candidates, prices and, through `parent`, the constraints on legal guesses.
struct Position {
    const Subtable* subtable;
    const Row* rows;  // ascending, so heaviest first
    size_t size;
    Cost weight;
    const Prices* prices;
    const Choices* parent;  // null at the root
    WordId via;             // the guess that was played there

    static Position whole(const Subtable& subtable, const Prices& prices);

    // The same position with only some of its candidates.
    Position subset(const Row* some, size_t count) const;

    Cost heaviest() const { return subtable->weight(rows[0]); }
    Key key(const Game& game) const;
};

// The label of each candidate's feedback to a guess.
void read_labels(const Position& position, Column guess, uint32_t* labels);

// The least cost of a position that its weights and its subtable's most_won_after allow. It is the
// exact cost of one or two candidates. `most_heads` may tell more about the heads of any guess.
Bound free_bound(const Position& position, Cost most_heads = infinite);

// A position whose legal guesses have been worked out.
class Choices {
public:
    Choices(Worker& worker, const Position& position);
    // The same choices in a subtable that was narrowed to them.
    Choices(Worker& worker, const Choices& wide, const Subtable& subtable)
        : Choices(worker, subtable, *wide.position_.prices, wide.constraints_, false) {}
    // Every column of the subtable must be legal.
    static Choices at_root(Worker& worker, const Subtable& subtable, const Prices& prices,
                           const Constraints& constraints) {
        return {worker, subtable, prices, constraints, true};
    }

    const Position& position() const { return position_; }
    const uint64_t* legal() const { return legal_; }
    const Constraints& constraints() const { return constraints_; }
    bool is_root() const { return is_root_; }

    // The root has a column for every guess, since the caller may ask about any. In easy mode its
    // groups can do with a subtable that was narrowed to it, which has the same rows.
    void search_groups_in(const Subtable& narrow) { table_of_groups_ = &narrow; }
    const Subtable& table_of_groups() const { return *table_of_groups_; }

private:
    friend struct Position;

    Choices(Worker& worker, const Subtable& subtable, const Prices& prices,
            const Constraints& constraints, bool is_root);

    // Calls visit(feature, required) for each constraint that the guess leading to `child` adds.
    template <class Visit>
    void new_constraints(const Game& game, const Position& child, Visit visit) const;

    Scratch::Lease lease_;
    Position position_;
    const uint64_t* legal_;
    const Subtable* table_of_groups_ = position_.subtable;
    bool is_root_ = false;
    Constraints constraints_;
};

struct Group {
    Position position;
    Bound bound;

    // No guess has heavier heads in the group.
    void raise_by_heads(Cost most_heads) {
        bound.value = std::max(bound.value, free_bound(position, most_heads).value);
    }
};

// Raises a group's bound to what the cache knows, and tells the cache its bound.
void look_up(Worker& worker, Group& group);
void look_up(Worker& worker, Group& group, const Key& key);
void remember(Worker& worker, const Group& group);

// The groups of equal feedback that a guess makes. Those of one or two candidates have a known
// cost, and are only listed on request.
class Split {
public:
    Split(Worker& worker, const Choices& choices, Column guess, size_t smallest_listed = 3)
        : Split(worker, choices, choices.position(), guess, smallest_listed) {}
    // Of a subset of the candidates.
    Split(Worker& worker, const Choices& choices, const Position& position, Column guess,
          size_t smallest_listed = 3);

    // A lower bound on the cost of the guess: this turn, plus the bounds of all groups.
    Cost total() const { return total_; }
    // False if the guess tells nothing.
    bool progress() const { return count_ != 1 || groups_[0].position.size != candidates_; }

    // Largest first.
    Group* begin() const { return groups_; }
    Group* end() const { return groups_ + count_; }
    size_t size() const { return count_; }

    // Call after raising the bound of a group from `before`.
    void raised(const Group& group, Cost before) {
        total_ = group.bound.value >= infinite ? infinite : add(total_, group.bound.value - before);
    }

private:
    Scratch::Lease lease_;
    Group* groups_;
    size_t count_ = 0;
    size_t candidates_;
    Cost total_;
};

}  // namespace lexact::exact
