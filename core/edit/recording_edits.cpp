#include "core/edit/recording_edits.h"

#include "core/recordings/play_plan.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {

QStringList playRecording(Document& document, const PlayedRecording& played, std::optional<int> replaced) {
    document.lessonEditor().leave();
    const Scene& scene = document.scene();
    std::vector<PlayedRecording> kept = playedIn(scene);
    if (replaced) {
        kept.erase(kept.begin() + *replaced);
    }
    std::erase_if(kept, [moved = thingsMovedBy(played)](const PlayedRecording& other) {
        return hasMotion(other) && std::ranges::includes(moved, thingsMovedBy(other));
    });
    PlayPlan plan(scene, std::move(kept), {played},
                  replaced ? PlayPlan::Tree::Stays : PlayPlan::Tree::FollowsMovingEdges,
                  [&] { return document.newId(); });
    document.asOneUndoStep(Text::tr("Play \"%1\"").arg(oneLine(QFileInfo(played.path()).fileName())), [&] {
        for (auto& [parent, nodes] : plan.added) {
            document.insert({}, scene.endOf(parent), std::move(nodes));
        }
        for (const auto& [id, parent] : plan.moves) {
            // The scene's limit of nodes may have kept the parent out.
            if (scene.contains(parent)) {
                document.move({}, {id}, scene.endOf(parent));
            }
        }
        document.setValues({}, plan.edits);
    });
    return plan.warnings;
}

void stopPlaying(Document& document, int index) {
    document.lessonEditor().leave();
    std::vector<PlayedRecording> played = playedIn(document.scene());
    const QString name = oneLine(QFileInfo(played.at(index).path()).fileName());
    played.erase(played.begin() + index);
    document.setValues(Text::tr("Stop playing \"%1\"").arg(name), editsToPlay(played));
}

} // namespace orrery
