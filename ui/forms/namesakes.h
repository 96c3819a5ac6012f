#pragma once

#include "core/eval/rig.h"
#include "core/scene/scene.h"

namespace orrery {

/// Tells apart nodes of one name in a list. It is good until the scene changes.
class Namesakes {
public:
    Namesakes(const Scene& scene, const Rig& rig);

    /// Such as "in Crane" or "#12". It is empty for a node whose name no other has.
    QString hintFor(NodeId id) const;

private:
    struct Facts {
        /// The first slot with the same name.
        Slot name = worldSlot;
        /// The nearest ancestor that stands out: by its name, or as one of several siblings with that name.
        Slot landmark = worldSlot;
        bool sharesName = false;
        /// Another node has both this name and this landmark.
        bool needsId = false;
    };

    const Scene& scene_;
    Rig rig_;
    /// By slot.
    std::vector<Facts> facts_;
};

} // namespace orrery
