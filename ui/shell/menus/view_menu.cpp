#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/viewport/panes/pane_grid.h"
#include "ui/viewport/panes/pane_menu.h"
#include "ui/widgets/command.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenu>

namespace orrery {
namespace {

void addFrameCommands(QMenu& menu, Workspace& workspace, PaneGrid& panes) {
    QAction* fromSelection = addCommand(menu,
                                        {"view-from-selection",
                                         Text::tr("&View from the Selection"),
                                         Text::tr("Stand in the selected node's frame"),
                                         {Qt::Key_V}},
                                        [&] { panes.aimed().viewFrom(workspace.selection().current()); });
    addCommand(menu,
               {"view-from-world",
                Text::tr("View from the &World"),
                Text::tr("Stand in the world's frame"),
                {Qt::SHIFT | Qt::Key_V}},
               [&] { panes.aimed().viewFrom(worldId); });
    menu.addSeparator();
    QAction* frameSelection = addCommand(menu,
                                         {"frame-selection",
                                          Text::tr("&Frame the Selection"),
                                          Text::tr("Fill the pane with the selection"),
                                          {Qt::Key_F}},
                                         [&] { panes.aimed().frameSelection(); });
    addCommand(menu,
               {"frame-all",
                Text::tr("Frame &All"),
                Text::tr("Fit the whole scene and its motion into the pane"),
                {Qt::Key_Home}},
               [&] { panes.aimed().frameAll(); });
    needSelection(workspace, {fromSelection, frameSelection});
}

void addStandardViews(QMenu& menu, Workspace& workspace, PaneGrid& panes) {
    // `side` is in terms of right, up and front.
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& key, const Vec3& side) {
        addCommand(menu, {name, text, Text::tr("Look at the pane's frame from this side"), {key}},
                   [&workspace, &panes, side] {
                       const Convention convention = workspace.scene().convention();
                       panes.aimed().lookFrom(Mat3(unitAxis(0), convention.up(), convention.front()) * side);
                   });
    };
    add("front", Text::tr("Front"), Qt::Key_1, {0, 0, 1});
    add("side", Text::tr("Side"), Qt::Key_3, {1, 0, 0});
    add("top", Text::tr("Top"), Qt::Key_7, {0, 1, 0});
    add("angled", Text::tr("At an Angle"), Qt::Key_0, Projection(Camera(), Convention(), Vec2(1)).axes()[2]);
}

void addOptions(QMenu& menu, PaneGrid& panes) {
    using Keys = QList<QKeySequence>;
    for (const auto& [option, keys] :
         {std::pair(&panes::orthographic, Keys{Qt::Key_5}), std::pair(&panes::allFrames, Keys{Qt::Key_A}),
          std::pair(&panes::throughCamera, Keys{Qt::Key_C}), std::pair(&panes::shadow, Keys()),
          std::pair(&panes::coordinates, Keys())}) {
        const Typed<bool>& flag = *option;
        QAction* action =
            addToggle(menu, {flag.key, translatedLabel(flag.label), translatedLabel(flag.help), keys}, [&](bool) {
                PaneModel& pane = panes.aimed();
                pane.setOption(flag, !pane.state().options[flag]);
            });
        QObject::connect(&panes, &PaneGrid::changed, action, [&, action] {
            action->setEnabled(panes.active().offers(flag));
            action->setChecked(action->isEnabled() && panes.active().state().options[flag]);
        });
    }
    const auto addSubmenu = [&](const QString& title, auto fill) {
        QMenu* submenu = menu.addMenu(title);
        QObject::connect(submenu, &QMenu::aboutToShow, &panes, [&panes, submenu, fill] {
            submenu->clear();
            fill(*submenu, panes.active());
        });
        return submenu->menuAction();
    };
    addSubmenu(Text::tr("Grids"), addGridActions);
    for (const Property* option : std::array<const Property*, 3>{&panes::isolate, &panes::labels, &panes::fov}) {
        QAction* action = addSubmenu(translatedLabel(option->label), [option](QMenu& submenu, PaneModel& model) {
            addChoiceActions(submenu, model, *option);
        });
        QObject::connect(&panes, &PaneGrid::changed, action,
                         [&panes, action, option] { action->setEnabled(panes.active().offers(*option)); });
    }
}

void addPaneCounts(QMenu& menu, PaneGrid& panes) {
    const std::array texts{Text::tr("One Pane"), Text::tr("Two Panes"), Text::tr("Three Panes"),
                           Text::tr("Four Panes")};
    auto* group = new QActionGroup(&menu);
    for (int count = 1; count <= maximumPanes; ++count) {
        const QString name = QStringLiteral("panes-%1").arg(count);
        QAction* action = addToggle(
            menu, {name, texts.at(count - 1), texts.at(count - 1), {Qt::CTRL | Qt::Key(Qt::Key_0 + count)}, name},
            [&panes, count](bool) { panes.setCount(count); });
        group->addAction(action);
        QObject::connect(&panes, &PaneGrid::changed, action,
                         [&panes, action, count] { action->setChecked(panes.count() == count); });
    }
    menu.addSeparator();
    QAction* even = addCommand(
        menu, {"even-panes", Text::tr("&Even Out the Panes"), Text::tr("Put the dividers back in the middle")},
        [&panes] { panes.dividers().setShares(PaneDividers::even); });
    even->setEnabled(false);
    QObject::connect(&panes.dividers(), &PaneDividers::sharesChanged, even, [&panes, even] {
        even->setEnabled(panes.count() > 1 && panes.dividers().shares() != PaneDividers::even);
    });
}

void addEnlarging(QMenu& menu, PaneGrid& panes) {
    QAction* enlarge = addToggle(menu,
                                 {"enlarge-pane",
                                  Text::tr("&Enlarge the Pane"),
                                  Text::tr("Give this pane all the room, or bring the others back"),
                                  {Qt::SHIFT | Qt::Key_Space, Qt::CTRL | Qt::Key_Space}},
                                 [&panes](bool) {
                                     panes.aimed();
                                     panes.setEnlarged(!panes.isEnlarged());
                                 });
    QObject::connect(&panes, &PaneGrid::changed, enlarge, [&panes, enlarge] {
        enlarge->setEnabled(panes.count() > 1);
        enlarge->setChecked(panes.isEnlarged());
    });
}

} // namespace

QAction* addCurveEditorToggle(QMenu& menu, QDockWidget& dock) {
    QAction* toggle = addToggle(menu,
                                {"curve-editor",
                                 Text::tr("C&urve Editor"),
                                 Text::tr("Show the selection's keys as curves, under the panes"),
                                 {Qt::Key_G},
                                 "curves"},
                                [&dock](bool on) { dock.setVisible(on); });
    QObject::connect(dock.toggleViewAction(), &QAction::toggled, toggle, &QAction::setChecked);
    return toggle;
}

void fillViewMenu(QMenu& menu, Workspace& workspace, PaneGrid& panes) {
    QObject::connect(&workspace, &Workspace::commandRequested, &menu, [&menu](const QString& name) {
        if (auto* action = menu.findChild<QAction*>(name)) {
            action->trigger();
        }
    });
    addFrameCommands(menu, workspace, panes);
    menu.addSeparator();
    addStandardViews(menu, workspace, panes);
    menu.addSeparator();
    addOptions(menu, panes);
    menu.addSeparator();
    addEnlarging(menu, panes);
    QAction* close = addCommand(menu, {"close-pane", Text::tr("&Close the Pane"), Text::tr("Close the active pane")},
                                [&] { panes.closeActive(); });
    QObject::connect(&panes, &PaneGrid::changed, close, [&panes, close] { close->setEnabled(panes.count() > 1); });
    panes.paneMenu().addActions(menu.actions());
    addPaneCounts(*menu.addMenu(Text::tr("&Panes")), panes);
    emit panes.changed();
}

} // namespace orrery
