#pragma once

#include "ui/workspace/workspace.h"

#include <QScrollArea>
#include <QTimer>

#include <map>

class QLabel;

namespace orrery {

class JointRow;

/// Lists every joint of the scene. A row is made when it first scrolls into view.
class JointsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit JointsPanel(Workspace& workspace);

signals:
    /// The scene has its first joint, or has lost its last.
    void neededChanged(bool needed);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void afterChange(const Change& change);
    void rebuild();
    void refresh();
    void followTime();
    int rowHeight() const { return 2 * fontMetrics().height() + 16; }
    int headingHeight() const { return fontMetrics().height() + 8; }
    int topOf(int index) const;
    void findRobots();

    Workspace& workspace_;
    QTimer rebuildSoon_;
    std::map<int, JointRow*> rows_;
    int count_ = 0;

    struct Robot {
        int firstJoint;
        NodeId root;
        /// It is made with its first row.
        QLabel* heading = nullptr;
    };
    /// Empty unless there are several.
    std::vector<Robot> robots_;
};

} // namespace orrery
