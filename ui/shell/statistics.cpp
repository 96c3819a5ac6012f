#include "ui/shell/statistics.h"

#include "ui/widgets/command.h"

#include <QMenu>
#include <QSettings>

namespace orrery {

namespace {

constexpr auto settingKey = "statistics";

} // namespace

Statistics::Statistics(Workspace& workspace, PaneGrid& panes) : workspace_(workspace) {
    setObjectName("statistics");
    setProperty("role", "hint");
    setContentsMargins(12, 0, 8, 0);
    setToolTip(tr("The nodes, the time taken to work out where they all are, and the active pane's frame rate"));
    refreshSoon_.setSingleShot(true);
    connect(&refreshSoon_, &QTimer::timeout, this, &Statistics::refresh);
    connect(&panes, &PaneGrid::activePainted, this, [this] {
        if (!refreshSoon_.isActive() && isVisible()) {
            pictures_ = 0;
            sinceFirst_.start();
            refreshSoon_.start(workspace_.clock().isPlaying() ? 1000 : 0);
        } else if (isVisible()) {
            ++pictures_;
            seconds_ = static_cast<double>(sinceFirst_.nsecsElapsed()) / 1e9;
        }
    });
}

void Statistics::addToggleTo(QMenu& menu) {
    const auto show = [this](bool shown) {
        QSettings().setValue(settingKey, shown);
        setVisible(shown);
        refresh();
    };
    QAction* action = addToggle(
        menu, {"statistics", tr("&Statistics"), tr("Show nodes, evaluation time and frame rate in the status bar")},
        show);
    action->setChecked(QSettings().value(settingKey).toBool());
    setVisible(action->isChecked());
}

void Statistics::refresh() {
    const double milliseconds = 1e3 * workspace_.compiled().evaluator().lastPoseSeconds();
    setText(tr("Nodes: %L1  ·  Evaluation: %2 ms  ·  %3 fps")
                .arg(workspace_.scene().size())
                .arg(QString::number(milliseconds, 'f', milliseconds < 0.1 ? 3 : 2),
                     pictures_ > 0 && workspace_.clock().isPlaying() ? QString::number(pictures_ / seconds_, 'f', 1)
                                                                     : QStringLiteral("–")));
}

} // namespace orrery
