#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "bindings/bindings.hpp"
#include "exact/solver.hpp"
#include "proof/writer.hpp"

#define CHECK_WITHOUT_MAIN
#include "proof/check.cpp"

namespace nb = nanobind;
using namespace lexact;

namespace {

using proof::Cost;
using LemmaRow = std::tuple<size_t, WordId, uint32_t, bool, Cost>;

// The solver must be at the position of these candidates. `stop` is told how many openers are done.
std::optional<std::tuple<Cost, Cost, std::vector<LemmaRow>>> prove(
    exact::Solver& solver, const std::vector<WordId>& candidates, const std::vector<Cost>& weights,
    WordId opener, bool any_opener, Cost goal, const std::function<bool(size_t)>& stop) {
    const Words& words = solver.words();
    proof::Splitter splitter(words, candidates, weights);
    const proof::Progress progress = [&](size_t openers) {
        if (stop(openers)) throw Stopped();
    };
    proof::Proof found;
    solver.lend({1}, [&](const proof::Oracle& oracle) {
        found = proof::prove(splitter, opener, any_opener, goal, oracle, progress);
    });
    if (solver.stopped()) return std::nullopt;
    std::vector<LemmaRow> rows;
    for (const proof::Lemma& lemma : found.lemmas) {
        const uint32_t code = feedback(words[lemma.guess], words[lemma.witness], words.length());
        rows.emplace_back(lemma.parent, lemma.guess, code, lemma.heavy, lemma.bound);
    }
    return std::tuple(found.bound, splitter.light(), std::move(rows));
}

// The bytes that a Python function gives, until it gives none.
class Chunks : public std::streambuf {
public:
    explicit Chunks(nb::handle read) : read_(read) {}

private:
    int_type underflow() override {
        const nb::gil_scoped_acquire gil;
        const nb::bytes bytes = nb::cast<nb::bytes>(read_());
        chunk_.assign(bytes.c_str(), bytes.size());
        setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
        return chunk_.empty() ? traits_type::eof() : traits_type::to_int_type(chunk_[0]);
    }

    nb::handle read_;
    std::string chunk_;
};

// A certificate may hold any bytes.
nb::str text_of(const std::string& bytes) {
    const auto size = static_cast<Py_ssize_t>(bytes.size());
    return nb::steal<nb::str>(PyUnicode_DecodeUTF8(bytes.data(), size, "backslashreplace"));
}

nb::object check_certificate(nb::handle read, size_t threads,
                             const std::function<void(size_t, size_t)>& progress) {
    Chunks chunks(read);
    std::istream input(&chunks);
    input.exceptions(std::ios::badbit);  // so that an error in `read` is passed on
    std::optional<check::Certificate> it;
    try {
        const nb::gil_scoped_release released;
        it.emplace(input, threads, progress);
    } catch (const check::Rejected& error) {
        return nb::make_tuple(error.line, text_of(error.reason));
    }
    nb::dict said, words;
    nb::list clues;
    for (const check::Word& word : it->words) words[text_of(word.text)] = word.weight;
    for (const std::string& clue : it->clues) clues.append(text_of(clue));
    said["claim"] = text_of(it->claim);
    said["opener"] = text_of(it->opener);
    said["cost"] = it->cost;
    said["bound"] = it->bound;
    said["cap"] = it->cap;
    said["penalty"] = it->penalty;
    said["free_turns"] = it->free_turns;
    said["words"] = words;
    said["clues"] = clues;
    said["answers"] = it->candidates.size();
    said["weight"] = it->weight_of(it->candidates);
    said["guesses"] = it->tree_guesses;
    return std::move(said);
}

}  // namespace

void lexact::bind_proof(nb::module_ module) {
    module.def("prove", &prove, nb::call_guard<nb::gil_scoped_release>());
    module.def("check", &check_certificate);
}
