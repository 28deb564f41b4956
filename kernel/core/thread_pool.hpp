// The threads of one search: how they share loops, count their work and stop.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lexact {

// Thrown through the search to stop it, so that nothing half proved is ever stored.
struct Stopped {};

class ThreadPool {
public:
    // Returns true to stop the work. Called on the thread that called run().
    using Poll = std::function<bool()>;
    // Does item `index` on thread number `thread`. Returns false to skip the items not yet begun.
    using Body = std::function<bool(size_t thread, size_t index)>;

    explicit ThreadPool(size_t threads) : threads_(threads) {}

    void watch(Poll poll) { poll_ = std::move(poll); }

    // Runs `task` as thread 0, with the other threads ready to help. Returns false if it was
    // stopped. Any other exception, from any thread, is passed on.
    bool run(const std::function<void()>& task);

    // Does items 0 to count - 1, begun in order, with the help of any thread that is idle.
    void for_each(size_t thread, size_t count, const Body& body);

    // Adds to the work done, and throws Stopped if the work should end.
    void report(size_t thread, uint64_t work);

    uint64_t work() const { return work_; }
    void limit_work(uint64_t total) { work_limit_ = total; }

private:
    struct Job {
        const Body& body;
        size_t count;
        uint64_t serial;
        std::atomic<size_t> next{0};
        size_t helpers = 0;
    };

    void start_helpers();
    void work_on(size_t thread, Job& job);
    void help_until(size_t thread, uint64_t newer_than, const std::function<bool()>& done);
    void poll_if_due();
    void fail();

    const size_t threads_;
    Poll poll_;
    std::chrono::steady_clock::time_point next_poll_;
    std::atomic<uint64_t> work_{0};
    uint64_t work_limit_ = UINT64_MAX;
    std::atomic<bool> stopped_{false};
    std::vector<std::thread> helpers_;
    bool started_ = false;

    std::mutex mutex_;  // guards the rest, and each job's helpers
    std::condition_variable changed_;
    bool finished_ = false;
    std::vector<Job*> jobs_;
    uint64_t serial_ = 0;
    std::exception_ptr failure_;
};

}  // namespace lexact
