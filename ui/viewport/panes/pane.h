#pragma once

#include "ui/viewport/panes/pane_model.h"

#include <QFrame>

class QMenu;
class QToolButton;

namespace orrery {

class NodePicker;
class PaneCanvas;

/// A canvas under a header that names its frame. A node dropped on it becomes that frame.
class Pane : public QFrame {
    Q_OBJECT

public:
    /// `menu` has the commands for the active pane, which this one becomes when it is touched.
    Pane(Workspace& workspace, PaneState state, QMenu* menu, QWidget* parent = nullptr);
    ~Pane() override;

    PaneModel& model() { return model_; }
    PaneCanvas& canvas() { return *canvas_; }
    void setActive(bool active);
    /// While it is enlarged, a button in its header brings the others back.
    void showWayBack(bool shown);

signals:
    void touched();
    void wayBackChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QToolButton* addToggle(const Property& option, const QString& iconName);
    void refresh();

    PaneModel model_;
    NodePicker* picker_;
    PaneCanvas* canvas_;
    QToolButton* wayBack_;
    std::vector<std::pair<const Property*, QToolButton*>> toggles_;
    bool active_ = false;
    /// The frame, and whether it is active, which give the header its colour.
    std::pair<NodeId, bool> paintedLook_;
};

} // namespace orrery
