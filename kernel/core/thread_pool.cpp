#include "core/thread_pool.hpp"

#include <algorithm>
#include <system_error>
#include <thread>
#include <utility>

namespace lexact {
namespace {

constexpr std::chrono::milliseconds poll_interval(20);

}  // namespace

bool ThreadPool::run(const std::function<void()>& task) {
    stopped_ = false;
    finished_ = started_ = false;
    bool completed = false;
    try {
        task();
        completed = true;
    } catch (...) {
        fail();
    }
    {
        const std::lock_guard<std::mutex> guard(mutex_);
        finished_ = true;
    }
    changed_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
    helpers_.clear();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return completed;
}

// Most calls are too short to share, so the other threads start with the first loop.
void ThreadPool::start_helpers() {
    started_ = true;
    try {
        for (size_t thread = 1; thread < threads_; ++thread)
            helpers_.emplace_back(
                [this, thread] { help_until(thread, 0, [&] { return finished_; }); });
    } catch (const std::system_error&) {
        // The system gives no more threads. Fewer reach the same result.
    }
}

// Call while handling an exception.
void ThreadPool::fail() {
    stopped_ = true;
    try {
        throw;
    } catch (const Stopped&) {
    } catch (...) {
        const std::lock_guard<std::mutex> guard(mutex_);
        if (!failure_) failure_ = std::current_exception();
    }
}

void ThreadPool::work_on(size_t thread, Job& job) {
    try {
        for (size_t index = job.next++; index < job.count; index = job.next++)
            if (!job.body(thread, index)) job.next = job.count;
    } catch (...) {
        job.next = job.count;
        fail();
    }
}

void ThreadPool::for_each(size_t thread, size_t count, const Body& body) {
    if (threads_ == 1 || count <= 1) {
        for (size_t index = 0; index < count && body(thread, index); ++index) {
        }
        return;
    }
    if (thread == 0 && !started_) start_helpers();
    Job job{body, count, 0};
    {
        const std::lock_guard<std::mutex> guard(mutex_);
        job.serial = ++serial_;
        jobs_.push_back(&job);
    }
    changed_.notify_all();
    work_on(thread, job);
    {
        const std::lock_guard<std::mutex> guard(mutex_);
        jobs_.erase(std::find(jobs_.begin(), jobs_.end(), &job));
    }
    // Helping only newer jobs means that no two threads can wait for each other.
    help_until(thread, job.serial, [&] { return job.helpers == 0; });
    if (stopped_) throw Stopped{};
}

// Older jobs come first: their items are the largest.
void ThreadPool::help_until(size_t thread, uint64_t newer_than, const std::function<bool()>& done) {
    std::unique_lock<std::mutex> lock(mutex_);
    while (!done()) {
        const auto open = std::find_if(jobs_.begin(), jobs_.end(), [&](const Job* job) {
            return job->serial > newer_than && job->next < job->count;
        });
        if (open != jobs_.end()) {
            Job& job = **open;
            ++job.helpers;
            lock.unlock();
            work_on(thread, job);
            lock.lock();
            if (--job.helpers == 0) changed_.notify_all();
        } else if (thread != 0) {
            changed_.wait(lock);
        } else {
            changed_.wait_for(lock, poll_interval);
            lock.unlock();
            try {
                poll_if_due();
            } catch (...) {
                fail();
            }
            lock.lock();
        }
    }
}

void ThreadPool::poll_if_due() {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_poll_ || stopped_) return;
    next_poll_ = now + poll_interval;
    if (poll_ && poll_()) stopped_ = true;
}

void ThreadPool::report(size_t thread, uint64_t work) {
    if ((work_ += work) > work_limit_) stopped_ = true;
    if (thread == 0) poll_if_due();
    if (stopped_) throw Stopped{};
}

}  // namespace lexact
