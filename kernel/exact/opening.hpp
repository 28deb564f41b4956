// Fixed openings: words that are played in order whatever they show, unless one is the answer.
//
// Only for easy mode, where no clue can make a later word illegal.
#pragma once

#include "exact/plan.hpp"

namespace lexact::exact {

// At least one word. The functions below take those from `next` on.
using Opening = std::vector<Column>;

// The least cost of a position when the opening is played first.
Cost evaluate_opening(Worker& worker, const Choices& choices, const Opening& opening,
                      size_t next = 0);

// Makes the tree from an opening's last word on, as best_plan and quick_plan do.
using Finish = std::function<Plan(Worker&, const Choices&, Column)>;

Plan plan_opening(Worker& worker, const Choices& choices, const Opening& opening,
                  const Finish& finish, size_t next = 0);

}  // namespace lexact::exact
