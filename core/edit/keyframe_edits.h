#pragma once

#include "core/animators/keyframes.h"
#include "core/edit/document.h"
#include "core/eval/evaluator.h"

namespace orrery {

/// Edits of keyframes, in the clip that plays. Two keys within a millionth of a second are the same key.

/// Keys the nodes' present values, as one undo step.
void addKeyframes(Document& document, const Evaluator& evaluator, const Moment& moment, const std::vector<NodeId>& ids,
                  const std::vector<KeyframeTarget>& properties);

/// Turns each edit of a value that keyframes stand in for into a key at this moment.
std::vector<ValueEdit> asKeyframeEdits(const Scene& scene, const Moment& moment, const std::vector<ValueEdit>& edits);

/// The edits that move a key, over any that is there, or with no new time delete it.
std::vector<ValueEdit> keyframeMoved(const Scene& scene, const Address& animator, double from,
                                     std::optional<double> to);

} // namespace orrery
