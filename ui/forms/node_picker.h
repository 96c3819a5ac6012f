#pragma once

#include "ui/workspace/workspace.h"

#include <QToolButton>

namespace orrery {

/// A button that names a node or the world, and opens a searchable list of all of them.
class NodePicker : public QToolButton {
    Q_OBJECT

public:
    /// With `noNode`, that text stands in the list in the place of the world.
    NodePicker(Workspace& workspace, QString caption, QString noNode = {});

    /// Also refreshes the name that is shown.
    void setNode(NodeId id);
    void setMixed();
    /// It shows from the next `setNode` on.
    void setCaption(const QString& caption) { caption_ = caption; }

    QSize minimumSizeHint() const override;

signals:
    void picked(orrery::NodeId id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void openList();
    void fitText();
    /// The tooltip says which node of that name it is.
    void showPath(const QString& path);

    Workspace& workspace_;
    QString caption_;
    QString noNode_;
    QString name_;
    QString iconName_;
    /// Nothing while it is mixed.
    std::optional<NodeId> node_;
};

} // namespace orrery
