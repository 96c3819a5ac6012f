#include "ui/shell/project/importer.h"

#include "core/compare/other_version.h"
#include "core/edit/copies.h"
#include "core/edit/source_loading.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/io/recordings/recording_reader.h"
#include "core/math/roundoff.h"
#include "core/text/text.h"
#include "core/view/framing.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/loading.h"
#include "ui/shell/project/progress.h"
#include "ui/widgets/file_dialog.h"

#include <QFileDialog>

namespace orrery {

Importer::Importer(Workspace& workspace, OpenProject& project, Banner& banner, QWidget& window)
    : QObject(&project), workspace_(workspace), project_(project), banner_(banner), window_(window) {
    connect(&workspace.document(), &Document::changed, this,
            [this](const Change& change) { lastImport_ = change.kind == Change::Kind::Reset ? worldId : lastImport_; });
}

QString Importer::nearbyFolder() const {
    return QFileInfo(project_.nearbyPath()).path();
}

void Importer::import(As as) {
    const QString path = chooseFileToOpen(window_, as == As::Nodes ? tr("Import") : tr("Import Linked"),
                                          filtersFor(Access::Read), nearbyFolder());
    if (path.isEmpty()) {
        return;
    }
    if (isRecordingPath(path)) {
        return project_.play(path);
    }
    // A linked copy has no arguments of its own.
    auto [reading, files, arguments] =
        (as == As::Nodes ? loadAsking : loadWithProgress)(window_, path, workspace_.files(), {}).value_or(Opened());
    using Source = Result<std::shared_ptr<const Scene>>;
    std::optional<Source> source;
    if (reading.project && as == As::LinkedCopy) {
        source = resultWithProgress<Source>(window_, tr("Reading the sources of linked copies…"),
                                            [path, project = project_.path()](const Progress& progress) {
                                                return SourceLoader(project, progress).load(path);
                                            });
        if (!source || !*source) {
            banner_.say(Banner::Tone::Error, source ? source->error() : QString());
            return;
        }
    }
    if (reading.project) {
        workspace_.setFiles(std::move(files));
        const QString name = QFileInfo(path).completeBaseName();
        addBesideLastImport(tr("Import \"%1\"").arg(oneLine(name)), [&,
                                                                     &scene = reading.project->scene](NodeId parent) {
            return source ? importLinked(workspace_.document(), **source, QFileInfo(path).absoluteFilePath(), parent)
                          : importScene(workspace_.document(), scene, name, parent);
        });
        project_.meshLoader().takeWarningsAsSaid();
        workspace_.fitToolsToScene();
        if (reading.project->scene.replay()) {
            reading.problems.push_back(
                {Problem::Severity::Warning, Text::tr("its recordings are not played in a copy")});
        }
    }
    banner_.say(reading.project ? Banner::Tone::Warning : Banner::Tone::Error, problemsInWords(reading.problems, path));
}

void Importer::addBesideLastImport(const QString& title, const std::function<NodeId(NodeId)>& add) {
    Document& document = workspace_.document();
    const Scene& scene = document.scene();
    // An import is selected when it arrives, which does not mean that the next should go under it.
    const NodeId current = workspace_.selection().current();
    const NodeId last = scene.contains(lastImport_) ? lastImport_ : worldId;
    const NodeId parent = current == last ? scene.node(current).parent : current;
    document.asOneUndoStep(title, [&] {
        lastImport_ = add(parent);
        if (last == worldId || lastImport_ == worldId || scene.node(last).parent != parent) {
            return;
        }
        document.copies().followNow();
        const Result<PosedScene> posed =
            posedSceneOf(workspace_.exact(), {.chosenFrame = parent}, workspace_.clock().moment());
        const auto boxOf = [&](const std::vector<NodeId>& ids) {
            Box box;
            std::ranges::for_each(posed ? extentOf(*posed, ids) : Extent(), [&](const Vec3& point) { box.add(point); });
            return box;
        };
        const Box before = boxOf({last});
        const Box added = boxOf({lastImport_});
        if (const double width = 2 * added.halfSize().x; before.low.x <= before.high.x && width > 0) {
            const double shift = before.high.x + width / 4 - added.low.x;
            const double grain = std::pow(10.0, std::floor(std::log10(width)) - 1);
            const Vec3 position = scene.node(lastImport_).values[nodes::position] +
                                  Vec3(withoutRoundoff(std::ceil(shift / grain) * grain), 0, 0);
            document.setValues(title, {{{lastImport_}, &nodes::position, position}});
        }
    });
}

void Importer::locateMeshes() {
    const QString folder =
        QFileDialog::getExistingDirectory(&window_, tr("Choose a Folder with the Meshes"), nearbyFolder());
    if (folder.isEmpty()) {
        return;
    }
    Document& document = workspace_.document();
    LessonEditor& lesson = document.lessonEditor();
    lesson.leave();
    const FileRenaming found = filesFoundIn(folder, workspace_.files().loaded());
    const std::vector<ValueEdit> edits = editsToRenameFiles(document.scene(), found);
    std::vector<LessonStep> steps = lesson.steps();
    const int foundInSteps = renameFiles(steps, found);
    document.asOneUndoStep(tr("Locate meshes"), [&] {
        document.setValues({}, edits);
        if (foundInSteps > 0) {
            lesson.setSteps({}, steps);
        }
    });
    banner_.say(Banner::Tone::Note,
                tr("Meshes found: %1. Still missing: %2.")
                    .arg(std::ssize(edits) + foundInSteps)
                    .arg(missingMeshes(document.scene(), steps, workspace_.files().loaded()).size()));
}

void Importer::compare() {
    const QString path = chooseFileToOpen(window_, tr("Compare With"), filtersFor(Access::Read), nearbyFolder());
    std::optional<Opened> opened =
        path.isEmpty() ? std::nullopt : loadAsking(window_, path, ProjectFiles(), project_.reloader().arguments());
    if (opened && opened->reading.project) {
        workspace_.compareWith(
            std::make_shared<OtherVersion>(path, std::move(opened->reading.project->scene), opened->files.library()));
    } else if (opened) {
        banner_.say(Banner::Tone::Error, problemsInWords(opened->reading.problems, path));
    }
}

} // namespace orrery
