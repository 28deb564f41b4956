// How another thread follows long work, and stops it.
#pragma once

#include <atomic>
#include <cstdint>
#include <stdexcept>

namespace lexact::heuristics {

struct Stopped : std::runtime_error {
    Stopped() : std::runtime_error("the work was stopped") {}
};

struct Watch {
    std::atomic<bool> stopped{false};
    std::atomic<uint64_t> done{0};

    void check() const {
        if (stopped.load(std::memory_order_relaxed)) throw Stopped();
    }
};

}  // namespace lexact::heuristics
