#include "core/io/code/code_warnings.h"

#include "core/files/tree_check.h"
#include "core/io/common/left_out.h"
#include "core/scene/input.h"
#include "core/text/text.h"

namespace orrery {
namespace {

QStringList warningsOfAnimators(const Scene& scene, const Rig& rig, const BakedMotion& baked) {
    QStringList warnings;
    for (Slot slot = 1; slot < rig.size(); ++slot) {
        const Node& node = scene.node(rig.id(slot));
        const auto warn = [&](const QString& text) {
            warnings << nodeInWords(node.id, scene.name(node.id)) + ": " + text;
        };
        for (const Factor& factor : rig.factors(slot)) {
            if (const KeyboardControl& clock = factor.clock; clock.keyCode != 0) {
                warn((clock.startsOn ? Text::tr("the code takes no keys, so the animator on %1 always runs")
                                     : Text::tr("the code takes no keys, so the animator on %1 stands still"))
                         .arg(chordName(clock.keyCode)));
            }
        }
        for (const auto& constraint : rig.constraints(slot)) {
            if (baked.isTooMuch && (constraint->stateSize > 0 || constraint->writes == Aspect::Joints)) {
                warn(Text::tr("its \"%1\" animator is left out, since baked nodes times frames is at most 2 million")
                         .arg(node.animators[constraint->animator].schema().key));
            }
        }
    }
    if (scene.settings()[settings::clips].size() > 1) {
        warnings << Text::tr("only the clip \"%1\" is written as code").arg(oneLine(scene.clip()));
    }
    const QString asKeys =
        Text::tr("what is solved or stepped is written as keys over frames 0 to %2, and then holds: %1")
            .replace("%2", QString::number(std::llround(scene.settings()[settings::length])));
    return warnings + warningAbout(scene, asKeys, [&](const Node& node) { return baked.has(rig, rig.slot(node.id)); });
}

} // namespace

QStringList warningsOfCode(const Project& project, const Rig& rig, const BakedMotion& baked) {
    const Scene& scene = project.scene;
    QStringList warnings = warningsOfAnimators(scene, rig, baked);
    warnings << warningAbout(scene, Text::tr("the code has only matrices, so shapes are left out: %1"),
                             [](const Node& node) { return !node.shapes.empty(); })
             << warningAbout(scene, Text::tr("the code has only matrices, so cameras lose their lenses: %1"),
                             &Node::isCamera)
             << leftOutOfAnyExport(project, rig);
    warnings.removeDuplicates();
    return warnings;
}

} // namespace orrery
