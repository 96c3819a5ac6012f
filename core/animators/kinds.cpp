#include "core/animators/kinds.h"

#include "core/animators/joint.h"
#include "core/animators/keyframes.h"
#include "core/animators/stepped.h"

namespace orrery {

namespace lookAt {
extern const AnimatorKind kind;
}
namespace handover {
extern const AnimatorKind kind;
}

const std::vector<const AnimatorKind*>& animatorKinds() {
    static const std::vector<const AnimatorKind*> kinds{
        &linear::kind,    &periodic::sine, &periodic::triangle, &bounce::kind, &formulas::kind, &joint::kind,
        &keyframes::kind, &steer::kind,    &follow::kind,       &fall::kind,   &lookAt::kind,   &handover::kind};
    return kinds;
}

} // namespace orrery
