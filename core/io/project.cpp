#include "core/io/project.h"

#include "core/io/tree_check.h"
#include "core/text/text.h"

namespace orrery {

QString Problem::describe(const QString& fileName) const {
    QString place = fileName;
    for (const int number : {line, column}) {
        if (number > 0) {
            place += u':' + QString::number(number);
        }
    }
    return (severity == Severity::Error ? Text::tr("%1: error: %2") : Text::tr("%1: warning: %2")).arg(place, text);
}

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
