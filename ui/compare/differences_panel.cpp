#include "ui/compare/differences_panel.h"

#include "core/compare/differences.h"
#include "core/compare/other_version.h"
#include "core/text/text.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace orrery {
namespace {

constexpr std::size_t mostListedDifferences = 1000;

/// The ghost follows the scene's joints, so where they stand is no difference.
Scene withJointsAtRest(Scene scene) {
    for (const NodeId id : scene.subtree(worldId)) {
        for (const int index : joint::indexesIn(scene.node(id))) {
            scene.editRecord({id, Part::Animator, index}).set(joint::value, 0);
        }
    }
    return scene;
}

} // namespace

DifferencesPanel::DifferencesPanel(Workspace& workspace)
    : workspace_(workspace), heading_(plainLabel({}, "heading")), list_(new QListWidget) {
    heading_->setObjectName("heading");
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    list_->setObjectName("list");
    list_->setAccessibleName(tr("Differences"));
    QToolButton* stop = iconButton("remove", tr("Stop comparing"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 2, 4, 2);
    grid->setSpacing(2);
    grid->addWidget(heading_, 0, 0);
    grid->addWidget(stop, 0, 1);
    grid->addWidget(list_, 1, 0, 1, 2);
    refreshSoon_.setSingleShot(true);
    refreshSoon_.setInterval(150);
    connect(&refreshSoon_, &QTimer::timeout, this, &DifferencesPanel::refresh);
    connect(&workspace.document(), &Document::changed, this, [this] {
        if (workspace_.otherVersion()) {
            refreshSoon_.start();
        }
    });
    connect(&workspace, &Workspace::otherVersionChanged, this, [this] {
        refresh();
        emit neededChanged(workspace_.otherVersion() != nullptr);
    });
    connect(stop, &QToolButton::clicked, this, [this] { workspace_.compareWith(nullptr); });
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (const NodeId id = item ? item->data(Qt::UserRole).toLongLong() : worldId;
            id != worldId && workspace_.scene().contains(id)) {
            workspace_.selection().set({id});
        }
    });
}

void DifferencesPanel::refresh() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    const OtherVersion* other = workspace_.otherVersion();
    if (!other) {
        return;
    }
    const std::vector<Difference> differences = differencesBetween(
        withJointsAtRest(other->scene()), withJointsAtRest(workspace_.scene()), usualTolerance({other->path()}));
    heading_->setText(tr("Differences from %1: %2")
                          .arg(oneLine(QFileInfo(other->path()).fileName()), QString::number(differences.size())));
    for (const Difference& each : std::span(differences).first(std::min(differences.size(), mostListedDifferences))) {
        auto* item = new QListWidgetItem(each.message, list_);
        item->setData(Qt::UserRole, qlonglong(each.kind == Difference::Kind::Removed ? worldId : each.id));
    }
}

} // namespace orrery
