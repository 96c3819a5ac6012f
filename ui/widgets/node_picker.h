#pragma once

#include "ui/workspace/workspace.h"

#include <QToolButton>

namespace orrery {

/// A button that names a node or the world, and opens a searchable list of all of them.
class NodePicker : public QToolButton {
    Q_OBJECT

public:
    NodePicker(Workspace& workspace, QString caption);

    /// Also refreshes the name that is shown.
    void setNode(NodeId id);

    QSize minimumSizeHint() const override;

signals:
    void picked(orrery::NodeId id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void openList();
    void fitText();

    Workspace& workspace_;
    QString caption_;
    QString name_;
};

} // namespace orrery
