// A lock for the few instructions at a time that threads must not overlap.
#pragma once

#include <atomic>
#include <mutex>
#include <thread>

namespace lexact {

class SpinLock {
public:
    void lock() {
        for (int tries = 0; busy_.exchange(true, std::memory_order_acquire); ++tries)
            if (tries > 50) std::this_thread::yield();
    }
    void unlock() { busy_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> busy_{false};
};

}  // namespace lexact
