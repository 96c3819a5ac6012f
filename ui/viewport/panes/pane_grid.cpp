#include "ui/viewport/panes/pane_grid.h"

#include "ui/viewport/panes/pane_canvas.h"
#include "ui/widgets/text_field.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace orrery {
namespace {

bool movesInItsParent(const Rig& rig, Slot slot) {
    return !rig.constraints(slot).empty() || !std::ranges::all_of(rig.factors(slot), &Factor::isFedBy<ConstantChannel>);
}

bool movesInTheWorld(const Rig& rig, Slot slot) {
    while (slot != worldSlot && !movesInItsParent(rig, slot)) {
        slot = rig.parent(slot);
    }
    return slot != worldSlot;
}

} // namespace

PaneGrid::PaneGrid(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), dividers_(new PaneDividers), paneMenu_(new QMenu(this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(dividers_);
    setStates({PaneState::withFewLabels()});
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) {
        if (qobject_cast<TextField*>(focus)) {
            focus->installEventFilter(this);
        }
    });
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

/// A field that rests after Enter gives way to the pane under the pointer, or a view key would be typed into it.
bool PaneGrid::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    const auto& field = *static_cast<TextField*>(watched);
    const bool staysInForm =
        press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Shift, Qt::Key_F6}.contains(
            press.key());
    Pane* pointed = pointedPane();
    if (staysInForm || !pointed || !field.isResting() || field.window() != window()) {
        return false;
    }
    pointed->canvas().setFocus();
    QCoreApplication::sendEvent(&pointed->canvas(), event);
    return true;
}

Pane* PaneGrid::pointedPane() const {
    const auto found = std::ranges::find_if(panes_, [](Pane* pane) { return pane->isVisible() && pane->underMouse(); });
    return found == panes_.end() ? nullptr : *found;
}

PaneModel& PaneGrid::aimed() {
    if (Pane* pointed = pointedPane()) {
        activate(pointed);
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
    closed_.clear();
    isEnlarged_ = false;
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
    activate(panes_.front());
    arrange();
    offerKeys();
}

void PaneGrid::setCount(int count) {
    isEnlarged_ = false;
    while (this->count() > std::max(count, 1)) {
        putAway(panes_.back());
    }
    while (this->count() < std::min(count, maximumPanes)) {
        if (closed_.empty()) {
            closed_.push_back(PaneState::withFewLabels(unviewedFrame(count == 2)));
        }
        add(std::move(closed_.back()));
        closed_.pop_back();
    }
    arrange();
}

void PaneGrid::closeActive() {
    if (count() > 1) {
        isEnlarged_ = false;
        putAway(active_);
        arrange();
    }
}

void PaneGrid::putAway(Pane* pane) {
    closed_.push_back(pane->model().state());
    remove(pane);
}

void PaneGrid::setEnlarged(bool enlarged) {
    isEnlarged_ = enlarged && count() > 1;
    arrange();
}

/// From a frame that stands still, a pane would show just what the world's does.
NodeId PaneGrid::unviewedFrame(bool selectionFirst) const {
    const Rig& rig = workspace_.compiled().rig();
    const Slot selected = selectionFirst ? rig.slot(workspace_.selection().current()) : worldSlot;
    const auto isUnviewed = [&](Slot slot) {
        return std::ranges::none_of(panes_, [id = rig.id(slot)](Pane* pane) { return pane->model().frame() == id; });
    };
    if (movesInTheWorld(rig, selected) && isUnviewed(selected)) {
        return rig.id(selected);
    }
    for (Slot slot = worldSlot + 1; slot < rig.size(); ++slot) {
        if (movesInItsParent(rig, slot) && isUnviewed(slot)) {
            return rig.id(slot);
        }
    }
    if (isUnviewed(selected)) {
        return rig.id(selected);
    }
    for (Slot slot = worldSlot; slot < rig.size(); ++slot) {
        if (isUnviewed(slot)) {
            return rig.id(slot);
        }
    }
    return worldId;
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
    connect(pane, &Pane::touched, this, [this, pane] {
        if (!pane->isHidden()) {
            activate(pane);
        }
    });
    connect(pane, &Pane::wayBackChosen, this, [this] { setEnlarged(false); });
    connect(&pane->model(), &PaneModel::changed, this, &PaneGrid::shareFrames);
}

void PaneGrid::remove(Pane* pane) {
    std::erase(panes_, pane);
    pane->disconnect(this);
    if (active_ == pane) {
        activate(panes_.front());
    }
    if (pane->isAncestorOf(window()->focusWidget())) {
        active_->canvas().setFocus();
    }
    pane->hide();
    pane->setParent(this);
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
    // A pane that is moved or hidden would pass the keys on to some field.
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (hadFocus) {
        dividers_->setFocus();
    }
    dividers_->arrange({panes_.begin(), panes_.end()}, isEnlarged_ ? active_ : nullptr);
    for (Pane* pane : panes_) {
        pane->showWayBack(isEnlarged_);
    }
    if (hadFocus) {
        active_->canvas().setFocus();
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
