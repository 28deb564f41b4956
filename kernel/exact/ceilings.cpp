#include "exact/ceilings.hpp"

namespace lexact::exact {
namespace {

void put_rows(uint64_t* set, const Position& position) {
    std::for_each_n(position.rows, position.size, [&](Row row) { put(set, row); });
}

}  // namespace

Cost Ceilings::losses(const uint64_t* set, Cost enough) {
    const std::lock_guard<std::mutex> lock(mutex_);
    const auto size = static_cast<Cost>(loops_.overlap(set, set, words_));
    const auto end = entries_.rbegin() + static_cast<ptrdiff_t>(std::min(looks_, entries_.size()));
    Cost most = 0;
    for (auto entry = entries_.rbegin(); entry != end; ++entry) {
        if (entry->losses <= most || size - entry->wins <= most) continue;
        const auto shared = static_cast<Cost>(loops_.overlap(set, &sets_[entry->start], words_));
        most = std::max(most, shared - entry->wins);
        if (most < enough) continue;
        std::rotate(entries_.rbegin(), entry, entry + 1);
        break;
    }
    return most;
}

Cost Ceilings::losses(Worker& worker, const Position& position, Cost enough) {
    Scratch::Lease lease(worker.scratch);
    uint64_t* set = lease.take<uint64_t>(words_);
    std::fill_n(set, words_, 0);
    put_rows(set, position);
    worker.spend(200 + position.size);
    return losses(set, enough);
}

void Ceilings::add(const Position& position, Cost losses) {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (entries_.size() == tuning::most_ceilings) return;
    const auto lost = static_cast<uint16_t>(losses);
    entries_.push_back({sets_.size(), static_cast<uint16_t>(position.size - lost), lost});
    sets_.resize(sets_.size() + words_);
    put_rows(&sets_[entries_.back().start], position);
}

}  // namespace lexact::exact
