#include "ui/shell/project/recent_bar.h"

#include "core/text/text.h"
#include "ui/shell/project/open_project.h"
#include "ui/shell/project/recent_files.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QDir>
#include <QLayout>
#include <QToolButton>

namespace orrery {
namespace {

constexpr int mostOfferedProjects = 4;
/// For all the names together, so that the bar fits between the panels of a small screen.
constexpr int offeredNamesWidth = 400;

/// The folder tells apart files of one name.
QString offeredName(const QString& path, const QStringList& all) {
    const QFileInfo file(path);
    const auto isNamesake = [&](const QString& other) { return QFileInfo(other).fileName() == file.fileName(); };
    const QString name = file.suffix() == u"orrery" ? file.completeBaseName() : file.fileName();
    return oneLine(std::ranges::count_if(all, isNamesake) > 1 ? file.dir().dirName() + u'/' + name : name);
}

} // namespace

RecentBar::RecentBar(Workspace& workspace, OpenProject& project) : QuestionBar("recent-projects"), project_(project) {
    connect(&project, &OpenProject::pathChanged, this, &QWidget::hide);
    // Not during the edit, since the panes would move under a drag.
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &QWidget::hide);
}

void RecentBar::offer() {
    QStringList paths = recentFiles();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    paths = paths.mid(0, mostOfferedProjects);
    if (paths.isEmpty()) {
        return;
    }
    const int nameWidth = offeredNamesWidth / static_cast<int>(paths.size());
    for (const QString& path : paths) {
        addAnswer("open", menuText(fontMetrics().elidedText(offeredName(path, paths), Qt::ElideMiddle, nameWidth)),
                  plainToolTip(path), [this, path] { project_.open(path); });
    }
    QToolButton* close = iconButton("remove", tr("Close this message"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    layout()->addWidget(close);
    ask(tr("Recent projects"), {});
}

} // namespace orrery
