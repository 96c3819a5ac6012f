#include "core/edit/bake.h"
#include "core/edit/node_edits.h"
#include "core/text/text.h"
#include "ui/forms/form_dialog.h"
#include "ui/shell/menus/menus.h"
#include "ui/shell/project/progress.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/command.h"
#include "ui/widgets/commit_typing.h"

#include <QMenu>

namespace orrery {
namespace {

/// Nothing if the user cancels.
std::optional<Result<Bake>> askAndBake(Workspace& workspace, QWidget& window, Record& options) {
    const std::vector<NodeId> ids = workspace.selection().ids();
    // A take that has not been kept yet is baked too, and may have made the timeline longer.
    const auto shown = std::make_shared<Scene>(workspace.scene());
    shown->input = workspace.compiled().input();
    shown->editRecord({worldId}).set(settings::length, workspace.clock().length());
    const std::optional<Record> typed =
        askForRecord(window, workspace, Text::tr("Bake %1 to keys").arg(nodesInWords(*shown, ids)), options);
    if (!typed) {
        return std::nullopt;
    }
    options = *typed;
    return resultWithProgress<Result<Bake>>(
        window, Text::tr("Baking to keys…"),
        [shown, library = workspace.compiled().library(), ids, options](const Progress& progress) {
            return bakeToKeys(*shown, library, ids, options, progress);
        });
}

void bakeSelection(Workspace& workspace, QWidget& window, Banner& banner, Record& options) {
    commitTyping(window);
    if (const Outcome possible = canBake(workspace.compiled().rig(), workspace.selection().ids()); !possible) {
        workspace.report(possible);
        return;
    }
    workspace.clock().setPlaying(false);
    // The file may be loaded again while a dialog is open.
    bool hasChanged = false;
    const QObject watcher;
    QObject::connect(&workspace.document(), &Document::changed, &watcher, [&hasChanged] { hasChanged = true; });
    const std::optional<Result<Bake>> baked = askAndBake(workspace, window, options);
    if (!baked) {
        return;
    }
    const Outcome outcome = hasChanged ? failure(Text::tr("The scene has changed meanwhile, so nothing was baked."))
                                       : baked->and_then(std::bind_front(applyBake, std::ref(workspace.document())));
    if (!outcome) {
        banner.say(Banner::Tone::Error, outcome.error());
    } else {
        const Bake& done = **baked;
        banner.say(done.caveats.isEmpty() ? Banner::Tone::Note : Banner::Tone::Warning,
                   (QStringList(done.summary()) + done.caveats).join(u'\n'));
    }
}

} // namespace

void addBakeCommand(QMenu& menu, Workspace& workspace, QWidget& window, Banner& banner) {
    needSelection(workspace,
                  {addCommand(menu,
                              {"bake-to-keys", Text::tr("Bake to Keys…"),
                               Text::tr("Turn the selection's motion over the timeline into keys, within a tolerance")},
                              [&, options = Record(bake::schema)]() mutable {
                                  bakeSelection(workspace, window, banner, options);
                              })});
}

} // namespace orrery
