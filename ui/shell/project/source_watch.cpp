#include "ui/shell/project/source_watch.h"

#include "core/edit/source_loading.h"
#include "core/scene/instance.h"
#include "ui/shell/project/file_watch.h"
#include "ui/shell/project/progress.h"
#include "ui/widgets/banner.h"

namespace orrery {

SourceWatch::SourceWatch(Workspace& workspace, const QString& projectPath, Banner& banner, QWidget& window)
    : workspace_(workspace), projectPath_(projectPath), banner_(banner), window_(window) {
    poll_.setInterval(200);
    connect(&poll_, &QTimer::timeout, this, &SourceWatch::look);
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            given_.clear();
            asRead_.clear();
            warnings_.reset();
        }
        if (!poll_.isActive() &&
            (change.kind == Change::Kind::Reset || change.kind == Change::Kind::Insert || change.isCosmetic)) {
            poll_.start();
        }
    });
    connect(&workspace.document(), &Document::warned, this,
            [this](const QStringList& warnings) { banner_.say(Banner::Tone::Warning, warnings.join(u'\n')); });
}

void SourceWatch::look() {
    Document& document = workspace_.document();
    std::set<QString> paths;
    for (const NodeId copy : document.copies().all()) {
        paths.insert(document.scene().node(copy).values[instance::file]);
    }
    paths.erase(QString());
    if (paths.empty()) {
        poll_.stop();
        return;
    }
    FileStamps now = asRead_;
    for (auto& [path, stamp] : now) {
        stamp = FileStamp::of(path);
    }
    const bool hasWritingPaused = std::exchange(lastSeen_, now) == now;
    const bool isDue = !std::ranges::includes(given_, paths) || (now != asRead_ && hasWritingPaused);
    // Any edit would end what is being typed, and a step of a lesson allows none.
    if (isDue && !isUserBusy() && !document.hasPreview() && !document.lessonEditor().shownStep()) {
        given_ = paths;
        asRead_ = now;
        load(paths);
    }
}

void SourceWatch::load(const std::set<QString>& paths) {
    struct Loaded {
        SourceScenes scenes;
        std::vector<Problem> problems;
        FileStamps stamps;
    };
    const std::optional<Loaded> loaded =
        resultWithProgress<Loaded>(window_, tr("Reading the sources of linked copies…"),
                                   [paths, project = projectPath_](const Progress& progress) {
                                       SourceLoader loader(project, progress);
                                       loader.forgivesLoops = true;
                                       Loaded made;
                                       made.scenes = loader.load(paths, made.problems);
                                       made.stamps = loader.stamps();
                                       return made;
                                   });
    if (!loaded) {
        return;
    }
    asRead_ = loaded->stamps;
    QStringList warnings;
    std::ranges::transform(loaded->problems, std::back_inserter(warnings), &Problem::text);
    if (const std::optional<QStringList> before = std::exchange(warnings_, warnings); before && *before != warnings) {
        const auto isShown = [this](const QString& warning) { return banner_.text().contains(warning); };
        if (!warnings.isEmpty() || std::ranges::any_of(*before, isShown)) {
            banner_.say(Banner::Tone::Warning, warnings.join(u'\n'));
        }
    }
    workspace_.document().copies().setSourceScenes(tr("Follow the changed sources"), loaded->scenes);
    emit workspace_.sourcesRead();
}

} // namespace orrery
