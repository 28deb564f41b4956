#include "exact/regions.hpp"

#include <utility>

#include "exact/scan.hpp"

namespace lexact::exact {

Regions::Regions(const Game& game, const Subtable& subtable)
    : subtable_(subtable),
      words_((subtable.rows() + 63) / 64),
      facts_(2 * game.words.feature_count()),
      known_(game.workers.size()) {
    // 1. The rows of each fact. The columns start with the rows' own words.
    const size_t rows = subtable.rows();
    std::vector<uint64_t> sets(facts_.size() * words_);
    struct Fact {
        size_t rows, index;
    };
    std::vector<Fact> kept;
    for (size_t index = 0; index < facts_.size(); ++index) {
        uint64_t* set = &sets[index * words_];
        const uint64_t* having = subtable.having(static_cast<Feature>(index / 2));
        for (size_t i = 0; i < words_; ++i) set[i] = index % 2 ? having[i] : ~having[i];
        set[words_ - 1] &= ~uint64_t{0} >> (64 * words_ - rows);
        const size_t size = game.loops.overlap(set, set, words_);
        if (size >= tuning::smallest_sieved_group && size < rows) kept.push_back({size, index});
    }

    // 2. Keep those that are true of many rows and false of many.
    const auto worth = [&](Fact fact) { return std::min(fact.rows, (rows - fact.rows) / 2); };
    std::stable_sort(kept.begin(), kept.end(), [&](Fact a, Fact b) { return worth(a) > worth(b); });
    kept.resize(std::min(kept.size(), Facts::most));
    std::stable_sort(kept.begin(), kept.end(), [](Fact a, Fact b) { return a.rows < b.rows; });
    for (size_t bit = 0; bit < kept.size(); ++bit) {
        facts_[kept[bit].index] = Facts::only(bit);
        const uint64_t* set = &sets[kept[bit].index * words_];
        rows_.insert(rows_.end(), set, set + words_);
    }

    // 3. A fact adds nothing to one that implies it.
    implied_.resize(kept.size());
    for (size_t bit = 0; bit < kept.size(); ++bit)
        for (size_t other = bit; other < kept.size(); ++other)
            if (game.loops.overlap(rows_of(bit), rows_of(other), words_) == kept[bit].rows)
                implied_[bit] = implied_[bit] | Facts::only(other);
}

Cost Regions::most_heads(Worker& worker, Facts facts, Cost enough, size_t rent) {
    Known& known = known_[worker.thread];
    Region wider{{}, 0, static_cast<uint16_t>(subtable_.rows()), subtable_.most_heads()};
    while (facts.any() && wider.heads > enough) {
        const Facts taken = wider.facts | Facts::only(facts.first());
        facts = facts.without(implied_[facts.first()]);
        Region* region = &known.slot(taken);
        if (region->size == 0) {
            if (rent == 0) break;
            if (!region->facts.any()) region = &known.add(taken);
            region->earned += static_cast<uint32_t>(std::exchange(rent, 0));
            if (region->earned < wider.size * subtable_.columns() / tuning::cells_per_rent) break;
            scan(worker, wider, *region);
        }
        wider = *region;
    }
    return wider.heads;
}

// A region that is nearly the wider one passes for that.
void Regions::scan(Worker& worker, const Region& wider, Region& region) const {
    Scratch::Lease lease(worker.scratch);
    Row* rows = lease.take<Row>(wider.size);
    size_t size = 0;
    for (size_t word = 0; word < words_; ++word) {
        uint64_t bits = ~uint64_t{0};
        for (Facts rest = region.facts; rest.any(); rest = rest.without(Facts::only(rest.first())))
            bits &= rows_of(rest.first())[word];
        for (; bits; bits &= bits - 1)
            rows[size++] = static_cast<Row>(64 * word + lowest_bit(bits));
    }
    const bool alike = 100 * size >= tuning::percent_of_alike_region * wider.size;
    region.heads = alike ? wider.heads : exact::most_heads(worker, subtable_, rows, size);
    region.size = alike ? wider.size : static_cast<uint16_t>(size);
}

Regions::Region& Regions::Known::slot(Facts facts) {
    constexpr uint64_t odd = 0x9e3779b97f4a7c15;
    uint64_t hash = facts.low * odd + facts.high;
    hash = (hash ^ hash >> 32) * odd;
    for (auto at = static_cast<size_t>((hash ^ hash >> 32) * odd >> 32);; ++at) {
        Region& region = slots_[at & (slots_.size() - 1)];
        if (region.facts == facts || !region.facts.any()) return region;
    }
}

Regions::Region& Regions::Known::add(Facts facts) {
    if (2 * ++used_ > slots_.size())
        for (const Region& old : std::exchange(slots_, std::vector<Region>(2 * slots_.size())))
            if (old.facts.any()) slot(old.facts) = old;
    Region& region = slot(facts);
    region.facts = facts;
    return region;
}

}  // namespace lexact::exact
