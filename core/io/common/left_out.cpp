#include "core/io/common/left_out.h"

#include "core/animators/key_tracks.h"
#include "core/eval/rig.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {

QStringList warningAbout(const Scene& scene, const QString& sentence, const std::function<bool(const Node&)>& test) {
    constexpr int mostNamed = 20;
    QStringList names;
    int count = 0;
    for (const Node* node : scene.nodesInOrder()) {
        if (node->id != worldId && test(*node) && ++count <= mostNamed) {
            names << u'"' + shownName(scene, node->id) + u'"';
        }
    }
    if (count == 0) {
        return {};
    }
    const QString list = names.join(", ");
    return {sentence.arg(count > mostNamed ? Text::tr("%1 and %2 more").arg(list, QString::number(count - mostNamed))
                                           : list)};
}

QStringList leftOutOfAnyExport(const Project& project, const Rig& rig) {
    const Scene& scene = project.scene;
    const QStringList names = scene.settings()[settings::clips];
    const QSet<QString> clips(names.begin(), names.end());
    const auto neverPlays = [&](const Record& animator) {
        return !animator[animators::enabled] || (!clipOf(animator).isEmpty() && !clips.contains(clipOf(animator)));
    };
    const auto hasJoint = [&rig](bool moves) {
        return [&rig, moves](const Node& node) {
            return std::ranges::any_of(rig.joints(rig.slot(node.id)), [&](const Joint& joint) {
                return node.animators[joint.address.index][animators::enabled] && rig.moves(joint) == moves;
            });
        };
    };
    return warningAbout(scene,
                        Text::tr("joints are fixed at their present values, and lose their names and limits: %1"),
                        hasJoint(false)) +
           warningAbout(scene, Text::tr("joints that move keep their motion, but lose their names and limits: %1"),
                        hasJoint(true)) +
           warningAbout(scene, Text::tr("animators that are off, or in none of the scene's clips, are left out: %1"),
                        [&](const Node& node) { return std::ranges::any_of(node.animators, neverPlays); }) +
           whatOnlyAProjectHolds(project);
}

QStringList whatOnlyAProjectHolds(const Project& project) {
    QStringList warnings;
    if (!project.scene.settings().isInitial(settings::notes)) {
        warnings << Text::tr("the notes are left out");
    }
    if (!project.steps.empty()) {
        warnings << Text::tr("the lesson is left out");
    }
    if (!project.view.overlays.empty()) {
        warnings << Text::tr("trails, plots and other overlays are left out");
    }
    return warnings;
}

} // namespace orrery
