#include "core/animators/kinds.h"

#include "core/animators/formulas.h"
#include "core/animators/joint.h"
#include "core/animators/keyframes.h"
#include "core/animators/path.h"
#include "core/animators/reach.h"
#include "core/animators/stepped.h"

namespace orrery {

const std::vector<const AnimatorKind*>& animatorKinds() {
    extern const AnimatorKind lookAtKind, handoverKind;
    static const std::vector<const AnimatorKind*> kinds{
        &linear::kind, &periodic::sine,  &periodic::triangle, &bounce::kind, &formulas::kind,
        &joint::kind,  &keyframes::kind, &steer::kind,        &follow::kind, &fall::kind,
        &lookAtKind,   &handoverKind,    &paths::kind,        &reaches::kind};
    return kinds;
}

} // namespace orrery
