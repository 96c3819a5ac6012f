#include "core/lesson/goal.h"
#include "core/text/text.h"
#include "ui/viewport/picture/picture_builder.h"

namespace orrery {
namespace {

constexpr double ghostAxesInPixels = 34;

void addGoalGhost(PictureBuilder& picture, const Record& step) {
    const PosedScene& posed = picture.posed;
    const InFrame<Affine> own = posed.evaluator.transform(step[goals::node], step[goals::frame], posed.moment);
    if (!own || !posed.shows(posed.rig.slot(step[goals::node]))) {
        return;
    }
    const Slot slot = posed.rig.slot(step[goals::node]);
    const Affine ghost = posed.pose[posed.rig.slot(step[goals::frame])] * ghostOf(step, *own);
    // Slightly larger, so that the two do not flicker where they meet.
    addGhost(picture, slot, ghost * Affine{Mat3(1.01)}, 0.4, picture.theme.success);
    if (!step.isInitial(goals::angle)) {
        addSmallAxes(picture, ghost, ghostAxesInPixels, 0.6);
        addSmallAxes(picture, posed.pose[slot], ghostAxesInPixels);
    }
    if (glm::distance(own->origin, step[goals::position]) > step[goals::distance]) {
        picture.list.addLine(posed.pose[slot].origin, ghost.origin,
                             {.color = picture.theme.success, .width = 1.5, .dashed = true, .onTop = true});
    }
    addCallout(picture, ghost.origin, Text::tr("Goal"), picture.theme.success);
}

} // namespace

void addStepAids(PictureBuilder& picture, const Record& step) {
    if (!step.isInitial(goals::node)) {
        addGoalGhost(picture, step);
    }
    if (step[board::screen] && picture.posed.rig.contains(step[board::node])) {
        addPixelCallout(picture, picture.posed.rig.slot(step[board::node]), step[board::point]);
    }
}

} // namespace orrery
