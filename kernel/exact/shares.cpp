#include "exact/shares.hpp"

#include <cmath>
#include <utility>

#include "exact/order.hpp"

namespace lexact::exact {
namespace {

double added_by_searches(const Group& group) {
    return static_cast<double>(group.position.weight) * group.bound.searched / Bound::parts;
}

}  // namespace

void note_search(Group& group, Cost before) {
    const double added = static_cast<double>(group.bound.value - before) * Bound::parts /
                         static_cast<double>(group.position.weight);
    group.bound.searched =
        static_cast<uint8_t>(std::min<double>(group.bound.searched + added + 0.5, Bound::parts));
}

Shares::Shares(Worker& worker, const Split& split, Cost cutoff)
    : lease_(worker.scratch),
      split_(split),
      cutoff_(cutoff),
      parts_(lease_.take<double>(split.size())) {
    for (size_t index = 0; index < split.size(); ++index) {
        const Group& group = split.begin()[index];
        parts_[index] = 0;
        if (group.bound.stage == Stage::exact) continue;
        const Cost one_step = group.bound.value - static_cast<Cost>(added_by_searches(group));
        const double gap = 0.25 * static_cast<double>(group.position.heaviest()) +
                           static_cast<double>(likely_gap(group.position, one_step));
        gaps_ += gap;
        searched_ += added_by_searches(group);
        // To the power of 15/16, since a large group's steps are dearer.
        all_parts_ += parts_[index] = gap / std::sqrt(std::sqrt(std::sqrt(std::sqrt(gap))));
    }
    needed_ = still_needed();

    // A group that has its share already is left out, which lowers the shares of the rest.
    for (bool again = searched_ > 0; std::exchange(again, false);) {
        for (size_t index = 0; index < split.size(); ++index) {
            const double own = added_by_searches(split.begin()[index]);
            if (parts_[index] == 0 || own * all_parts_ < still_needed() * parts_[index]) continue;
            all_parts_ -= std::exchange(parts_[index], 0);
            searched_ -= own;
            again = true;
        }
    }
}

Cost Shares::take(const Group& group) {
    const double part = parts_[&group - split_.begin()], own = added_by_searches(group);
    if (part == 0) return 0;
    const double share = still_needed() * part / std::max(all_parts_, part) - own;
    all_parts_ -= part;
    searched_ -= own;
    return 1 + static_cast<Cost>(std::max(share, 0.0));
}

}  // namespace lexact::exact
