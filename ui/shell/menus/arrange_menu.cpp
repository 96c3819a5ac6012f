#include "core/edit/handover_edits.h"
#include "core/edit/mirror.h"
#include "core/edit/node_edits.h"
#include "core/edit/repeat.h"
#include "core/text/text.h"
#include "ui/forms/node_search.h"
#include "ui/shell/menus/copies_dialog.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"

#include <QMenu>

namespace orrery {

namespace {

void chooseParent(Workspace& workspace, QWidget& window, Reparenter::Keep keep) {
    const std::vector<NodeId> ids = workspace.selection().ids();
    const auto moveUnder = [&workspace, ids, keep](NodeId parent) {
        const Scene& scene = workspace.scene();
        if (std::ranges::all_of(ids, [&](NodeId id) { return scene.node(id).parent == parent; })) {
            return;
        }
        workspace.report(workspace.reparenter().move(ids, scene.endOf(parent), keep));
    };
    const Rig& rig = workspace.compiled().rig();
    SearchPopup* popup =
        newNodeSearch(&window, workspace, Text::tr("New parent of %1").arg(nodesInWords(workspace.scene(), ids)),
                      moveUnder, subtreeMask(rig, ids));
    popup->openInWindow();
    popup->startAt(rig.parent(rig.slot(workspace.scene().topmost(ids).front())));
}

void chooseHolder(Workspace& workspace, QWidget& window) {
    workspace.clock().setPlaying(false);
    const std::vector<NodeId> ids = workspace.scene().topmost(workspace.selection().ids());
    const auto rideWith = [&workspace, ids](NodeId holder) {
        workspace.report(
            handOver(workspace.document(), workspace.exact().evaluator(), workspace.clock().moment(), ids, holder));
    };
    newNodeSearch(&window, workspace,
                  Text::tr("What carries %1 from this frame").arg(nodesInWords(workspace.scene(), ids)), rideWith,
                  subtreeMask(workspace.compiled().rig(), ids))
        ->openInWindow();
}

void ungroup(Workspace& workspace) {
    std::vector<NodeId> freed;
    for (const NodeId id : workspace.scene().topmost(workspace.selection().ids())) {
        std::ranges::copy(workspace.scene().children(id), std::back_inserter(freed));
    }
    const Remark remark = workspace.reparenter().ungroup(workspace.selection().ids());
    if (remark) {
        workspace.selection().set(freed);
    }
    workspace.report(remark);
}

void addCopyCommands(QMenu& menu, Workspace& workspace, QWidget& window) {
    // The options outlast their dialogs, so that the same again takes two keys.
    auto* repeatOptions = new LiveRecord(Record(repeat::schema), &menu);
    auto* mirrorOptions = new LiveRecord(Record(mirror::schema), &menu);
    addCommand(menu,
               {"repeat",
                Text::tr("&Repeat…"),
                Text::tr("Make copies around an axis, along a line or as a chain"),
                {Qt::CTRL | Qt::Key_R}},
               [&, repeatOptions, up = repeatOptions->values()[repeat::axis]]() mutable {
                   if (const Vec3 now = workspace.scene().convention().up(); std::exchange(up, now) != now) {
                       repeatOptions->set(repeat::axis, now);
                   }
                   CopiesDialog::openOver(window, workspace, Text::tr("Repeat %1"), *repeatOptions, repeatNodes);
               });
    addCommand(
        menu, {"mirror", Text::tr("&Mirror…"), Text::tr("Make a mirrored copy across a plane"), {Qt::CTRL | Qt::Key_M}},
        [&, mirrorOptions] {
            CopiesDialog::openOver(window, workspace, Text::tr("Mirror %1"), *mirrorOptions, mirrorNodes);
        });
}

} // namespace

void fillArrangeMenu(QMenu& menu, Workspace& workspace, QWidget& window) {
    const Selection& selection = workspace.selection();
    addCopyCommands(menu, workspace, window);
    menu.addSeparator();
    addCommand(menu,
               {"group", Text::tr("&Group"), Text::tr("Put the selection under a new node"), {Qt::CTRL | Qt::Key_G}},
               [&] { workspace.report(workspace.reparenter().group(selection.ids())); });
    addCommand(menu,
               {"ungroup",
                Text::tr("&Ungroup"),
                Text::tr("Lift the children out, and leave them where they are"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
               [&] { ungroup(workspace); });
    addCommand(menu,
               {"set-parent",
                Text::tr("Set &Parent…"),
                Text::tr("Choose a new parent. The selection stays where it is"),
                {Qt::CTRL | Qt::Key_P}},
               [&] { chooseParent(workspace, window, Reparenter::Keep::Place); });
    addCommand(menu,
               {"set-parent-local",
                Text::tr("Set Parent, Keeping &Local Values…"),
                Text::tr("Choose a new parent. The selection's own values stay as they are"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
               [&] { chooseParent(workspace, window, Reparenter::Keep::LocalValues); });
    addCommand(menu,
               {"ride-with",
                Text::tr("From This Frame, Ride &With…"),
                Text::tr("Hand the selection over to another node, or to the world, with no jump"),
                {Qt::CTRL | Qt::Key_H}},
               [&] { chooseHolder(workspace, window); });
    menu.addSeparator();
    addCommand(menu,
               {"move-up",
                Text::tr("Move Up in the &Tree"),
                Text::tr("Swap places with the sibling above"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}},
               [&] { shiftInOrder(workspace.document(), selection.ids(), -1); });
    addCommand(menu,
               {"move-down",
                Text::tr("Move &Down in the Tree"),
                Text::tr("Swap places with the sibling below"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}},
               [&] { shiftInOrder(workspace.document(), selection.ids(), 1); });
    menu.addSeparator();
    addAlignMenus(menu, workspace);
    needSelection(workspace, menu.actions());
}

} // namespace orrery
