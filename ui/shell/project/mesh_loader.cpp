#include "ui/shell/project/mesh_loader.h"

#include "ui/shell/project/file_watch.h"
#include "ui/shell/project/progress.h"

namespace orrery {

namespace {

constexpr int shortestPollMilliseconds = 250;

QStringList without(QStringList all, const QStringList& others) {
    const QSet<QString> unwanted(others.begin(), others.end());
    all.removeIf([&](const QString& text) { return unwanted.contains(text); });
    return all;
}

} // namespace

MeshLoader::MeshLoader(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {
    workspace.setFiles(ProjectFiles());
    connect(&workspace.document(), &Document::changed, this, &MeshLoader::noticeChange);
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this, &MeshLoader::noticeSteps);
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, [this] { ++historyMoves_; });
    connect(&poll_, &QTimer::timeout, this, &MeshLoader::lookAtDisk);
    connect(&workspace, &Workspace::filesChanged, this, [this] {
        const auto count = static_cast<int>(workspace_.files().stamps().size());
        count > 0 ? poll_.start(std::max(shortestPollMilliseconds, count)) : poll_.stop();
    });
}

void MeshLoader::noticeChange(const Change& change) {
    const Scene& scene = workspace_.scene();
    const auto isNew = [this](const FileUse& use) { return !workspace_.files().uses().contains(use); };
    const auto namesNewFile = [&](NodeId id) {
        return std::ranges::any_of(scene.node(id).shapes,
                                   [&](const Record& shape) { return std::ranges::any_of(fileUsesOf(shape), isNew); });
    };
    const auto bringsNewFile = [&](NodeId root) { return std::ranges::any_of(scene.subtree(root), namesNewFile); };
    if (change.kind == Change::Kind::Reset ? std::ranges::any_of(fileUsesOf(scene, {}), isNew)
        : change.kind == Change::Kind::Insert
            ? std::ranges::any_of(scene.siblings(change.place, change.count), bringsNewFile)
            : std::ranges::any_of(change.nodes, namesNewFile)) {
        loadSoon();
    }
}

void MeshLoader::noticeSteps() {
    std::vector<LessonStep> steps = workspace_.document().lessonEditor().steps();
    renameFiles(steps, [this](const QString& path) {
        const FileUses& uses = workspace_.files().uses();
        if (const auto use = uses.lower_bound({path}); use == uses.end() || use->path != path) {
            loadSoon();
        }
        return path;
    });
}

/// The edit has to end first.
void MeshLoader::loadSoon() {
    if (!std::exchange(isLoadDue_, true)) {
        QMetaObject::invokeMethod(
            this, [this, askedAt = historyMoves_] { loadForEdit(askedAt); }, Qt::QueuedConnection);
    }
}

void MeshLoader::loadForEdit(int askedAt) {
    isLoadDue_ = false;
    if (load()) {
        return;
    }
    Document& document = workspace_.document();
    document.commitPreview();
    // Only the step that asked is taken back. Undoing brings back only files that have been loaded before.
    if (historyMoves_ == askedAt + 1 && !document.history().canRedo()) {
        document.undo();
    }
}

void MeshLoader::lookAtDisk() {
    const FileStamps known = workspace_.files().stamps();
    FileStamps now = known;
    for (auto& [path, stamp] : now) {
        stamp = FileStamp::of(path);
    }
    const bool hasWritingPaused = std::exchange(lastSeen_, now) == now;
    if (now != known && now != declined_ && hasWritingPaused && !isUserBusy() && !load()) {
        declined_ = now;
    }
}

bool MeshLoader::load() {
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    const FileUses uses = lesson.shownStep() ? fileUsesOf(lesson.ownScene(), lesson.steps())
                                             : fileUsesOf(workspace_.scene(), lesson.steps());
    std::optional<ProjectFiles> files = resultWithProgress<ProjectFiles>(
        window_, tr("Loading meshes…"), [files = workspace_.files(), uses](const Progress& progress) mutable {
            files.refresh(uses, progress);
            return files;
        });
    if (files) {
        workspace_.setFiles(std::move(*files));
        sayWarnings();
    }
    return files.has_value();
}

void MeshLoader::takeWarningsAsSaid() {
    const ProjectFiles& files = workspace_.files();
    warnings_ = files.warnings();
    if (files.uses().empty()) {
        return;
    }
    const std::vector<LessonStep>& steps = workspace_.document().lessonEditor().steps();
    warnings_ << meshWarnings(workspace_.scene(), steps, files.library(), Shapes::Shown);
    for (const Problem& problem : missingMeshes(workspace_.scene(), steps, files.loaded())) {
        warnings_ << problem.text;
    }
}

void MeshLoader::sayWarnings() {
    const QStringList before = warnings_;
    takeWarningsAsSaid();
    if (warnings_ != before) {
        emit warningsChanged(without(warnings_, before), without(before, warnings_));
    }
}

} // namespace orrery
