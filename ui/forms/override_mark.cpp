#include "ui/forms/override_mark.h"

#include "core/edit/copy_edits.h"
#include "core/scene/instance.h"
#include "core/text/text.h"
#include "ui/forms/scene_binding.h"
#include "ui/widgets/command.h"
#include "ui/widgets/icon_button.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QStyle>

namespace orrery {

void markOverrides(Binding& any, QLabel& label, QWidget& row) {
    auto* binding = qobject_cast<SceneBinding*>(&any);
    if (!binding) {
        return;
    }
    Workspace& workspace = binding->workspace();
    const auto pathOf = [binding] {
        return overridePath(binding->current().part, binding->current().index, binding->description());
    };
    const QList<QAction*> actions{
        addCommand(row, {"revert", Text::tr("Revert to Source"), Text::tr("Let this value follow the source again")},
                   [=, &workspace] { revertOverride(workspace.document(), binding->ids(), pathOf()); }),
        addCommand(
            row,
            {"apply", Text::tr("Apply to Source"), Text::tr("Give this value to the source, and so to all its copies")},
            [=, &workspace] { emit workspace.applyRequested(binding->current(), &binding->description()); })};
    QToolButton* mark = iconButton("link", Text::tr("Changed in this copy: revert it, or apply it to the source"));
    mark->setObjectName("override");
    mark->setIconSize({14, 14});
    mark->setFixedWidth(18);
    mark->setProperty("role", "narrow");
    mark->setFocusPolicy(Qt::NoFocus);
    QObject::connect(mark, &QToolButton::clicked, mark, [mark, actions] {
        auto* menu = new QMenu(mark);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(actions);
        menu->popup(mark->mapToGlobal(mark->rect().bottomLeft()));
    });
    QWidget* reset = row.findChild<QToolButton*>(QString(), Qt::FindDirectChildrenOnly);
    static_cast<QBoxLayout*>(row.layout())->addWidget(mark, 0, Qt::AlignTop);
    const auto show = [mark, actions, &label](bool isOverride) {
        mark->setVisible(isOverride);
        std::ranges::for_each(actions, [&](QAction* action) { action->setVisible(isOverride); });
        label.setProperty("role", isOverride ? "override" : "hint");
        label.style()->polish(&label);
    };
    show(false);
    QObject::connect(binding, &Binding::changed, mark, [=, &workspace] {
        const Node& node = workspace.scene().node(binding->current().node);
        const Record& values = node.values;
        // In a copy, an arrow back would be taken for the way to the source's value.
        if ((instance::isCopy(node) || instance::isMember(node)) && canFollow(node, binding->description())) {
            reset->hide();
        }
        if (const bool isOverride =
                !values.isInitial(instance::overrides) && values[instance::overrides].contains(pathOf());
            isOverride == mark->isHidden()) {
            show(isOverride);
        }
    });
}

} // namespace orrery
