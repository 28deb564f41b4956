// The heaviest heads that any guess has in whole regions of a subtable.
//
// A *fact* is a feature that a word has, or one that it lacks. A *region* is the rows of which some
// facts are true. A guess has no heavier heads in a subset, so one scan of a region serves every
// group that lies in it, whichever guess has made that group.
#pragma once

#include "exact/subtable.hpp"

namespace lexact::exact {

// A bit for each fact that a subtable keeps, those that are true of the fewest rows first.
struct Facts {
    static constexpr size_t most = 128;
    uint64_t low = 0, high = 0;

    static Facts only(size_t bit) {
        return bit < 64 ? Facts{uint64_t{1} << bit, 0} : Facts{0, uint64_t{1} << bit % 64};
    }
    bool any() const { return (low | high) != 0; }
    size_t first() const { return low ? lowest_bit(low) : 64 + lowest_bit(high); }
    Facts without(Facts other) const { return {low & ~other.low, high & ~other.high}; }
    Facts operator|(Facts other) const { return {low | other.low, high | other.high}; }
    bool operator==(Facts other) const { return low == other.low && high == other.high; }
};

class Regions {
public:
    Regions(const Game& game, const Subtable& subtable);

    // It is empty if the subtable does not keep that fact.
    Facts fact(Feature feature, bool with) const { return facts_[2 * feature + with]; }

    // No guess has heavier heads among rows of which all the facts are true. It goes down through
    // ever smaller regions, as far as they have been scanned or until `enough` is reached. The
    // first that has not been is paid the `rent`, and is scanned once it has earned what that
    // costs.
    Cost most_heads(Worker& worker, Facts facts, Cost enough, size_t rent);

private:
    struct Region {
        Facts facts;  // none in a free slot
        uint32_t earned = 0;
        uint16_t size = 0;  // until it is scanned
        Cost heads = 0;
    };

    // The regions that one thread has paid rent for.
    class Known {
    public:
        Region& slot(Facts facts);
        Region& add(Facts facts);

    private:
        std::vector<Region> slots_ = std::vector<Region>(256);
        size_t used_ = 0;
    };

    void scan(Worker& worker, const Region& wider, Region& region) const;
    const uint64_t* rows_of(size_t fact) const { return &rows_[fact * words_]; }

    const Subtable& subtable_;
    size_t words_;                // in a set of rows
    std::vector<Facts> facts_;    // by feature
    std::vector<uint64_t> rows_;  // by fact
    std::vector<Facts> implied_;  // by fact
    std::vector<Known> known_;    // by thread
};

}  // namespace lexact::exact
