// What the threads of a search share, and what each keeps to itself.
#pragma once

#include <memory>

#include "core/loops.hpp"
#include "core/mode.hpp"
#include "core/thread_pool.hpp"
#include "core/words.hpp"
#include "exact/cache.hpp"
#include "exact/cores.hpp"
#include "exact/tuning.hpp"

namespace lexact::exact {

// A candidate's row, or a guess's column, in a Subtable.
using Row = uint16_t;
using Column = uint16_t;

// Reuses buffers, since the search would otherwise allocate at every node.
class Scratch {
public:
    // Takes uninitialized room, and gives it all back when it goes out of scope.
    class Lease {
    public:
        explicit Lease(Scratch& scratch)
            : scratch_(scratch), chunk_(scratch.chunk_), used_(scratch.used_) {}
        Lease(const Lease&) = delete;
        ~Lease() {
            scratch_.chunk_ = chunk_;
            scratch_.used_ = used_;
        }

        template <class Item>
        Item* take(size_t count) {
            return reinterpret_cast<Item*>(scratch_.take((count * sizeof(Item) + 7) / 8));
        }

    private:
        Scratch& scratch_;
        size_t chunk_, used_;
    };

private:
    // Room for the largest request, a Group for every word. Untouched pages cost nothing.
    static constexpr size_t chunk_words = 10 * (max_words + 1);

    uint64_t* take(size_t words) {
        if (used_ + words >= chunk_words) {  // also for no words and no chunk yet
            if (chunk_ == chunks_.size()) chunks_.emplace_back(new uint64_t[chunk_words]);
            ++chunk_;
            used_ = 0;
        }
        used_ += words;
        return chunks_[chunk_ - 1].get() + used_ - words;
    }

    std::vector<std::unique_ptr<uint64_t[]>> chunks_;
    size_t chunk_ = 0;  // how many are in use
    size_t used_ = chunk_words;
};

struct Game;

struct alignas(64) Worker {
    Game& game;
    size_t thread;
    Scratch scratch;
    std::vector<uint32_t> by_label;  // all zero between uses
    KnownCores cores = {};
    uint64_t spent = 0, spent_before_position = 0, unreported = 0;
    uint64_t nodes = 0;  // guesses whose groups were looked at
    bool stoppable = true;

    bool seeks_cores() const { return spent - spent_before_position >= tuning::work_before_cores; }

    // A unit of work is about a nanosecond. It depends on the search alone, never on the machine.
    void spend(uint64_t work);
    // The same, where the search must not be stopped.
    void note(uint64_t work) {
        spent += work;
        unreported += work;
    }
};

struct Game {
    Game(Words all, Mode chosen, size_t threads)
        : words(std::move(all)), mode(chosen), cache(price_lists), pool(threads) {
        for (size_t thread = 0; thread < threads; ++thread)
            workers.push_back({*this, thread, {}, std::vector<uint32_t>(words.label_count())});
        for (size_t index = 0; index < 2 * words.feature_count(); ++index)
            constraint_keys.push_back(Key::random(index));
    }

    // A cost depends on the weights, so a candidate with another weight has another key. Weights
    // start at 1, which keeps these apart from the keys of constraints.
    static Key candidate_key(WordId word, Cost weight) {
        return Key::random(static_cast<uint64_t>(weight) << 16 | word);
    }
    const Key& constraint_key(Feature feature, bool required) const {
        return constraint_keys[2 * feature + required];
    }

    bool has_feature(WordId word, Feature feature) const {
        return std::count(words.features(word), words.features(word) + words.features_each(),
                          feature) != 0;
    }

    // Runs body(worker, index) as ThreadPool::for_each does.
    template <class Body>
    void for_each(Worker& worker, size_t count, Body body) {
        pool.for_each(worker.thread, count,
                      [&](size_t thread, size_t index) { return body(workers[thread], index); });
    }

    const Words words;
    const Mode mode;
    const Loops& loops = choose_loops();
    std::vector<Key> constraint_keys;
    PriceLists price_lists;
    Cache cache;
    ThreadPool pool;
    std::atomic<int64_t> spare_bytes{0};  // for subtables other than the first
    std::vector<Worker> workers;
};

inline void Worker::spend(uint64_t work) {
    constexpr uint64_t between_reports = 100'000;
    note(work);
    if (unreported < between_reports || !stoppable) return;
    work = unreported;
    unreported = 0;
    game.pool.report(thread, work);
}

}  // namespace lexact::exact
