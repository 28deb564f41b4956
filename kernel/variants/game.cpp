#include "variants/game.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "core/split.hpp"

namespace lexact::variants {
namespace {

constexpr uint64_t work_per_report = 100'000;

Ids candidates_first(const Words& words, Ids ids, const std::vector<uint32_t>& weights) {
    if (ids.empty() || ids.size() != weights.size())
        throw std::invalid_argument("there must be candidates, each with a weight");
    std::vector<uint32_t> weight_of(words.size());
    for (size_t index = 0; index < ids.size(); ++index) {
        if (ids[index] >= words.size() || weight_of[ids[index]] || !weights[index])
            throw std::invalid_argument("a candidate is unknown, repeated or weightless");
        weight_of[ids[index]] = weights[index];
    }
    std::sort(ids.begin(), ids.end(), [&](WordId a, WordId b) {
        return std::pair(weight_of[b], a) < std::pair(weight_of[a], b);
    });
    for (size_t id = 0; id < words.size(); ++id)
        if (!weight_of[id]) ids.push_back(static_cast<WordId>(id));
    return ids;
}

}  // namespace

// The output function of SplitMix64.
uint64_t scramble(uint64_t number) {
    number += 0x9e3779b97f4a7c15;
    number = (number ^ number >> 30) * 0xbf58476d1ce4e5b9;
    number = (number ^ number >> 27) * 0x94d049bb133111eb;
    return number ^ number >> 31;
}

Game::Game(Words words, const Ids& candidates, const std::vector<uint32_t>& weights, bool repeats)
    : words_(std::move(words)),
      repeats_(repeats),
      weights_(weights),
      ids_(candidates_first(words_, candidates, weights)),
      columns_(words_.size()),
      table_(table_for(ids_)),
      labels_(candidates.size()),
      tally_(words_.label_count()),
      distinct_(candidates.size() + 1) {
    std::sort(weights_.rbegin(), weights_.rend());
    for (size_t column = 0; column < ids_.size(); ++column)
        columns_[ids_[column]] = static_cast<Column>(column);
    for (size_t row = 0; row < candidates.size(); ++row) keys_.push_back(scramble(ids_[row]));
}

Table Game::table_for(const Ids& guesses) const {
    Table table(words_, weights_.size(), guesses.size());
    table.fill(choose_loops(), ids_.data(), guesses.data(), 0, guesses.size());
    return table;
}

Board Game::board(const Column* words, size_t size) const {
    Board board{words, static_cast<uint32_t>(size), 0, 0};
    for (Column word : board) {
        board.weight += weights_[word];
        board.key += keys_[word];
    }
    return board;
}

void Game::split(const Board& whole, Column guess, Split& out) {
    spend(10 + 8 * whole.size);
    out.words.resize(whole.size);
    out.groups.clear();
    for (size_t index = 0; index < whole.size; ++index)
        labels_[index] = table_.label(whole.words[index], guess);
    split_by_label(whole.words, labels_.data(), whole.size, tally_.data(), distinct_.data(),
                   out.words.data(), [&](uint32_t, const Column* first, size_t size) {
                       out.groups.push_back(board(first, size));
                   });
}

bool Game::within(uint64_t budget, const std::function<void()>& task) {
    pool_.limit_work(spent() + std::min(budget, UINT64_MAX - spent()));
    return pool_.run(task);
}

void Game::spend(uint64_t work) {
    if ((unreported_ += work) >= work_per_report) pool_.report(0, std::exchange(unreported_, 0));
}

}  // namespace lexact::variants
