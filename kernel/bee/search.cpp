#include "bee/search.hpp"

#include <queue>
#include <stdexcept>

namespace lexact::bee {
namespace {

Node root(const Table& table, const Query& query) {
    return {query.required, table.alphabet() & ~query.required,
            table.size() - count(query.required)};
}

Node with(const Node& node, Letters letter) {
    return {node.chosen | letter, node.open ^ letter, node.left - 1};
}

Node without(const Node& node, Letters letter) {
    return {node.chosen, node.open ^ letter, node.left};
}

// A node with no choice left becomes its one hive.
Node settled(const Node& node) {
    return count(node.open) == node.left ? Node{node.chosen | node.open, 0, 0} : node;
}

// No hive of the node ranks before this one: it has the bound for a value and, to win any tie,
// the node's alphabetically first letters.
Hive best_case(const Node& node, const Estimate& estimate) {
    return {node.chosen | first_letters(node.open, node.left), 0, estimate.bound};
}

class BranchAndBound {
public:
    BranchAndBound(const Table& table, const Query& query, Pulse& pulse)
        : estimate_(query.lowest ? lower_bound : upper_bound), podium_(query), pulse_(pulse) {
        std::vector<Item> items = table.items(query.by);
        visit(items.data(), items.data() + items.size(), root(table, query));
    }

    Ranking ranking() && { return {std::move(podium_).ranked(), expanded_}; }

private:
    // Reorders the items, so that those still in play are in front and deeper nodes see only them.
    void visit(Item* begin, Item* end, Node node) {
        for (;;) {
            node = settled(node);
            pulse_.beat(static_cast<std::size_t>(end - begin) + 100, expanded_);
            end = std::partition(begin, end, [&](const Item& item) {
                const Letters missing = item.letters & ~node.chosen;
                return !(missing & ~node.open) && count(missing) <= node.left;
            });
            const Estimate estimate = estimate_(begin, end, node);
            const Hive best = best_case(node, estimate);
            if (!podium_.admits(best)) return;
            if (!node.left) return podium_.offer(best);
            ++expanded_;
            visit(begin, end, with(node, estimate.branch));
            node = without(node, estimate.branch);
        }
    }

    Estimate (*estimate_)(const Item*, const Item*, const Node&);
    Podium podium_;
    Pulse& pulse_;
    std::uint64_t expanded_ = 0;
};

}  // namespace

Ranking branch_and_bound(const Table& table, const Query& query, Pulse& pulse) {
    return BranchAndBound(table, query, pulse).ranking();
}

// Nodes leave the queue in the order of their best cases. A hive's best case is the hive itself,
// so when one leaves, nothing still waiting can beat it.
Ranking best_first(const Table& table, const Query& query, Pulse& pulse) {
    constexpr std::size_t max_waiting = 1 << 24;
    struct Waiting {
        Hive best;
        Node node;
        Letters branch;
        bool operator<(const Waiting& other) const {
            return std::tie(best.value, best.letters) <
                   std::tie(other.best.value, other.best.letters);
        }
    };
    const std::vector<Item> items = table.items(query.by);
    std::priority_queue<Waiting> queue;
    Ranking ranking;
    const auto push = [&](const Node& node) {
        if (queue.size() == max_waiting) throw std::length_error("too many sets are waiting");
        const Estimate estimate = upper_bound(items.data(), items.data() + items.size(), node);
        queue.push({best_case(node, estimate), node, estimate.branch});
        pulse.beat(items.size() + 100, ranking.expanded);
    };
    push(settled(root(table, query)));
    while (!queue.empty() && ranking.hives.size() < query.top) {
        const Waiting next = queue.top();
        queue.pop();
        if (!next.node.left) {
            ranking.hives.push_back(next.best);
            continue;
        }
        ++ranking.expanded;
        push(settled(with(next.node, next.branch)));
        push(settled(without(next.node, next.branch)));
    }
    return ranking;
}

}  // namespace lexact::bee
