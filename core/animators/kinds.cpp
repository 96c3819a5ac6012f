#include "core/animators/kinds.h"

#include "core/animators/joint.h"
#include "core/animators/keyframes.h"
#include "core/animators/stepped.h"

namespace orrery {

const std::vector<const AnimatorKind*>& animatorKinds() {
    extern const AnimatorKind formulaKind, lookAtKind, handoverKind;
    static const std::vector<const AnimatorKind*> kinds{
        &linear::kind,    &periodic::sine, &periodic::triangle, &bounce::kind, &formulaKind, &joint::kind,
        &keyframes::kind, &steer::kind,    &follow::kind,       &fall::kind,   &lookAtKind,  &handoverKind};
    return kinds;
}

} // namespace orrery
