#pragma once

#include "ui/viewport/panes/pane.h"

class QGridLayout;

namespace orrery {

/// One to four panes. The View menu and its keys act on the one under the pointer, or else the one touched last.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    explicit PaneGrid(Workspace& workspace, QWidget* parent = nullptr);

    int count() const { return static_cast<int>(panes_.size()); }
    Pane& pane(int index) const { return *panes_.at(index); }
    PaneModel& active() const { return active_->model(); }
    /// Makes the pane under the pointer, if there is one, the active one, and returns that.
    PaneModel& aimed();
    /// The menu behind each pane's last button, for the shell to fill.
    QMenu& paneMenu() const { return *paneMenu_; }

    std::vector<PaneState> states() const;
    void setStates(const std::vector<PaneState>& states);
    /// A new pane views from the first frame that no pane has. The second of two views from the selection.
    void setCount(int count);
    void closeActive();

signals:
    /// The panes, the active one or its state changed.
    void changed();
    void activePainted();

private:
    void add(PaneState state);
    void remove(Pane* pane);
    void activate(Pane* pane);
    void offerKeys();
    void arrange();
    void shareFrames();
    NodeId unviewedFrame(bool selectionFirst) const;

    Workspace& workspace_;
    QGridLayout* layout_;
    QMenu* paneMenu_;
    std::vector<Pane*> panes_;
    Pane* active_ = nullptr;
};

} // namespace orrery
