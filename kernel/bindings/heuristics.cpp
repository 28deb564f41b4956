#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/bindings.hpp"
#include "heuristics/cover.hpp"
#include "heuristics/measures.hpp"
#include "heuristics/player.hpp"

namespace nb = nanobind;

namespace lexact::heuristics {
namespace {

// Called now and then with the progress so far. It stops the work by raising.
using Poll = std::function<void(uint64_t)>;

// Fewer spread the work evenly over the threads; more spread the cost of starting each job.
constexpr size_t guesses_a_job = 1024;

// The results of work(worker, index) for each index below `count`, worked out without the GIL.
template <class Work>
auto run_jobs(size_t count, size_t threads, const Poll& poll, Work work) {
    std::vector<std::invoke_result_t<Work, Worker, size_t>> results(count);
    nb::gil_scoped_release release;
    ThreadPool pool(std::min(threads, count));
    pool.watch([&] {
        poll(pool.work());
        return false;
    });
    pool.run([&] {
        pool.for_each(0, count, [&](size_t thread, size_t index) {
            results[index] = work(Worker{pool, thread}, index);
            return true;
        });
    });
    return results;
}

struct Tally {
    WordId opener;
    std::vector<int64_t> games, weights;  // of each length
    std::vector<uint16_t> lost;           // the numbers of the answers that take too long
};

Tally tally(const Game& game, const Played& played, size_t cap) {
    const size_t size = *std::max_element(played.lengths.begin(), played.lengths.end()) + 1u;
    Tally sums{played.opener, std::vector<int64_t>(size), std::vector<int64_t>(size), {}};
    for (size_t index = 0; index < played.lengths.size(); ++index) {
        const size_t length = played.lengths[index];
        ++sums.games[length];
        sums.weights[length] += game.weights[game.answers[index]];
        if (length > cap) sums.lost.push_back(static_cast<uint16_t>(index));
    }
    return sums;
}

// The lost games go as bytes, since a list of them for every opener is large.
nb::list play(const Player& player, const std::vector<std::optional<WordId>>& openers, size_t cap,
              size_t threads, const Poll& poll) {
    const auto play_one = [&](Worker worker, size_t index) {
        return tally(player.game(), player.play(openers[index], worker), cap);
    };
    nb::list rows;
    for (Tally& sums : run_jobs(openers.size(), threads, poll, play_one)) {
        const std::vector<uint16_t> lost = std::move(sums.lost);
        rows.append(nb::make_tuple(sums.opener, sums.games, sums.weights,
                                   nb::bytes(lost.data(), 2 * lost.size())));
    }
    return rows;
}

std::vector<double> measure_guesses(const Game& game, const Ids& guesses, const Ids& after,
                                    Measure measure, size_t threads, const Poll& poll) {
    const auto measure_some = [&](Worker worker, size_t job) {
        const size_t first = job * guesses_a_job,
                     last = std::min(first + guesses_a_job, guesses.size());
        return Meter(game, measure, worker)
            .values({guesses.data() + first, guesses.data() + last}, after);
    };
    const size_t jobs = (guesses.size() + guesses_a_job - 1) / guesses_a_job;
    std::vector<double> values;
    for (const std::vector<double>& part : run_jobs(jobs, threads, poll, measure_some))
        values.insert(values.end(), part.begin(), part.end());
    return values;
}

auto find_cover(const std::vector<Items>& sets, const std::vector<int64_t>& worth, size_t count,
                int64_t budget, const Poll& poll) {
    const auto search = [&](Worker worker, size_t) {
        return best_cover(sets, worth, count, budget, worker);
    };
    const Cover cover = run_jobs(1, 1, poll, search)[0];
    return std::make_tuple(cover.sets, cover.worth, cover.proven);
}

void bind_enums(nb::module_ module) {
    nb::enum_<Measure>(module, "Measure")
        .value("entropy", Measure::entropy)
        .value("groups", Measure::groups)
        .value("expected", Measure::expected)
        .value("minimax", Measure::minimax);
    nb::enum_<Strategy>(module, "Strategy")
        .value("frequency", Strategy::frequency)
        .value("frequency_distinct", Strategy::frequency_distinct)
        .value("positional", Strategy::positional)
        .value("yellow", Strategy::yellow)
        .value("green", Strategy::green)
        .value("entropy", Strategy::entropy)
        .value("groups", Strategy::groups)
        .value("expected", Strategy::expected)
        .value("minimax", Strategy::minimax)
        .value("tiles", Strategy::tiles);
}

void bind(nb::module_ module) {
    bind_enums(module);

    nb::class_<Game>(module, "Game")
        .def("__init__", [](Game* game, const nb::bytes& guesses, size_t length, Ids answers,
                            const std::vector<uint32_t>& weights) {
            const auto* letters = reinterpret_cast<const uint8_t*>(guesses.c_str());
            new (game) Game({letters, guesses.size(), length}, std::move(answers), weights);
        });

    nb::class_<Player>(module, "Player")
        .def(nb::init<const Game&, Strategy, Mode, size_t, Ids>(), nb::keep_alive<1, 2>())
        .def("play", play);

    module.def("measure_guesses", measure_guesses);
    module.def("best_cover", find_cover);
}

}  // namespace
}  // namespace lexact::heuristics

void lexact::bind_heuristics(nanobind::module_ module) { heuristics::bind(module); }
