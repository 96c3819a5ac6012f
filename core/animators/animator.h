#pragma once

#include "core/animators/key_properties.h"
#include "core/motion/constraint.h"
#include "core/motion/factor.h"
#include "core/text/notation.h"

namespace orrery {

class MotionBuilder;

/// What a summary needs to know besides its animator.
struct SummaryContext {
    const Scene& scene;
    AngleUnit angles = AngleUnit::Degrees;
};

/// An entry of the Add menu: an animator named for what the user wants.
struct AnimatorPreset {
    /// Also the name of its icon.
    const char* key;
    const char* label;
    const char* help;
    /// Gives a new animator the values that are not its initial ones.
    void (*setUp)(Record& animator, const Node& node, const Convention& convention) = nullptr;
    /// It has a motion of its own to show, so adding it starts playback.
    bool plays = true;
    /// A kind leaves this out of its own.
    const Schema* kind = nullptr;

    Record make(const Node& node, const Convention& convention) const;
};

/// The curve on an animator's card.
struct PreviewCurve {
    /// Null if the value depends on more than the time.
    std::function<double(double seconds, double tick)> valueAt;
    /// How many seconds of it show its character.
    double span;
};

/// All that the rest of the program asks of an animator. Only the first two functions are required.
struct AnimatorTraits {
    /// One plain sentence, such as "Spins about y, -60°/s = -1°/frame".
    QString (*summary)(const Record& animator, const SummaryContext& context);
    /// Gives the factors or the constraint of an animator that is on.
    void (*compile)(const Record& animator, MotionBuilder& motion);
    /// For when the node's frame and its parent's both have the axes negated that `signs` does.
    void (*mirror)(Record& animator, const Vec3& signs) = nullptr;
    /// For when the node's whole motion is moved and turned in its parent's frame.
    void (*transform)(Record& animator, const Affine& rigid, RotationOrder order) = nullptr;
    /// What is wrong with its values taken together, as the rest of a sentence. A file must pass `checkAnimator`.
    Outcome (*check)(const Record& animator) = nullptr;
    /// What is wrong with a constraint's links, each as the rest of a sentence about its node.
    QStringList (*warnings)(const Record& animator, NodeId owner, const Scene& scene) = nullptr;
    PreviewCurve (*preview)(const Record& animator) = nullptr;
    std::optional<AnimatorPreset> preset = std::nullopt;
    /// The lists of keys that it can have.
    std::vector<const KeyProperties*> keys = {};
    bool isOnePerNode = true;
    /// It keeps places of its own in the parent's frame, which a change of parent must move.
    bool keepsPlaces = false;
    /// It stands in for the factors of others, wherever it is in the list.
    bool compilesLast = false;
    /// The first version of the file format that has it.
    int since = 1;
    /// The direction of its node's own that it points somewhere.
    const Typed<Vec3>* aimedAxis = nullptr;
};

struct AnimatorKind : Schema, AnimatorTraits {};

namespace animators {
extern const Typed<bool> enabled;
}

inline const AnimatorKind& kindOfAnimator(const Record& animator) {
    return static_cast<const AnimatorKind&>(animator.schema());
}

/// The node's animator of this kind, if it has one that is on.
const Record* activeAnimator(const Node& node, const AnimatorKind& kind);

/// The kind's own check, and that of its keys.
Outcome checkAnimator(const Record& animator);
/// The property, and those whose values only make sense beside its own, as the times of keys do beside their values.
std::vector<const Property*> inseparableFrom(const Record& animator, const Property& property);
/// Whether they are on or not.
bool keepsPlaces(const Node& node);
/// False if the node has another of this animator's kind, and may have only one.
bool hasRoomFor(std::span<const Record> animators, const Record& animator);

/// For summaries: "y", "-z" or "(1, 1, 0)".
QString directionInWords(const Vec3& direction);

} // namespace orrery
