#pragma once

#include "core/scene/scene.h"

namespace orrery {

/// One entry in a document's stream of changes.
struct Change {
    enum class Kind {
        /// Another scene took this one's place.
        Reset,
        /// `count` siblings, with their descendants, appear at `place`.
        Insert,
        /// `count` siblings, with their descendants, go from `place`.
        Remove,
        /// `count` siblings go from `place`, and the first of them ends at `destination`.
        Move,
        /// Values of `nodes`, or of their shapes or animators, changed. The world stands for the settings.
        Values,
        /// Shapes or animators of `nodes` were added, removed or reordered.
        Parts,
        /// The recorded key presses changed.
        Input,
    };

    Kind kind = Kind::Reset;
    Place place = {};
    int count = 0;
    Place destination = {};
    std::vector<NodeId> nodes = {};

    /// The values that changed move nothing.
    bool isCosmetic = false;

    bool isStructural() const { return kind != Kind::Values && kind != Kind::Parts && kind != Kind::Input; }
};

struct ValueEdit {
    Address address;
    const Property* property;
    Value value;
};

} // namespace orrery
