#include "core/overlays/overlay.h"

namespace orrery::overlays {

const std::vector<const OverlayKind*>& kinds() {
    extern const OverlayKind trail, exposure, velocity, measure, label, centerOfMass, plot;
    static const std::vector<const OverlayKind*> list{&trail, &exposure,     &velocity, &measure,
                                                      &label, &centerOfMass, &plot};
    return list;
}

} // namespace orrery::overlays
