#include "ui/joints/joints_panel.h"

#include "ui/joints/joint_row.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace orrery {

JointsPanel::JointsPanel(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Joints"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    rebuildSoon_.setSingleShot(true);
    connect(&rebuildSoon_, &QTimer::timeout, this, &JointsPanel::rebuild);
    connect(&workspace.document(), &Document::changed, this, &JointsPanel::afterChange);
    connect(&workspace.tools(), &LiveRecord::changed, this, &JointsPanel::refresh);
    connect(&workspace.clock(), &Clock::moved, this, &JointsPanel::followTime);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &JointsPanel::refresh);
}

void JointsPanel::afterChange(const Change& change) {
    if (change.kind == Change::Kind::Values || change.kind == Change::Kind::Input) {
        refresh();
        return;
    }
    for (const auto& [index, row] : std::exchange(rows_, {})) {
        // Its joint may be gone, so it must hear nothing more.
        for (QObject* part : row->findChildren<QObject*>()) {
            part->blockSignals(true);
        }
        row->hide();
        row->deleteLater();
    }
    rebuildSoon_.start();
}

void JointsPanel::rebuild() {
    const int before = std::exchange(count_, static_cast<int>(workspace_.compiled().rig().joints().size()));
    if ((before > 0) != (count_ > 0)) {
        emit neededChanged(count_ > 0);
    }
    refresh();
    viewport()->update();
}

void JointsPanel::refresh() {
    if (rebuildSoon_.isActive()) {
        return;
    }
    widget()->resize(viewport()->width(), std::min(count_ * rowHeight(), QWIDGETSIZE_MAX));
    const int first = verticalScrollBar()->value() / rowHeight();
    for (int index = first; index < std::min(count_, first + viewport()->height() / rowHeight() + 3); ++index) {
        if (!rows_.contains(index)) {
            JointRow* row = rows_[index] = new JointRow(workspace_, workspace_.compiled().rig().joints()[index]);
            row->setParent(widget());
            row->show();
        }
    }
    for (const auto& [index, row] : rows_) {
        row->setGeometry(0, index * rowHeight(), widget()->width(), rowHeight());
        row->refresh(workspace_.compiled().rig().joints()[index]);
    }
}

void JointsPanel::followTime() {
    if (rebuildSoon_.isActive() || !isVisible()) {
        return;
    }
    const Rig& rig = workspace_.compiled().rig();
    for (const auto& [index, row] : rows_) {
        if (rig.moves(rig.joints()[index]) && !row->visibleRegion().isEmpty()) {
            row->refresh(rig.joints()[index]);
        }
    }
}

void JointsPanel::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void JointsPanel::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    refresh();
}

void JointsPanel::paintEvent(QPaintEvent*) {
    if (count_ == 0) {
        QPainter painter(viewport());
        painter.setPen(Theme::current().faintText);
        painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("No joints yet. Select a node, and choose Add ▸ Joint."));
    }
}

} // namespace orrery
