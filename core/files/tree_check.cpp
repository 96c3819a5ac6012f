#include "core/files/tree_check.h"

#include "core/scene/id_index.h"
#include "core/text/text.h"

#include <QStringList>

namespace orrery {
namespace {

constexpr int listedInCycle = 8;

QString cycleFrom(int start, const std::vector<Node>& list, const std::vector<int>& parents) {
    QStringList steps;
    int index = start;
    do {
        steps << u'#' + QString::number(list[index].id);
        index = parents[index];
    } while (index != start && steps.size() < listedInCycle);
    steps << (index == start ? steps.front() : QStringLiteral("…"));
    return steps.join(QStringLiteral(" → "));
}

} // namespace

std::vector<Problem> treeProblems(const std::vector<Node>& list, const std::vector<int>& lines) {
    std::vector<Problem> problems;
    const auto refuse = [&](std::size_t index, const QString& cause) {
        problems.push_back({.text = nodeInWords(list[index].id, list[index].values[nodes::name]) + ": " + cause,
                            .line = lines[index]});
    };

    IdIndex indexOfId(list.size());
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (const int first = indexOfId.find(list[index].id); first != IdIndex::none) {
            refuse(index, Text::tr("the id is repeated; the node on line %1 has it too").arg(lines[first]));
        } else {
            indexOfId.set(list[index].id, static_cast<int>(index));
        }
    }

    std::vector<int> parents(list.size(), -1);
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (const int parent = indexOfId.find(list[index].parent); parent != IdIndex::none) {
            parents[index] = parent;
        } else if (list[index].parent != worldId) {
            refuse(index, Text::tr("its parent is missing; no node has the id %1").arg(list[index].parent));
        }
    }

    for (const int index : oneOfEachCycle(parents)) {
        refuse(index, Text::tr("its parents form a cycle: %1").arg(cycleFrom(index, list, parents)));
    }
    return problems;
}

std::vector<int> oneOfEachCycle(const std::vector<int>& parents) {
    // Each walk up the parents marks its way, and has found a cycle if it comes to its own mark.
    std::vector<int> found;
    std::vector<int> walkedFrom(parents.size(), -1);
    for (int start = 0; start < std::ssize(parents); ++start) {
        int index = start;
        for (; index >= 0 && walkedFrom[index] < 0; index = parents[index]) {
            walkedFrom[index] = start;
        }
        if (index >= 0 && walkedFrom[index] == start) {
            found.push_back(index);
        }
    }
    return found;
}

QString nodeInWords(NodeId id, const QString& name) {
    return Text::tr("node #%1 \"%2\"").arg(QString::number(id), oneLine(name));
}

} // namespace orrery
