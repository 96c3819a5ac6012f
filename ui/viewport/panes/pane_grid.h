#pragma once

#include "ui/viewport/panes/pane.h"
#include "ui/viewport/panes/pane_dividers.h"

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
    /// Closed panes come back as they were, the last one first. A new one views from a frame that no pane has, and if
    /// it can from one that moves. The second of two prefers the selection.
    void setCount(int count);
    void closeActive();

    PaneDividers& dividers() const { return *dividers_; }
    /// The active pane has all the room, and the others wait unseen.
    bool isEnlarged() const { return isEnlarged_; }
    void setEnlarged(bool enlarged);

signals:
    /// The panes, the active one or its state changed.
    void changed();
    void activePainted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void add(PaneState state);
    void remove(Pane* pane);
    void activate(Pane* pane);
    void offerKeys();
    void arrange();
    void shareFrames();
    void putAway(Pane* pane);
    Pane* pointedPane() const;
    NodeId unviewedFrame(bool selectionFirst) const;

    Workspace& workspace_;
    PaneDividers* dividers_;
    QMenu* paneMenu_;
    std::vector<Pane*> panes_;
    Pane* active_ = nullptr;
    std::vector<PaneState> closed_;
    bool isEnlarged_ = false;
};

} // namespace orrery
