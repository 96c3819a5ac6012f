#include "ui/shell/tool_bar.h"

#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/theme/icons.h"
#include "ui/widgets/plain_text.h"

#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QToolButton>

namespace orrery {

ToolBar::ToolBar(Workspace& workspace, const QMenuBar& menus)
    : QToolBar(tr("Tools")), workspace_(workspace), menus_(menus) {
    setObjectName("tools");
    setMovable(false);
    setIconSize({20, 20});
    addGroup("undo");
    addGroup("redo");
    addSeparator();
    addGroup("tool-");
    addOption(tools::axes, 15);
    addOption(tools::normalAxis, 15);
    addAction(menus.findChild<QAction*>("snap"));
    for (const Property* step : {&tools::gridStep, &tools::angleStep, &tools::scaleStep}) {
        addOption(*step, 8);
    }
    addGroup("add-node-", tr("Add"));
    addGroup("add-animator-", tr("Animate"));
    addGroup("panes-", tr("Panes"));
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setAccessibleName(button->defaultAction() ? button->defaultAction()->toolTip() : tr("More tools"));
        if (!button->defaultAction()) {
            // Qt's own is black in any theme.
            button->setIcon(icon("open"));
        }
    }
    emit workspace.tools().changed();
}

void ToolBar::addGroup(const QString& prefix, const QString& caption) {
    if (!caption.isEmpty()) {
        addSeparator();
        addWidget(plainLabel(caption, "hint"));
    }
    for (QAction* action : menus_.findChildren<QAction*>()) {
        if (action->objectName().startsWith(prefix)) {
            addAction(action);
        }
    }
}

void ToolBar::addOption(const Property& option, int widthInDigits) {
    Binding& binding = bindRecord(workspace_, workspace_.tools(), option, this);
    QWidget* editor = newEditor(binding);
    editor->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * widthInDigits);
    if (auto* box = qobject_cast<QComboBox*>(editor)) {
        box->setToolTip(translatedLabel(option.help));
        // It would keep the letters that choose a tool.
        box->setFocusPolicy(Qt::TabFocus);
    }
    QAction* slot = addWidget(editor);
    connect(&binding, &Binding::changed, slot,
            [slot, &option, &binding] { slot->setVisible(option.offered(binding.firstRecord())); });
    connect(&binding, &Binding::problemChanged, &workspace_, &Workspace::refused);
}

QString ToolBar::hintFor(Tool tool) {
    const QString always =
        tr("Right-drag: orbit     Middle-drag: pan     Ctrl+K: find a command     F1: all shortcuts");
    switch (tool) {
    case Tool::Select:
        return tr("Click or drag a box: select     Shift: add     Ctrl: toggle     %1").arg(always);
    case Tool::Attach:
        return tr("Click another node's surface to attach the selection there     Ctrl: snap     Escape: cancel     %1")
            .arg(always);
    case Tool::Size:
        return tr("Drag a side of the shape: children stay     X, Y, Z: type a size     Shift+D: next shape     %1")
            .arg(always);
    case Tool::Pivot:
        return tr("Drag a handle: the origin moves, and shapes and children stay     Ctrl: snap     %1").arg(always);
    default:
        return tr("Drag a handle, or type X, Y or Z and an amount     Ctrl: snap     Shift+X: other axes     %1")
            .arg(always);
    }
}

} // namespace orrery
