#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace orrery {

namespace {

void keepBetweenRuns(LiveRecord& tools) {
    const auto keyCodeOf = [](const Property* property) { return QStringLiteral("tools/") + property->key; };
    for (const Property* property : tools::schema.properties) {
        const QVariant kept = QSettings().value(keyCodeOf(property));
        const Value value = property->type == ValueType::Flag     ? Value(kept.toBool())
                            : property->type == ValueType::Choice ? Value(kept.toInt())
                                                                  : Value(kept.toDouble());
        if (kept.isValid() && property->check(value) &&
            (property->choices.empty() || kept.toUInt() < property->choices.size())) {
            tools.setValue(*property, value);
        }
    }
    QObject::connect(&tools, &LiveRecord::changed, &tools, [&tools, keyCodeOf] {
        // Each of these writes its file as it goes.
        QSettings settings;
        for (const Property* property : tools::schema.properties) {
            settings.setValue(keyCodeOf(property),
                              std::visit([](const auto& value) { return QVariant::fromValue(value); },
                                         tools.values().value(*property)));
        }
    });
}

/// An action with a tick for as long as the property has this value.
QAction* addChoice(QMenu& menu, LiveRecord& tools, const Command& command, const Property& property,
                   const Value& value) {
    QAction* action = addToggle(menu, command, [&tools, &property, value](bool on) {
        tools.setValue(property, property.type == ValueType::Flag ? Value(on) : value);
    });
    const auto refresh = [action, &tools, &property, value] {
        action->setChecked(tools.values().value(property) == value);
    };
    QObject::connect(&tools, &LiveRecord::changed, action, refresh);
    refresh();
    return action;
}

void addChoices(QMenu& menu, LiveRecord& tools, const QString& title, const Property& property) {
    QMenu* submenu = menu.addMenu(title);
    auto* group = new QActionGroup(submenu);
    for (int index = 0; index < std::ssize(property.choices); ++index) {
        const Choice& choice = property.choices[index];
        const Command command{QStringLiteral("%1-%2").arg(property.key, choice.key), translatedLabel(choice.label),
                              translatedLabel(property.help)};
        group->addAction(addChoice(*submenu, tools, command, property, index));
    }
}

void addNextShape(QMenu& menu, Workspace& workspace) {
    LiveRecord& tools = workspace.tools();
    QAction* action = addCommand(menu,
                                 {"next-shape",
                                  Text::tr("Next Shape"),
                                  Text::tr("Put the Size tool's handles on the node's next shape"),
                                  {Qt::SHIFT | Qt::Key_D}},
                                 [&tools] { tools.set(tools::shape, tools[tools::shape] + 1); });
    const auto refresh = [action, &workspace, &tools] {
        const NodeId id = workspace.selection().current();
        action->setEnabled(tools[tools::tool] == Tool::Size && workspace.scene().contains(id) &&
                           workspace.scene().node(id).shapes.size() > 1);
    };
    QObject::connect(&tools, &LiveRecord::changed, action, refresh);
    QObject::connect(&workspace.document(), &Document::changed, action, refresh);
    QObject::connect(&workspace.selection(), &Selection::changed, action, [&tools, refresh] {
        if (tools[tools::shape] != 0) {
            tools.set(tools::shape, 0);
        }
        refresh();
    });
    refresh();
}

} // namespace

void fillToolsMenu(QMenu& menu, Workspace& workspace, PaneGrid& panes) {
    LiveRecord& tools = workspace.tools();
    keepBetweenRuns(tools);

    auto* group = new QActionGroup(&menu);
    const auto addTool = [&](Tool tool, const QString& name, const QString& text, const QString& help, Qt::Key key) {
        group->addAction(
            addChoice(menu, tools, {"tool-" + name, text, help, {key}, name}, tools::tool, static_cast<int>(tool)));
    };
    addTool(Tool::Select, "select", Text::tr("&Select"), Text::tr("Select: no handles"), Qt::Key_Q);
    addTool(Tool::Move, "move", Text::tr("&Move"), Text::tr("Move the selection"), Qt::Key_W);
    addTool(Tool::Rotate, "rotate", Text::tr("&Rotate"), Text::tr("Rotate the selection"), Qt::Key_E);
    addTool(Tool::Scale, "scale", Text::tr("S&cale"), Text::tr("Scale the selection"), Qt::Key_R);
    addTool(Tool::Size, "size", Text::tr("Si&ze"),
            Text::tr("Size: change a shape's dimensions, and leave the children alone"), Qt::Key_D);
    addTool(Tool::Pivot, "pivot", Text::tr("Move the &Pivot"),
            Text::tr("Pivot: move the origin alone, and leave shapes and children in place"), Qt::Key_P);
    addTool(Tool::Attach, "attach", Text::tr("A&ttach"),
            Text::tr("Attach the selection to a point on another node's surface"), Qt::Key_T);
    menu.addSeparator();

    fillTypingMenu(*menu.addMenu(Text::tr("T&ype an Amount")), workspace, panes);
    addNextShape(menu, workspace);
    addChoices(menu, tools, Text::tr("&Axes"), tools::axes);
    addCommand(menu,
               {"next-axes",
                Text::tr("Ne&xt Axes"),
                Text::tr("Go on to the node's own, its parent's, the pane's or the world's axes"),
                {Qt::SHIFT | Qt::Key_X}},
               [&tools] { tools.set(tools::axes, nextAxes(tools[tools::axes])); });
    addChoice(menu, tools,
              {"snap",
               translatedLabel(tools::snap.label),
               Text::tr("Snap: drag in steps. Holding Ctrl does the opposite"),
               {Qt::Key_S},
               "snap"},
              tools::snap, true);
    addChoice(menu, tools,
              {"snap-to-nodes", translatedLabel(tools::snapToNodes.label), translatedLabel(tools::snapToNodes.help)},
              tools::snapToNodes, true);
    addChoice(menu, tools,
              {"by-joints",
               translatedLabel(tools::byJoints.label),
               translatedLabel(tools::byJoints.help),
               {Qt::SHIFT | Qt::Key_J}},
              tools::byJoints, true);
    addChoices(menu, tools, Text::tr("Turn when Attac&hing"), tools::normalAxis);
    menu.addSeparator();
    addChoices(menu, tools, Text::tr("An&gles"), tools::angles);
}

} // namespace orrery
