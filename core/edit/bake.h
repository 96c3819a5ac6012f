#pragma once

#include "core/edit/document.h"
#include "core/eval/rig.h"
#include "core/meshes/mesh_library.h"

namespace orrery {

namespace bake {
extern const Typed<double> distance;
extern const Typed<double> angle;
extern const Typed<bool> withDescendants;
extern const Schema schema;
} // namespace bake

/// Keys that can take the place of some nodes' motion. What they replace is switched off.
struct Bake {
    /// Each as it is to be.
    std::vector<Node> nodes;
    std::size_t keyCount = 0;
    /// The largest errors in the world, at any frame of the timeline, of those nodes and what they carry.
    double distance = 0;
    double degrees = 0;
    /// Whole sentences on what the keys do not hold.
    QStringList caveats = {};

    QString summary() const;
};

/// It fails, with the reason, if neither these nodes nor their descendants have motion other than keys.
Outcome canBake(const Rig& rig, const std::vector<NodeId>& ids);

/// Any thread may work this out, on its own copy of the scene.
Result<Bake> bakeToKeys(const Scene& scene, MeshLibrary library, const std::vector<NodeId>& ids, const Record& options,
                        const Progress& progress = neverCancel);

/// One undo step. The scene must be the one that was baked.
Outcome applyBake(Document& document, const Bake& baked);

} // namespace orrery
