#include "ui/viewport/panes/pane_grid.h"

#include "ui/viewport/panes/pane_canvas.h"

#include <QApplication>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace orrery {

PaneGrid::PaneGrid(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), layout_(new QGridLayout(this)), paneMenu_(new QMenu(this)) {
    layout_->setContentsMargins(0, 0, 0, 0);
    layout_->setSpacing(3);
    setStates({PaneState()});
    workspace.activeView = [this] { return Workspace::View{active().frame(), active().projection()}; };
    connect(this, &PaneGrid::changed, &workspace, &Workspace::activeViewChanged);
    connect(&workspace.clock(), &Clock::stateChanged, this, &PaneGrid::offerKeys);
}

/// A scene that answers keys should do so as soon as it plays, unless something is being typed.
void PaneGrid::offerKeys() {
    const auto* field = qobject_cast<const QLineEdit*>(QApplication::focusWidget());
    if (workspace_.clock().isPlaying() && !(field && !field->isReadOnly()) &&
        !workspace_.compiled().rig().keyboardUses().empty()) {
        active_->canvas().setFocus();
    }
}

PaneModel& PaneGrid::aimed() {
    const auto hovered = std::ranges::find_if(panes_, [](Pane* pane) { return pane->canvas().underMouse(); });
    if (hovered != panes_.end()) {
        activate(*hovered);
    }
    return active();
}

std::vector<PaneState> PaneGrid::states() const {
    std::vector<PaneState> states;
    for (Pane* pane : panes_) {
        states.push_back(pane->model().state());
    }
    return states;
}

void PaneGrid::setStates(const std::vector<PaneState>& states) {
    while (panes_.size() > states.size()) {
        remove(panes_.back());
    }
    for (std::size_t index = 0; index < states.size(); ++index) {
        if (index < panes_.size()) {
            panes_[index]->model().setState(states[index]);
        } else {
            add(states[index]);
        }
    }
    arrange();
    activate(panes_.front());
    offerKeys();
}

void PaneGrid::setCount(int count) {
    while (this->count() > std::max(count, 1)) {
        remove(panes_.back());
    }
    while (this->count() < std::min(count, maximumPanes)) {
        add({.chosenFrame = unviewedFrame(count == 2)});
    }
    arrange();
}

void PaneGrid::closeActive() {
    if (count() > 1) {
        remove(active_);
        arrange();
    }
}

NodeId PaneGrid::unviewedFrame(bool selectionFirst) const {
    std::vector<NodeId> candidates = workspace_.scene().subtree(worldId);
    if (selectionFirst) {
        candidates.insert(candidates.begin(), workspace_.selection().current());
    }
    const auto unviewed = std::ranges::find_if(candidates, [this](NodeId id) {
        return std::ranges::none_of(panes_, [id](Pane* pane) { return pane->model().frame() == id; });
    });
    return unviewed == candidates.end() ? worldId : *unviewed;
}

void PaneGrid::add(PaneState state) {
    auto* pane = new Pane(workspace_, std::move(state), paneMenu_, this);
    // The header's text must not decide how the room is shared.
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pane->setMinimumSize(200, 120);
    panes_.push_back(pane);
    connect(&pane->canvas(), &PaneCanvas::painted, this, [this, pane] {
        if (pane == active_) {
            emit activePainted();
        }
    });
    connect(pane, &Pane::touched, this, [this, pane] { activate(pane); });
    connect(&pane->model(), &PaneModel::changed, this, &PaneGrid::shareFrames);
}

void PaneGrid::remove(Pane* pane) {
    std::erase(panes_, pane);
    pane->disconnect(this);
    if (active_ == pane) {
        activate(panes_.front());
    }
    layout_->removeWidget(pane);
    pane->hide();
    // The command may have come from this pane's own button.
    pane->deleteLater();
}

void PaneGrid::activate(Pane* pane) {
    active_ = pane;
    for (Pane* other : panes_) {
        other->setActive(other == pane);
    }
    emit changed();
}

void PaneGrid::arrange() {
    for (int index = 0; index < count(); ++index) {
        const bool aloneInRow = index % 2 == 0 && index == count() - 1;
        layout_->removeWidget(panes_[index]);
        layout_->addWidget(panes_[index], index / 2, index % 2, 1, aloneInRow ? 2 : 1);
    }
    for (const int line : {0, 1}) {
        layout_->setColumnStretch(line, 1);
        layout_->setRowStretch(line, count() > 2 * line ? 1 : 0);
    }
    shareFrames();
}

void PaneGrid::shareFrames() {
    std::set<NodeId> frames;
    for (Pane* pane : panes_) {
        frames.insert(pane->model().state().chosenFrame);
        frames.insert(pane->model().state().otherGrids.begin(), pane->model().state().otherGrids.end());
    }
    for (Pane* pane : panes_) {
        pane->canvas().setOtherFrames(frames);
    }
    emit changed();
}

} // namespace orrery
