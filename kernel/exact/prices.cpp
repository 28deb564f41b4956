#include "exact/prices.hpp"

#include <stdexcept>

namespace lexact::exact {
namespace {

// Each guess of a sound strategy can rule out a letter, so its games are far shorter than this.
constexpr size_t longest_game = 128;

}  // namespace

bool Prices::at_most(const Prices& other) const {
    Cost mine = 0, theirs = 0;
    for (const Prices *a = this, *b = &other;; a = a->next_, b = b->next_) {
        mine = add(mine, a->step_);
        theirs = add(theirs, b->step_);
        if (mine > theirs) return false;
        if (theirs == infinite) return true;
        if (a->is_last() && b->is_last()) return a->step_ <= b->step_;
    }
}

const Prices& PriceLists::of(const std::vector<Cost>& steps, Cost weight) {
    if (steps.empty() || steps.size() > longest_game ||
        *std::min_element(steps.begin(), steps.end()) < 0)
        throw std::invalid_argument("prices need 1 to 128 steps, and may not fall");
    auto step = std::find_if(steps.begin(), steps.end() - 1, [](Cost s) { return s >= infinite; });
    const Prices* prices = &link(std::min(*step, infinite), nullptr);
    while (step != steps.begin()) prices = &link(*--step, prices);

    Cost dearest = 0;
    for (const Prices* turn = prices; turn->step_ < infinite; turn = turn->next_) {
        dearest = add(dearest, turn->step_);
        if (turn->is_last()) break;
    }
    const Cost last = steps.back() < infinite ? steps.back() : 0;
    if (dearest + last * static_cast<Cost>(longest_game) >= infinite / weight)
        throw std::invalid_argument("the prices are too high for these weights");
    return *prices;
}

const Prices& PriceLists::capped(const Prices& prices, size_t turns) {
    if (turns == 0 || prices.step_ == infinite) return link(infinite, nullptr);
    return link(prices.step_, &capped(*prices.next_, turns - 1));
}

// The list of `step` and then `next`, or of `step` for ever if `next` is null.
const Prices& PriceLists::link(Cost step, const Prices* next) {
    if (next && next->is_last() && next->step_ == step) return *next;
    for (const Prices& known : lists_)
        if (known.step_ == step && (known.is_last() ? !next : known.next_ == next)) return known;
    const Prices* steady = next ? &link(step, nullptr) : nullptr;
    const bool is_free = step == infinite || (step == 0 && (!next || next == next->for_free_));
    const Prices* for_free = is_free ? nullptr : &link(0, next ? next->for_free_ : nullptr);
    if (lists_.size() > UINT16_MAX) throw std::length_error("too many price lists");

    Prices& made = lists_.emplace_back();
    made.id_ = static_cast<uint16_t>(lists_.size() - 1);
    made.step_ = step;
    made.next_ = next ? next : &made;
    made.steady_ = next ? steady : &made;
    made.for_free_ = is_free ? &made : for_free;
    made.turns_ = step == infinite ? 0 : next ? std::min(next->turns_ + 1, no_cap) : no_cap;
    made.equal_steps_ = next && next->step_ == step ? next->equal_steps_ + 1 : 1;
    const size_t later_rise = next ? next->last_rise_ : step > 0 ? longest_game : 0;
    made.last_rise_ = later_rise > 0 ? later_rise + 1 : step > 0;
    Cost price = 0;
    for (size_t turn = 1; turn <= 3; ++turn)
        made.first_prices_[turn - 1] = price = add(price, made.step(turn));
    return made;
}

}  // namespace lexact::exact
