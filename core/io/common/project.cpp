#include "core/io/common/project.h"

#include "core/files/tree_check.h"
#include "core/text/text.h"

namespace orrery {

Reading importedScene(std::vector<Node> nodes, UpAxis up, const QStringList& warnings) {
    Reading reading{std::nullopt, treeProblems(nodes, std::vector<int>(nodes.size()))};
    if (reading.problems.empty()) {
        Project& project = reading.project.emplace();
        project.scene.editRecord({worldId}).set(settings::up, up);
        project.scene.insert({}, std::move(nodes));
        // A label on each of a model's many nodes would hide it.
        project.view.panes.front().options.set(panes::labels, Labelling::Selected);
    }
    for (const QString& text : warnings) {
        reading.problems.push_back({Problem::Severity::Warning, text});
    }
    return reading;
}

} // namespace orrery
