#include "core/edit/copies.h"
#include "core/edit/node_edits.h"
#include "core/edit/renaming.h"
#include "core/io/project/orrery_format.h"
#include "core/text/text.h"
#include "ui/outliner/outliner_panel.h"
#include "ui/shell/menus/copies_dialog.h"
#include "ui/shell/menus/menus.h"
#include "ui/shell/project/progress.h"
#include "ui/widgets/command.h"
#include "ui/widgets/plain_text.h"
#include "ui/workspace/add_actions.h"
#include "ui/workspace/chosen_point.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>

namespace orrery {
namespace {

void addHistoryCommands(QMenu& menu, Document& document) {
    QAction* undo = addCommand(menu, {"undo", {}, Text::tr("Take back the last edit"), {Qt::CTRL | Qt::Key_Z}, "undo"},
                               [&document] { document.undo(); });
    QAction* redo = addCommand(menu,
                               {"redo",
                                {},
                                Text::tr("Make the undone edit again"),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                                "redo"},
                               [&document] { document.redo(); });
    undo->setIconText(Text::tr("Undo"));
    redo->setIconText(Text::tr("Redo"));
    const auto refresh = [undo, redo, &history = document.history(), &lesson = document.lessonEditor()] {
        undo->setText(Text::tr("&Undo %1").arg(menuText(history.undoText())).trimmed());
        undo->setEnabled(history.canUndo() && !lesson.isPresenting());
        redo->setText(Text::tr("&Redo %1").arg(menuText(history.redoText())).trimmed());
        redo->setEnabled(history.canRedo() && !lesson.isPresenting());
    };
    QObject::connect(&document.history(), &QUndoStack::indexChanged, &menu, refresh);
    QObject::connect(&document.lessonEditor(), &LessonEditor::changed, &menu, refresh);
    refresh();
}

void addClipboardCommands(QMenu& menu, Workspace& workspace) {
    Document& document = workspace.document();
    Selection& selection = workspace.selection();
    struct Copied {
        Scene nodes;
        QString text;
    };
    // Pasting the nodes themselves spares reading the text, and shares their lists of keys.
    const auto copiedHere = std::make_shared<std::optional<Copied>>();
    QObject::connect(&document, &Document::changed, &menu, [copiedHere](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            copiedHere->reset();
        }
    });
    const auto copy = [&, copiedHere] {
        Copied copied{nodesToCopy(document.scene(), selection.ids(),
                                  [&](const QString& path) { return workspace.files().livePathOf(path); }),
                      {}};
        finishWithProgress(*menu.parentWidget()->window(), Text::tr("Copying…"),
                           [&] { copied.text = QString::fromUtf8(writeOrrery(copied.nodes, {})); });
        QGuiApplication::clipboard()->setText(copied.text);
        *copiedHere = std::move(copied);
    };
    const auto cut = [&, copy] {
        copy();
        const std::vector<NodeId> ids = selection.take();
        document.remove(Text::tr("Cut %1").arg(nodesInWords(document.scene(), ids)), ids);
    };
    const auto paste = [&, copiedHere](bool asChild) {
        const QString text = QGuiApplication::clipboard()->text();
        const bool isFromHere = *copiedHere && text == (*copiedHere)->text;
        Result<Scene> nodes;
        finishWithProgress(*menu.parentWidget()->window(), Text::tr("Pasting…"),
                           [&] { nodes = isFromHere ? (*copiedHere)->nodes : nodesInText(text.toUtf8()); });
        std::vector<Place> places;
        for (const NodeId id : asChild ? selection.ids() : std::vector{selection.current()}) {
            places.push_back(asChild ? document.scene().endOf(id) : document.scene().after(id));
        }
        workspace.report(std::move(nodes).and_then([&](Scene source) {
            return pasteNodesAtEach(document, std::move(source), places, isFromHere,
                                    [&](const QString& path) { return workspace.files().absolutePathOf(path); });
        }));
    };
    needSelection(workspace, {addCommand(menu,
                                         {"cut",
                                          Text::tr("Cu&t"),
                                          Text::tr("Move the selection and its descendants to the clipboard"),
                                          {QKeySequence::Cut}},
                                         cut),
                              addCommand(menu,
                                         {"copy",
                                          Text::tr("&Copy"),
                                          Text::tr("Copy the selection and its descendants, as text"),
                                          {QKeySequence::Copy}},
                                         copy)});
    addCommand(menu,
               {"paste",
                Text::tr("&Paste"),
                Text::tr("Add the clipboard's nodes beside the selected one, or give that the clipboard's pose"),
                {QKeySequence::Paste}},
               [&, paste] {
                   const QString text = QGuiApplication::clipboard()->text();
                   const bool isPose = !selection.isEmpty() && !text.contains("\"orrery\"", Qt::CaseInsensitive) &&
                                       text.count(QRegularExpression("[^\\d.]\\d")) >= 2;
                   isPose ? pastePose(workspace, *menu.parentWidget()->window()) : paste(false);
               });
    needSelection(workspace, {addCommand(menu,
                                         {"paste-as-child",
                                          Text::tr("Paste as Ch&ild"),
                                          Text::tr("Add the clipboard's nodes under each selected node"),
                                          {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                                         [paste] { paste(true); }),
                              addCommand(menu,
                                         {"duplicate",
                                          Text::tr("Duplicat&e"),
                                          Text::tr("Add a copy of the selection and its descendants"),
                                          {Qt::CTRL | Qt::Key_D}},
                                         [&] { duplicateNodes(document, selection.ids()); })});
}

void addAnimatorCommands(QMenu& menu, Workspace& workspace) {
    const auto ofCurrent = [&workspace]() -> const std::vector<Record>& {
        return workspace.scene().node(workspace.selection().current()).animators;
    };
    QAction* copy = addCommand(menu,
                               {"copy-animators",
                                Text::tr("Copy Animators"),
                                Text::tr("Copy the selected node's animators, to paste onto other nodes"),
                                {Qt::CTRL | Qt::ALT | Qt::Key_C}},
                               [&workspace, ofCurrent] { workspace.copiedAnimators().hold(ofCurrent()); });
    const auto refresh = [copy, ofCurrent] { copy->setEnabled(!ofCurrent().empty()); };
    QObject::connect(&workspace.selection(), &Selection::changed, copy, refresh);
    QObject::connect(&workspace.document(), &Document::changed, copy, refresh);
    refresh();
    QAction* paste = pasteAnimatorsAction(workspace, &menu);
    paste->setShortcut(Qt::CTRL | Qt::ALT | Qt::Key_V);
    menu.addAction(paste);
}

bool flagOfCurrent(Workspace& workspace, const Typed<bool>& flag) {
    return workspace.scene().node(workspace.selection().current()).values[flag];
}

} // namespace

void needSelection(Workspace& workspace, const QList<QAction*>& actions) {
    const auto refresh = [actions, &selection = workspace.selection()] {
        for (QAction* action : actions) {
            action->setEnabled(!selection.isEmpty());
        }
    };
    QObject::connect(&workspace.selection(), &Selection::changed, actions.front(), refresh);
    refresh();
}

void fillEditMenu(QMenu& menu, Workspace& workspace, OutlinerPanel& outliner) {
    Document& document = workspace.document();
    Selection& selection = workspace.selection();
    addHistoryCommands(menu, document);
    menu.addSeparator();
    addClipboardCommands(menu, workspace);
    addAnimatorCommands(menu, workspace);
    addPoseCommands(menu, workspace);
    menu.addSeparator();
    const auto rename = [&, options = new LiveRecord(Record(renaming::schema), &menu)] {
        if (selection.ids().size() == 1) {
            outliner.tree().renameCurrent();
            return;
        }
        // The last names would be shown on these nodes before anything is typed.
        for (const Property* property : renaming::schema.properties) {
            options->setValue(*property, property->initial);
        }
        CopiesDialog::openOver(*outliner.window(), workspace, Text::tr("Rename %1"), *options, renameNodes);
    };
    const auto remove = [&] {
        if (!removeChosenPoint(workspace)) {
            deleteNodes(document, selection.take());
        }
    };
    needSelection(
        workspace,
        {addCommand(menu,
                    {"rename",
                     Text::tr("Re&name"),
                     Text::tr("Rename the selected node. Several are numbered, or have text replaced"),
                     {Qt::Key_F2}},
                    rename),
         addCommand(menu,
                    {"hide", Text::tr("&Hide or Show"), Text::tr("Hide the selection, or show it again"), {Qt::Key_H}},
                    [&] { setVisible(document, selection.ids(), !flagOfCurrent(workspace, nodes::visible)); }),
         addCommand(menu,
                    {"lock", Text::tr("&Lock or Unlock"), Text::tr("Keep the selection from being picked in a pane")},
                    [&] { setLocked(document, selection.ids(), !flagOfCurrent(workspace, nodes::locked)); }),
         addCommand(menu,
                    {"delete",
                     Text::tr("&Delete"),
                     Text::tr("Delete the selection with its descendants"),
                     {QKeySequence::Delete}},
                    remove)});
    menu.addSeparator();
    addCommand(menu, {"find", Text::tr("&Find Nodes"), Text::tr("Search the outliner by name"), {QKeySequence::Find}},
               [&outliner] {
                   outliner.parentWidget()->show();
                   outliner.startSearch();
               });
    addCommand(menu,
               {"select-all",
                Text::tr("Select &All"),
                Text::tr("Select every node, or all that the search has found"),
                {QKeySequence::SelectAll}},
               [&] { selection.set(outliner.tree().matches()); });
    const auto selectNone = [&] {
        // Escape first gets out of whatever is under way.
        if (auto* dialog = outliner.window()->findChild<CopiesDialog*>()) {
            dialog->reject();
        } else if (workspace.tools()[tools::tool] == Tool::Attach) {
            workspace.tools().set(tools::tool, Tool::Move);
        } else if (chosenPoint(workspace)) {
            selection.choosePoint(std::nullopt);
        } else {
            selection.set({});
        }
    };
    needSelection(workspace, {addCommand(menu,
                                         {"select-none",
                                          Text::tr("&Select None"),
                                          Text::tr("Select nothing, and show the scene's settings"),
                                          {Qt::Key_Escape}},
                                         selectNone)});
    fillBranchMenu(*menu.addMenu(Text::tr("&Branch")), workspace, outliner.tree());
    fillPointsMenu(*menu.addMenu(Text::tr("P&oints")), workspace);
}

} // namespace orrery
