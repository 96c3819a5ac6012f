#pragma once

#include "ui/viewport/pane.h"

class QGridLayout;

namespace orrery {

/// One to four panes. The View menu and its keys act on the active one: the one touched last.
class PaneGrid : public QWidget {
    Q_OBJECT

public:
    explicit PaneGrid(Workspace& workspace, QWidget* parent = nullptr);

    int count() const { return static_cast<int>(panes_.size()); }
    Pane& pane(int index) const { return *panes_.at(index); }
    PaneModel& active() const { return active_->model(); }
    /// The menu behind each pane's last button, for the shell to fill.
    QMenu& paneMenu() const { return *paneMenu_; }

    std::vector<PaneState> states() const;
    void setStates(const std::vector<PaneState>& states);
    /// A new pane views from the selection, or else from the first frame that no pane has.
    void setCount(int count);
    void closeActive();

signals:
    /// The panes, the active one or its state changed.
    void changed();

private:
    void add(PaneState state);
    void remove(Pane* pane);
    void activate(Pane* pane);
    void arrange();
    void shareFrames();
    NodeId unviewedFrame() const;

    Workspace& workspace_;
    QGridLayout* layout_;
    QMenu* paneMenu_;
    std::vector<Pane*> panes_;
    Pane* active_ = nullptr;
};

} // namespace orrery
