// Every tuning number of the variants. Work is in the units of Game::spend().
#pragma once

#include <cstddef>
#include <cstdint>

namespace lexact::variants::tuning {

// Rating: a board that is left open by a share x adds misses in proportion to x + steepness * x^2.
constexpr double steepness = 0.8;

// Playouts
constexpr size_t words_tried = 12;           // the candidates that the quick strategy looks at
constexpr size_t probes = 256;               // and the other guesses
constexpr size_t probe_step = 8;             // which are this far apart in the first ranking
constexpr size_t rounds = 4;                 // of the race, each of which halves the field
constexpr size_t fewest_games = 24;          // that make a round worth holding
constexpr size_t finalists = 5;              // the guesses that finish it
constexpr uint64_t finalist_work = 800'000;  // for the games of each of those
constexpr size_t pilot_games = 32;           // to find the work of a game; no finalist plays fewer
constexpr size_t most_games = 4096;

// The exact search
constexpr double provable = 6e6;              // the most deals times guesses that it tries
constexpr uint64_t proof_work = 150'000'000;  // for each question

// Absurdle
constexpr size_t narrow_groups = 32;
constexpr uint64_t absurdle_work = 1'000'000'000;

}  // namespace lexact::variants::tuning
