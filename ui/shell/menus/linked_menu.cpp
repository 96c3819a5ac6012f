#include "core/edit/copy_edits.h"
#include "core/edit/source_loading.h"
#include "core/scene/instance.h"
#include "core/text/text.h"
#include "ui/shell/menus/menus.h"
#include "ui/shell/project/file_messages.h"
#include "ui/shell/project/open_project.h"
#include "ui/widgets/command.h"
#include "ui/widgets/file_dialog.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>

namespace orrery {
namespace {

/// Empty unless the node is in a copy of a file.
QString sourceFileOf(const Scene& scene, NodeId id) {
    const std::vector<NodeId> copies = copiesAround(scene, {id});
    return copies.empty() ? QString() : scene.node(copies.front()).values[instance::file];
}

void goToSource(Workspace& workspace, void (*openWindow)(const QString&, NodeId)) {
    const NodeId current = workspace.selection().current();
    const std::optional<CopyTree> tree = workspace.document().copies().treeAround(current);
    const Node* source = tree ? tree->sourceNodeOf(current) : nullptr;
    if (const QString path = sourceFileOf(workspace.scene(), current); !path.isEmpty()) {
        openWindow(path, source ? source->id : worldId);
    } else if (source) {
        workspace.selection().set({source->id});
    } else {
        workspace.report(Outcome(failure(Text::tr("The source has been deleted."))));
    }
}

/// Every copy of the old file follows the new one.
void locateSource(Workspace& workspace, const OpenProject& project, QWidget& window) {
    const QString old = sourceFileOf(workspace.scene(), workspace.selection().current());
    const QString path =
        chooseFileToOpen(window, Text::tr("Locate the Source"), filtersFor(Access::Read), QFileInfo(old).path());
    if (path.isEmpty()) {
        return;
    }
    if (const auto source = SourceLoader(project.path()).load(path); !source) {
        workspace.report(Outcome(failure(source.error())));
        return;
    }
    std::vector<ValueEdit> edits =
        editsToRenameFiles(workspace.scene(), [&](const QString& each) { return each == old ? path : each; });
    std::erase_if(edits, [](const ValueEdit& edit) { return edit.property != &instance::file; });
    workspace.report(workspace.document().setValues(Text::tr("Locate the source"), std::move(edits)));
}

void applyValue(Workspace& workspace, QWidget& window, const Address& address, const Property& property) {
    Document& document = workspace.document();
    const QString path = sourceFileOf(workspace.scene(), address.node);
    if (path.isEmpty()) {
        workspace.report(applyToSource(document, address, property));
        return;
    }
    if (formatOf(path, Access::Read) != &formats().front()) {
        workspace.report(
            Outcome(failure(Text::tr("Only a source that is an Orrery project can be changed from here."))));
        return;
    }
    QMessageBox question(
        QMessageBox::NoIcon, Text::tr("Apply to the Source"),
        Text::tr("Write this value into %1? Undo will not take it out of that file.").arg(QFileInfo(path).fileName()),
        QMessageBox::Yes | QMessageBox::No, &window);
    question.setDefaultButton(QMessageBox::No);
    question.setTextFormat(Qt::PlainText);
    if (question.exec() != QMessageBox::Yes) {
        return;
    }
    workspace.report(
        editToApply(document, address, property)
            .and_then([&](const ValueEdit& edit) { return editProjectFile(path, edit); })
            .and_then([&] { return SourceLoader({}).load(path); })
            .map([&](const std::shared_ptr<const Scene>& source) {
                document.asOneUndoStep(Text::tr("Apply a value to %1").arg(QFileInfo(path).fileName()), [&] {
                    document.copies().setSourceScenes({}, {{path, source}});
                    revertOverride(document, {address.node}, overridePath(address.part, address.index, property));
                });
            }));
}

} // namespace

void fillLinkedMenu(QMenu& menu, Workspace& workspace, OpenProject& project, QWidget& window,
                    void (*openWindow)(const QString&, NodeId)) {
    Document& document = workspace.document();
    Selection& selection = workspace.selection();
    needSelection(workspace, {addCommand(menu,
                                         {"duplicate-linked",
                                          Text::tr("&Duplicate Linked"),
                                          Text::tr("Add a copy that follows every later change of the selection"),
                                          {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                                          "link"},
                                         [&] { duplicateLinked(document, selection.ids()); })});
    menu.addSeparator();
    const QList<QAction*> needCopy{
        addCommand(menu,
                   {"go-to-source", Text::tr("&Go to Source"),
                    Text::tr("Select the node that this one follows, or open its file")},
                   [&workspace, openWindow] { goToSource(workspace, openWindow); }),
        addCommand(menu,
                   {"revert-copy", Text::tr("&Revert to Source"),
                    Text::tr("Drop every change that was made to the selection in its copy")},
                   [&] { revertAll(document, selection.ids()); }),
        addCommand(menu,
                   {"unlink", Text::tr("&Unlink"),
                    Text::tr("Make the copy ordinary nodes, which no longer follow their source")},
                   [&] { unlinkCopies(document, copiesAround(document.scene(), selection.ids())); })};
    QAction* locate = addCommand(
        menu, {"locate-source", Text::tr("&Locate Source…"), Text::tr("Choose the file that the copy follows")},
        [&] { locateSource(workspace, project, window); });
    const auto refresh = [&workspace, needCopy, locate] {
        const NodeId current = workspace.selection().current();
        for (QAction* action : needCopy) {
            action->setEnabled(!copiesAround(workspace.scene(), {current}).empty());
        }
        locate->setEnabled(!sourceFileOf(workspace.scene(), current).isEmpty());
    };
    QObject::connect(&selection, &Selection::changed, &menu, refresh);
    QObject::connect(&document.history(), &QUndoStack::indexChanged, &menu, refresh);
    refresh();
    QObject::connect(
        &workspace, &Workspace::applyRequested, &menu,
        [&](const Address& address, const Property* property) { applyValue(workspace, window, address, *property); });
    QObject::connect(&workspace, &Workspace::commandRequested, &menu, [&menu](const QString& name) {
        if (auto* action = menu.findChild<QAction*>(name)) {
            action->trigger();
        }
    });
}

} // namespace orrery
