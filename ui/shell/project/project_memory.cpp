#include "ui/shell/project/project_memory.h"

#include "ui/outliner/outliner.h"
#include "ui/shell/project/open_project.h"
#include "ui/viewport/panes/pane_grid.h"

#include <QFileInfo>
#include <QSettings>

namespace orrery {
namespace {

constexpr auto memoriesKey = "projectMemories";
/// The settings are read at every start, so they must stay small.
constexpr int mostMemories = 30;
constexpr int mostIdRuns = 2000;

/// Such as "1-40 7-7", in the same order. Of too many runs the last are kept, since the current node is there.
QString idsAsRuns(const std::vector<NodeId>& ids) {
    QStringList runs;
    for (auto last = ids.rbegin(); last != ids.rend() && runs.size() < mostIdRuns;) {
        auto first = last;
        while (first + 1 != ids.rend() && first[1] == *first - 1) {
            ++first;
        }
        runs.prepend(QStringLiteral("%1-%2").arg(*first).arg(*last));
        last = first + 1;
    }
    return runs.join(u' ');
}

/// Those that the scene has: the file may have changed since.
std::vector<NodeId> idsInRuns(const QString& runs, const Scene& scene) {
    std::set<NodeId> unused;
    for (const Node* node : scene.nodesInOrder()) {
        unused.insert(unused.end(), node->id);
    }
    std::vector<NodeId> ids;
    for (const QString& run : runs.split(u' ', Qt::SkipEmptyParts)) {
        const NodeId last = run.section(u'-', 1).toLongLong();
        for (auto id = unused.lower_bound(run.section(u'-', 0, 0).toLongLong()); id != unused.end() && *id <= last;
             id = unused.erase(id)) {
            ids.push_back(*id);
        }
    }
    return ids;
}

auto isMemoryOf(const QString& path) {
    return [real = QFileInfo(path).canonicalFilePath()](const QVariant& memory) {
        return !real.isEmpty() && memory.toMap().value("path") == real;
    };
}

/// Empty if there is none.
QVariantMap memoryOf(const QString& path) {
    const QVariantList memories = QSettings().value(memoriesKey).toList();
    const auto found = std::ranges::find_if(memories, isMemoryOf(path));
    return found == memories.end() ? QVariantMap() : found->toMap();
}

} // namespace

ProjectMemory::ProjectMemory(Workspace& workspace, OpenProject& project, Outliner& outliner)
    : QObject(&project), workspace_(workspace), project_(project), outliner_(outliner) {
    connect(&project, &OpenProject::aboutToLeave, this, &ProjectMemory::remember);
    connect(&project, &OpenProject::wasSaved, this, &ProjectMemory::remember);
    connect(&project, &OpenProject::wasOpened, this, &ProjectMemory::recall);
    connect(&project, &OpenProject::reloaded, this, &ProjectMemory::recallFolds);
}

void ProjectMemory::remember() {
    const QString path = QFileInfo(project_.path()).canonicalFilePath();
    if (path.isEmpty()) {
        return;
    }
    QVariantList dividers;
    std::ranges::copy(project_.view().panes().dividers().shares(), std::back_inserter(dividers));
    QVariantList moreLabels;
    for (const PaneState& pane : project_.view().withoutLesson().panes) {
        moreLabels << pane.fitsMoreLabels;
    }
    QVariantList memories = QSettings().value(memoriesKey).toList();
    memories.removeIf(isMemoryOf(path));
    memories.prepend(QVariantMap{{"path", path},
                                 {"unfolded", idsAsRuns(outliner_.unfolded())},
                                 {"selection", idsAsRuns(workspace_.selection().ids())},
                                 {"dividers", dividers},
                                 {"moreLabels", moreLabels}});
    QSettings().setValue(memoriesKey, memories.mid(0, mostMemories));
}

void ProjectMemory::recall() {
    const QVariantMap memory = memoryOf(project_.path());
    PaneGrid& panes = project_.view().panes();
    PaneDividers::Shares shares = PaneDividers::even;
    for (int index = 0; index < std::ssize(shares); ++index) {
        shares.at(index) = memory["dividers"].toList().value(index, shares.at(index)).toDouble();
    }
    panes.dividers().setShares(shares);
    for (int index = 0; index < panes.count(); ++index) {
        PaneModel& pane = panes.pane(index).model();
        if (memory["moreLabels"].toList().value(index).toBool() &&
            pane.state().options[panes::labels] == Labelling::Selected) {
            pane.fitMoreLabels();
        }
    }
    if (const QString selection = memory["selection"].toString(); !selection.isEmpty()) {
        workspace_.selection().set(idsInRuns(selection, workspace_.scene()));
    }
    // Selecting has opened the rows above the current node.
    recallFolds();
}

void ProjectMemory::recallFolds() {
    if (const QVariantMap memory = memoryOf(project_.path()); memory.contains("unfolded")) {
        outliner_.unfoldOnly(idsInRuns(memory["unfolded"].toString(), workspace_.scene()));
    }
}

} // namespace orrery
