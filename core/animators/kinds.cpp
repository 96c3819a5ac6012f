#include "core/animators/kinds.h"

#include "core/animators/fall.h"
#include "core/animators/follow.h"
#include "core/animators/joint.h"
#include "core/animators/keyframes.h"
#include "core/animators/look_at.h"
#include "core/animators/steer.h"

namespace orrery {

const std::vector<const AnimatorKind*>& animatorKinds() {
    static const std::vector<const AnimatorKind*> kinds{
        &linear::kind,    &periodic::sine, &periodic::triangle, &bounce::kind, &joint::kind, &formulas::kind,
        &keyframes::kind, &steer::kind,    &follow::kind,       &fall::kind,   &lookAt::kind};
    return kinds;
}

} // namespace orrery
