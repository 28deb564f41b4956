// The table and the vector loops against plain feedback and plain counting, in every variant. It
// runs without Python, under sanitizers and on Arm.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <set>
#include <utility>

#include "core/table.hpp"

using namespace lexact;

namespace {

void expect(bool condition, const char* what, size_t number) {
    if (condition) return;
    std::fprintf(stderr, "core_check: %s, at %zu\n", what, number);
    std::exit(1);
}

// The letters are the last of the largest alphabet. With `all_alike`, one word has only one letter.
Words random_words(std::mt19937& random, size_t length, size_t alphabet, size_t count,
                   bool all_alike) {
    std::vector<uint8_t> letters(length * count);
    for (uint8_t& letter : letters)
        letter = static_cast<uint8_t>(max_alphabet - 1 - random() % alphabet);
    for (size_t word = 0; word < count && length > 1; ++word) {
        uint8_t* const first = &letters[word * length];
        if (std::equal(first + 1, first + length, first)) --*first;
    }
    if (all_alike) std::fill_n(letters.begin(), length, max_alphabet - 1);
    return {letters.data(), letters.size(), length};
}

Table table_of(const Loops& loops, const Words& words, size_t columns) {
    std::vector<WordId> all(words.size());
    std::iota(all.begin(), all.end(), WordId{0});
    Table table(words, words.size(), columns);
    table.fill(loops, all.data(), all.data(), 0, columns);
    return table;
}

// Two cells of a column are equal just when the feedback is.
void check_labels(const Loops& loops, size_t length, size_t alphabet, bool all_alike) {
    std::mt19937 random(static_cast<unsigned>(length * alphabet));
    const Words words = random_words(random, length, alphabet, 90, all_alike);
    expect(words.spelled() == (length < 5 || (length == 5 && !all_alike)), "wrong path", length);
    const Table table = table_of(loops, words, 70);
    for (size_t guess = 0; guess < table.columns(); ++guess) {
        std::set<std::pair<uint32_t, uint32_t>> pairs;
        std::set<uint32_t> labels, codes;
        for (size_t answer = 0; answer < words.size(); ++answer) {
            const uint32_t code = feedback(words[guess], words[answer], length);
            pairs.insert({table.label(answer, guess), code});
            labels.insert(table.label(answer, guess));
            codes.insert(code);
        }
        expect(labels.size() == pairs.size() && codes.size() == pairs.size(), "a wrong label",
               length);
    }
}

// Each number of rows has a sorting network of its own, or another loop.
void check_counts(const Loops& loops) {
    std::mt19937 random(1);
    const Words words = random_words(random, 5, 7, sorted_rows + 10, false);
    const Table table = table_of(loops, words, block);
    std::vector<const uint8_t*> rows;
    for (uint32_t count = 1; count <= words.size(); ++count) {
        rows.push_back(table.row(count - 1));
        std::shuffle(rows.begin(), rows.end(), random);
        uint32_t repeats[block];
        for (size_t column = 0; column < block; ++column) {
            bool seen[256] = {};
            repeats[column] = 0;
            for (const uint8_t* row : rows)
                repeats[column] += std::exchange(seen[row[column]], true);
        }
        const WeightedRows run{count, 1};
        const uint64_t legal = ~(uint64_t{1} << random() % block);
        for (const uint32_t limit : {1u, repeats[0] + 1, uint32_t{INT32_MAX}}) {
            const Query query{rows.data(), count, 1, &run, 1, &legal, limit};
            uint64_t wanted = 0, found = 0;
            for (size_t column = 0; column < block; ++column)
                wanted |= uint64_t{repeats[column] < limit} << column;
            Hits hits;
            for (size_t at = 0; loops.find(query, at, block, hits); at = hits.next) {
                found |= hits.mask << hits.first;
                expect(std::equal(repeats + hits.first, repeats + hits.next, hits.repeats),
                       "wrong repeats", count);
            }
            expect(found == (wanted & legal), "wrong hits", count);
        }
    }
}

}  // namespace

int main() {
    for (const std::string& variant : vector_variants()) {
        setenv("LEXACT_VECTOR", variant.c_str(), 1);
        const Loops& loops = choose_loops();
        for (const size_t length : {1, 2, 3, 4, 5, 6, 11})
            for (const size_t alphabet : {2, 6, 63})
                for (const bool all_alike : {false, true})
                    check_labels(loops, length, alphabet, all_alike);
        check_counts(loops);
    }
    return 0;
}
