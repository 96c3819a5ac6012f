#include "core/eval/reach_gap.h"
#include "core/text/text.h"
#include "ui/viewport/picture/picture_builder.h"

namespace orrery {

void addReachGaps(PictureBuilder& picture) {
    const PosedScene& posed = picture.posed;
    for (const ReachState& reach : posed.evaluator.reachesAt(posed.moment)) {
        if (reach.solution.isReached || !posed.shows(reach.tip)) {
            continue;
        }
        const Vec3 tip = posed.pose[reach.tip].origin;
        const Vec3 target = posed.pose[reach.target].origin;
        picture.list.addLine(tip, target, {.color = picture.theme.warning, .width = 2, .dashed = true, .onTop = true});
        addCallout(picture, (tip + target) / 2.0, gapInWords(reach.solution, picture.angles), picture.theme.warning);
        for (const int index : reach.atLimits) {
            const Address& address = posed.rig.joints()[index].address;
            addCallout(picture, posed.pose[posed.rig.slot(address.node)].origin, joint::shownName(posed.scene, address),
                       picture.theme.warning, Text::tr("at its limit"));
        }
    }
}

} // namespace orrery
