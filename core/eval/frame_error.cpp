#include "core/eval/frame_error.h"

#include "core/eval/simulation.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

QString FrameError::message(const Scene& scene, const Moment& moment) const {
    if (cause == Cause::NoData) {
        return Text::tr("A scene that steers, follows or falls can be run up to frame %1.")
            .arg(roundedNumber(Simulation::lastTick, 0));
    }
    if (otherRoot != worldId) {
        return Text::tr("The recorded tree under \"%1\" is not joined to the tree under \"%2\", so nothing in one "
                        "can be measured in the other.")
            .arg(oneLine(scene.name(node)), oneLine(scene.name(otherRoot)));
    }
    if (cause == Cause::NotConnected) {
        return Text::tr("The node #%1 is not in the tree, so no path leads to it.").arg(node);
    }
    const QString sentence =
        cause == Cause::NoInverse
            ? Text::tr("\"%1\" has a zero scale at frame %2, so its frame has no inverse and nothing can be "
                       "measured in it.")
            : Text::tr("The matrix of \"%1\" is too large to compute at frame %2.");
    return sentence.arg(oneLine(scene.name(node)), roundedNumber(moment.tick, 3));
}

} // namespace orrery
