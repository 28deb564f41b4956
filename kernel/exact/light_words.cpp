#include "exact/light_words.hpp"

namespace lexact::exact {

// Words of one weight stay together, so that like positions have like parts in the cache.
std::optional<HeavyPart> heavy_part(const Position& position, Cost share) {
    const Subtable& subtable = *position.subtable;
    if (position.size < tuning::smallest_with_light_words || subtable.uniform()) return {};
    size_t heavy = position.size;
    Cost room = position.weight / share;
    for (size_t i = position.size - 1; i > 0; --i) {
        const Cost weight = subtable.weight(position.rows[i]);
        if ((room -= weight) < 0) break;
        if (subtable.weight(position.rows[i - 1]) > weight) heavy = i;
    }
    if (100 * heavy > tuning::most_percent_heavy * position.size) return {};
    const Cost rest =
        free_bound(position.subset(position.rows + heavy, position.size - heavy)).value;
    if (rest >= infinite) return {};
    return HeavyPart{position.subset(position.rows, heavy), rest};
}

}  // namespace lexact::exact
