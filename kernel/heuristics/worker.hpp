// One thread of a pool, as long work sees it.
#pragma once

#include "core/thread_pool.hpp"

namespace lexact::heuristics {

struct Worker {
    ThreadPool& pool;
    size_t thread;

    // Adds to the pool's progress, and throws Stopped if the work should end.
    void report(uint64_t done = 0) const { pool.report(thread, done); }
};

}  // namespace lexact::heuristics
