#pragma once

#include "core/scene/scene.h"
#include "core/text/notation.h"

namespace orrery {

/// What a summary needs to know besides its animator.
struct SummaryContext {
    const Scene& scene;
    AngleUnit angles = AngleUnit::Degrees;
};

struct AnimatorKind : Schema {
    /// One plain sentence, such as "Spins about y, -60°/s = -1°/frame".
    QString (*summary)(const Record& animator, const SummaryContext& context);
    /// A wave is a factor of its node's local matrix. Any other kind acts on the result, and a node has at most one of
    /// each.
    bool isWave = false;
};

namespace animators {
extern const Typed<bool> enabled;
}

inline const AnimatorKind& kindOfAnimator(const Record& animator) {
    return static_cast<const AnimatorKind&>(animator.schema());
}

/// The node's animator of this kind, if it has one that is on.
const Record* activeAnimator(const Node& node, const AnimatorKind& kind);

/// For summaries: "y", "-z" or "(1, 1, 0)".
QString directionInWords(const Vec3& direction);

} // namespace orrery
