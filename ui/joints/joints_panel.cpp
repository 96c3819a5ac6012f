#include "ui/joints/joints_panel.h"

#include "core/scene/node_lookup.h"
#include "core/scene/robot_parts.h"
#include "ui/joints/joint_row.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"

#include <QLabel>
#include <QPainter>
#include <QScrollBar>

#include <ranges>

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
    findRobots();
    refresh();
    viewport()->update();
}

void JointsPanel::findRobots() {
    std::ranges::for_each(std::exchange(robots_, {}), [](const Robot& robot) { delete robot.heading; });
    const Rig& rig = workspace_.compiled().rig();
    std::vector<NodeId> rootOf(count_ > 0 ? rig.size() : 0, worldId);
    for (Slot slot = 1; slot < std::ssize(rootOf); ++slot) {
        const bool isRoot =
            rig.parent(slot) == worldSlot || !workspace_.scene().node(rig.id(slot)).values.isInitial(keptUrdf::robot);
        rootOf[slot] = isRoot ? rig.id(slot) : rootOf[rig.parent(slot)];
    }
    for (int index = 0; index < count_; ++index) {
        if (const NodeId root = rootOf[rig.slot(rig.joints()[index].address.node)];
            robots_.empty() || robots_.back().root != root) {
            robots_.push_back({index, root});
        }
    }
    if (robots_.size() == 1 || std::ssize(robots_) == count_) {
        robots_.clear();
    }
}

int JointsPanel::topOf(int index) const {
    const auto above = std::ranges::upper_bound(robots_, index, {}, &Robot::firstJoint) - robots_.begin();
    return index * rowHeight() + static_cast<int>(above) * headingHeight();
}

void JointsPanel::refresh() {
    if (rebuildSoon_.isActive()) {
        return;
    }
    widget()->resize(viewport()->width(), std::min(topOf(count_), QWIDGETSIZE_MAX));
    const int first = *std::ranges::partition_point(std::views::iota(0, count_), [this](int index) {
        return topOf(index) + rowHeight() <= verticalScrollBar()->value();
    });
    for (int index = first; index < std::min(count_, first + viewport()->height() / rowHeight() + 3); ++index) {
        if (!rows_.contains(index)) {
            JointRow* row = rows_[index] = new JointRow(workspace_, workspace_.compiled().rig().joints()[index]);
            row->setParent(widget());
            row->show();
        }
    }
    for (const auto& [index, row] : rows_) {
        row->setGeometry(0, topOf(index), widget()->width(), rowHeight());
        row->refresh(workspace_.compiled().rig().joints()[index]);
        const auto robot = std::ranges::lower_bound(robots_, index, {}, &Robot::firstJoint);
        if (robot != robots_.end() && robot->firstJoint == index) {
            if (!robot->heading) {
                robot->heading = plainLabel({}, "heading");
                robot->heading->setObjectName("robot");
                robot->heading->setParent(widget());
                robot->heading->show();
            }
            robot->heading->setText(shownName(workspace_.scene(), robot->root));
            robot->heading->setGeometry(8, topOf(index) - headingHeight(), widget()->width() - 8, headingHeight());
        }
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
