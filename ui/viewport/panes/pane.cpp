#include "ui/viewport/panes/pane.h"

#include "core/text/text.h"
#include "ui/forms/node_picker.h"
#include "ui/theme/theme.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_menu.h"
#include "ui/widgets/icon_button.h"
#include "ui/workspace/node_drag.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QPainter>
#include <QTimer>

namespace orrery {

Pane::Pane(Workspace& workspace, PaneState state, QMenu* menu, QWidget* parent)
    : QFrame(parent), model_(workspace, std::move(state)), picker_(new NodePicker(workspace, tr("View from"))),
      canvas_(new PaneCanvas(model_)), wayBack_(iconButton("panes-4", tr("Bring the other panes back"))) {
    setAcceptDrops(true);

    auto* grids = new QMenu(this);
    connect(grids, &QMenu::aboutToShow, this, [this, grids] {
        grids->clear();
        addGridActions(*grids, model_);
    });

    auto* header = new QHBoxLayout;
    header->setContentsMargins(4, 5, 4, 2);
    header->setSpacing(1);
    header->addWidget(picker_, 1);
    header->addStretch();
    header->addWidget(wayBack_);
    header->addWidget(addToggle(panes::throughCamera, "camera"));
    header->addWidget(menuButton("grid", tr("Grids: turn each frame's grid on or off"), grids));
    header->addWidget(addToggle(panes::isolate, "isolate"));
    header->addWidget(addToggle(panes::allFrames, "all-frames"));
    header->addWidget(addToggle(panes::orthographic, "orthographic"));
    header->addWidget(menuButton("more", tr("More ways to view"), menu));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(canvas_, 1);

    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        child->installEventFilter(this);
    }
    installEventFilter(this);
    wayBack_->setObjectName("way-back");
    wayBack_->hide();
    connect(wayBack_, &QToolButton::clicked, this, &Pane::wayBackChosen);
    connect(picker_, &NodePicker::picked, this, [this](NodeId frame) {
        if (frame != model_.state().chosenFrame) {
            model_.viewFrom(frame);
        }
    });
    connect(&model_, &PaneModel::changed, this, &Pane::refresh);
    // An edit that linked copies follow is a great many changes.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &Pane::refresh);
    connect(&workspace.document(), &Document::changed, soon, qOverload<>(&QTimer::start));
    refresh();
}

Pane::~Pane() {
    // The canvas refers to the model, which goes before a widget's children do.
    delete canvas_;
}

QToolButton* Pane::addToggle(const Property& option, const QString& iconName) {
    QToolButton* button = iconButton(iconName, translatedLabel(option.label) + ": " + translatedLabel(option.help));
    button->setCheckable(true);
    connect(button, &QToolButton::clicked, this, [this, &option](bool on) {
        if (&option == &panes::isolate) {
            model_.setOption(option, static_cast<int>(on ? Isolation::WithDescendants : Isolation::Off));
        } else {
            model_.setOption(option, on);
        }
    });
    toggles_.emplace_back(&option, button);
    return button;
}

void Pane::refresh() {
    picker_->setNode(model_.frame());
    for (const auto& [option, button] : toggles_) {
        const bool applies = model_.offers(*option);
        button->setEnabled(applies);
        const bool isLens = option == &panes::throughCamera;
        button->setVisible(applies || !isLens);
        button->setChecked(applies && model_.state().options.isInitial(*option) == isLens);
    }
    if (const std::pair look(model_.frame(), active_); std::exchange(paintedLook_, look) != look) {
        update(0, 0, width(), canvas_->y());
    }
}

void Pane::setActive(bool active) {
    active_ = active;
    canvas_->setActive(active);
    refresh();
}

void Pane::showWayBack(bool shown) {
    wayBack_->setVisible(shown);
}

bool Pane::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        // The header's buttons take no focus themselves.
        canvas_->setFocus(Qt::MouseFocusReason);
    }
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel ||
        event->type() == QEvent::FocusIn) {
        emit touched();
    }
    return false;
}

void Pane::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const QColor color = theme.frameColor(model_.frame());
    QPainter painter(this);
    painter.fillRect(0, 0, width(), canvas_->y(), blend(theme.panel, color, active_ ? 0.2 : 0.04));
    painter.fillRect(0, 0, width(), active_ ? 3 : 2, withAlpha(color, active_ ? 1 : 0.55));
}

void Pane::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!NodeDrag::idsIn(event->mimeData(), model_.workspace().scene()).empty());
}

void Pane::dropEvent(QDropEvent* event) {
    if (const std::vector<NodeId> ids = NodeDrag::idsIn(event->mimeData(), model_.workspace().scene()); !ids.empty()) {
        model_.viewFrom(ids.back());
        event->accept();
        emit touched();
    }
}

} // namespace orrery
