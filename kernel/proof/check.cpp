// Checks a Lexact certificate: that a Wordle strategy has a certain cost, and that none costs less
// than a certain bound. docs/certificates.md gives the format, and argues the rule.
//
//     c++ -std=c++17 -O2 -pthread check.cpp -o check && gzip -dcf salet.cert.gz | ./check
//
// This file is all that has to be trusted. No sum in it overflows: the weights add up to less than
// 2^46, and neither a bound nor a game, whose feedback fits on a line, counts one 2^16 times.

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <future>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

namespace check {

using Number = int64_t;
using Row = std::vector<uint32_t>;  // a run of feedback
using Set = std::u16string;  // the numbers of words, ascending: so the heaviest first. It hashes.

constexpr size_t max_line = 10'000, max_length = 11, max_alphabet = 64, max_words = 65'535;
constexpr Number max_weight = 1'000'000'000, max_turns = 10'000;
constexpr size_t batch = 16;  // guesses that are tried side by side, for speed

struct Word {
    std::string letters, text;  // each letter as its number, and as it was written
    uint32_t weight;
};

struct Rejected {
    size_t line;
    std::string reason;
};

// The rule of the game. Greens come first. Then, from the left, a letter is yellow while the answer
// has a spare copy of it. Each tile is a digit in base 3: 0 for gray, 1 for yellow and 2 for green.
inline uint32_t feedback(const std::string& guess, const std::string& answer) {
    uint8_t spare[max_alphabet] = {};
    uint32_t tiles = 0;
    for (size_t i = 0; i < guess.size(); ++i) spare[+answer[i]] += guess[i] != answer[i];
    for (size_t i = 0; i < guess.size(); ++i) {
        const bool green = guess[i] == answer[i], yellow = !green & (spare[+guess[i]] > 0);
        spare[+guess[i]] -= yellow;
        tiles = 3 * tiles + 2 * green + yellow;
    }
    return tiles;
}

class Certificate {
public:
    // What the certificate says. It is proved once the constructor has returned.
    std::string claim, opener;
    Number cost = 0, bound = 0, cap = 0, penalty = 0, free_turns = 0;
    std::vector<Word> words;
    std::vector<std::string> clues;
    Set candidates;           // the answers that fit the clues
    Number tree_guesses = 0;  // the cost without the penalty

    // `progress` is told how many guesses have been tried on the lemmas, and how many there are.
    Certificate(std::istream& input, size_t threads, std::function<void(size_t, size_t)> progress)
        : input_(input) {
        read_claim();
        read_words();
        read_clues_and_tree();
        read_lemmas();
        require(is("end", 1), "the line is unknown, or out of place");
        require((input >> std::ws).eof(), "more follows the end");

        replay_tree();
        const Number proved =
            claim == "best" ? bound_of(candidates) : cost_of(candidates, row(tree_.at({})));
        if (proved < bound) throw Rejected{2, "the lemmas give only " + std::to_string(proved)};

        // Every guess is tried on every lemma. Each thread takes the next batch that is left.
        std::atomic<size_t> next{0};
        const auto work = [&](bool reports) {
            try {
                for (size_t first; (first = next.fetch_add(batch)) < words.size();) {
                    if (reports) progress(first, words.size());
                    try_guesses(first, std::min(batch, words.size() - first));
                }
            } catch (...) {
                next = words.size();
                throw;
            }
        };
        std::vector<std::future<void>> helpers;
        while (helpers.size() + 1 < threads) helpers.push_back(std::async(work, false));
        work(true);
        for (std::future<void>& helper : helpers) helper.get();  // this passes on a rejection
    }

    Number weight_of(const Set& set) const {
        Number sum = 0;
        for (const char16_t member : set) sum += words[member].weight;
        return sum;
    }

private:
    struct Lemma {
        const Set& set;
        Number bound, weight;
        size_t line;
    };

    // ---- The rule ----

    // One word of a set may be the next guess, and each of the others needs at least two.
    Number plain_bound(const Set& set) const {
        return set.empty() ? 0 : 2 * weight_of(set) - words[set[0]].weight;
    }

    // A strategy for a set is also one for its heavy words, and one for the rest.
    Number bound_of(const Set& set) const {
        const auto lemma = [&](const Set& some) { return best_.count(some) ? best_.at(some) : 0; };
        const Set heavy = heavy_part(set), rest = set.substr(heavy.size());
        return std::max({plain_bound(set), lemma(set), lemma(heavy) + plain_bound(rest)});
    }

    // Every word pays for this guess. Then each group but the all-green one costs its bound.
    Number cost_of(const Set& set, const Row& feedbacks) const {
        std::map<uint32_t, Set> groups;
        for (const char16_t member : set) groups[feedbacks[member]] += member;
        groups.erase(all_green_);
        Number sum = weight_of(set);
        for (const auto& group : groups) sum += bound_of(group.second);
        return sum;
    }

    // A lemma holds if cost_of() reaches its bound for every guess. Most guesses get there on plain
    // bounds alone, and that sum is quicker to find: each word costs 3, but the heaviest of each
    // group costs 1 less, and the guess itself 1 less again.
    void try_guesses(size_t first, size_t count) const {
        using Lanes = std::array<uint32_t, batch>;  // a number for each guess
        std::vector<Row> rows;
        std::vector<Lanes> group_of(candidates.back() + 1), heaviest;
        for (size_t k = 0; k < count; ++k) {
            rows.push_back(row(first + k));
            std::unordered_map<uint32_t, uint32_t> groups{{all_green_, 0}};
            for (const char16_t word : candidates)
                group_of[word][k] = groups.try_emplace(rows[k][word], groups.size()).first->second;
            heaviest.resize(std::max(heaviest.size(), groups.size()));
        }
        for (const Lemma& lemma : lemmas_) {
            for (auto member = lemma.set.rbegin(); member != lemma.set.rend(); ++member) {
                const Lanes& group = group_of[*member];
                const uint32_t weight = words[*member].weight;  // the heaviest is written last
#pragma GCC unroll 16
                for (size_t k = 0; k < batch; ++k) heaviest[group[k]][k] = weight;
            }
            Number less[batch];
            std::copy_n(heaviest[0].begin(), batch, less);  // the guess, if it is in the set
            for (Lanes& weights : heaviest) {
#pragma GCC unroll 4
                for (size_t k = 0; k < batch; ++k) less[k] += weights[k];
                weights = {};
            }
            for (size_t k = 0; k < count; ++k)
                if (3 * lemma.weight - less[k] < lemma.bound &&
                    cost_of(lemma.set, rows[k]) < lemma.bound)
                    throw Rejected{lemma.line, "the lemma fails for " + words[first + k].text};
        }
    }

    void replay_tree() {
        Number sum = 0;
        for (const char16_t member : candidates) {
            const std::string& name = words[member].text;
            Row seen;
            while (seen.empty() || seen.back() != all_green_) {
                if (!tree_.count(seen)) throw Rejected{2, "the tree never finds " + name};
                seen.push_back(tiles(tree_.at(seen), member));
            }
            const Number turns = seen.size(), with_clues = seen.size() + clues.size();
            if (cap && with_clues > cap) throw Rejected{2, "the tree passes the cap for " + name};
            tree_guesses += words[member].weight * turns;
            sum += words[member].weight * (turns + (with_clues > free_turns ? penalty : 0));
        }
        if (words[tree_.at({})].text != opener) throw Rejected{2, "the tree has another opener"};
        if (sum != cost) throw Rejected{2, "the tree costs " + std::to_string(sum)};
    }

    Set heavy_part(Set set) const {
        while (!set.empty() && words[set.back()].weight <= light_) set.pop_back();
        return set;
    }

    uint32_t tiles(size_t guess, size_t answer) const {
        return feedback(words[guess].letters, words[answer].letters);
    }

    // The feedback to a guess, by the number of the candidate.
    Row row(size_t guess) const {
        Row all(candidates.back() + 1);
        for (const char16_t member : candidates) all[member] = tiles(guess, member);
        return all;
    }

    // ---- Reading ----

    void read_claim() {
        next_line();
        require(is("lexact-certificate", 2), "this is not a certificate in plain UTF-8");
        require(fields_[1] == "1", "the version is not 1, so it needs a newer checker");
        next_line();
        require(is("claim", 5) && (fields_[1] == "best" || fields_[1] == "opener"),
                "the claim must be 'best' or 'opener'");
        claim = fields_[1], opener = fields_[2], cost = number(3), bound = number(4);
        next_line();
        if (is("cap", 2)) cap = number(1, max_turns), next_line();
        if (is("penalty", 3)) penalty = number(1, max_turns), free_turns = number(2), next_line();
        if (is("light", 2)) light_ = number(1), next_line();
    }

    void read_words() {
        std::map<std::string, size_t> alphabet;
        for (; is("word", 3); next_line()) {
            Word word{"", fields_[1], static_cast<uint32_t>(number(2, max_weight))};
            for (size_t at = 0, end = 1; at < word.text.size(); at = end++) {
                while ((word.text[end] & 0xC0) == 0x80) ++end;  // this byte goes on with a letter
                const auto letter =
                    alphabet.emplace(word.text.substr(at, end - at), alphabet.size());
                word.letters += static_cast<char>(letter.first->second);
            }
            const Word& before = words.empty() ? word : words.back();
            require(word.letters.size() == before.letters.size(), "the words differ in length");
            require(word.weight <= before.weight, "the word is heavier than the one before");
            require(!word.text.empty() && word.letters.size() <= max_length,
                    "a word has 1 to 11 letters");
            require(alphabet.size() <= max_alphabet, "there are more than 64 letters");
            require(words.size() < max_words, "there are more than 65,535 words");
            require(numbers_.emplace(word.text, words.size()).second, "the word is listed twice");
            if (word.weight > 0) candidates += static_cast<char16_t>(words.size());
            words.push_back(word);
        }
        require(!candidates.empty(), "a word with a weight must come before this line");
        all_green_ = tiles(0, 0);
    }

    void read_clues_and_tree() {
        for (; is("clue", 3); next_line()) {
            candidates = fitting(candidates, 1);
            clues.push_back(fields_[1] + ":" + fields_[2]);
        }
        for (; is("play", 2, true); next_line()) {
            Row seen;
            for (size_t i = 2; i < fields_.size(); ++i) seen.push_back(tiles_in(i));
            require(tree_.emplace(seen, guess_in(1)).second, "this turn already has a guess");
        }
    }

    void read_lemmas() {
        for (; is("lemma", 2, true) || is("heavy", 2, true); next_line()) {
            require(fields_.size() % 2 == 0, "a guess lacks its feedback");
            Set set = fields_[0] == "heavy" ? heavy_part(candidates) : candidates;
            for (size_t i = 2; i < fields_.size(); i += 2) set = fitting(set, i);
            const Number weight = weight_of(set), size = set.size();
            auto& [kept, best] = *best_.emplace(set, 0).first;
            // Guessing each word in turn would cost no more than weight * size.
            lemmas_.push_back({kept, number(1, weight * size), weight, line_});
            best = std::max(best, lemmas_.back().bound);
            memory_ += 2 * size;
        }
    }

    // The words of a set that fit the clue in these two fields.
    Set fitting(const Set& set, size_t field) {
        const size_t guess = guess_in(field), shown = tiles_in(field + 1);
        const bool first = field == 2;  // a run of lemmas has the same first guess
        if (first && guess != last_guess_) last_guess_ = guess, last_row_ = row(guess);
        Set left;
        for (const char16_t word : set)
            if ((first ? last_row_[word] : tiles(guess, word)) == shown) left += word;
        require(!left.empty() && shown != all_green_, "the clues leave no answer to find");
        return left;
    }

    // Splits the next line at its spaces.
    void next_line() {
        char text[max_line + 2];
        ++line_;
        input_.getline(text, sizeof text);
        std::string line(text, input_.gcount() - input_.good());
        require(!input_.eof() || line == "end", "the file is cut short");
        require(!input_.fail(), "the line is too long");
        require((bytes_ += input_.gcount()) <= 2'000'000'000, "the file is over 2 GB");
        require((memory_ += 200 + 2 * line.size()) <= 1'800'000'000,
                "it needs over 2 GB of memory");
        line.erase(line.find_last_not_of(" \r") + 1);
        fields_.assign(1, "");
        for (const char byte : line) {
            require((byte & 0xE0) != 0, "the line is not plain text in UTF-8");
            if (byte == ' ') fields_.emplace_back();
            if (byte != ' ') fields_.back() += byte;
        }
    }

    // Whether the line is of this kind. If so, it must have that many fields, or else `or_more`.
    bool is(const char* kind, size_t count, bool or_more = false) const {
        const bool fits = fields_.size() == count || (or_more && fields_.size() > count);
        require(fields_[0] != kind || fits, "the line has the wrong number of fields");
        return fields_[0] == kind;
    }

    Number number(size_t field, Number most = INT64_MAX) const {
        const std::string& text = fields_[field];
        require(!text.empty() && text.find_first_not_of("0123456789") == text.npos,
                "a whole number is missing");
        require(text.size() <= 18 && std::stoll(text) <= most, "a number is too large");
        return std::stoll(text);
    }

    size_t guess_in(size_t field) const {
        require(numbers_.count(fields_[field]), "a guess is not one of the words");
        return numbers_.at(fields_[field]);
    }

    uint32_t tiles_in(size_t field) const {
        const std::string &text = fields_[field], digits = "byg";
        require(
            text.size() == words[0].letters.size() && text.find_first_not_of(digits) == text.npos,
            "a feedback needs b, y or g for each letter");
        uint32_t sum = 0;
        for (const char tile : text) sum = 3 * sum + static_cast<uint32_t>(digits.find(tile));
        return sum;
    }

    void require(bool condition, const char* reason) const {
        if (!condition) throw Rejected{line_, reason};
    }

    std::istream& input_;
    std::vector<std::string> fields_;
    size_t line_ = 0, last_guess_ = max_words;
    Number bytes_ = 0, memory_ = 0, light_ = 0;  // a word is heavy if it weighs more than `light_`
    uint32_t all_green_ = 0;
    Row last_row_;
    std::map<std::string, size_t> numbers_;  // of the words
    std::map<Row, size_t> tree_;             // the guess to play after each run of feedback
    std::vector<Lemma> lemmas_;
    std::unordered_map<Set, Number> best_;  // the highest bound that a lemma gives each set
};

}  // namespace check

#ifndef CHECK_WITHOUT_MAIN
int main() try {
    std::ios::sync_with_stdio(false);
    const check::Certificate it(std::cin, std::thread::hardware_concurrency(), [](auto...) {});
    std::cout << (it.cost == it.bound ? "Certified" : "Valid, with a gap") << ": the tree from "
              << it.opener << " costs " << it.cost << ", and no strategy with "
              << (it.claim == "best" ? "any" : "that") << " opener costs less than " << it.bound
              << ".\n";
} catch (const check::Rejected& error) {
    std::cout << "Rejected at line " << error.line << ": " << error.reason << ".\n";
    return 1;
} catch (const std::exception& error) {
    std::cout << "Not checked: " << error.what() << ".\n";
    return 2;
}
#endif
