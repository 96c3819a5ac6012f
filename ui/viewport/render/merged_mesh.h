#pragma once

#include "ui/viewport/render/draw_list.h"

namespace orrery {

/// Qt 3D takes about as long over a draw as over a thousand triangles, with or without a graphics card. So where there
/// are many draws, those of fewer triangles are placed by the processor and drawn as one.
bool isWorthMerging(const DrawList::Batch& batch);

/// Batches that are drawn alike, as one mesh in view space.
class MergedMesh {
public:
    /// Those with the same key can be merged. Its mesh is only a stand-in for how they are drawn.
    static DrawList::BatchKey keyFor(const DrawList::Batch& batch);

    explicit MergedMesh(const DrawList::Batch& first);

    void add(const DrawList::Batch& batch, std::span<const GpuShape> shapes);

    /// With one instance, which leaves the mesh as it is.
    const DrawList::Batch& batch() const { return batch_; }
    const Mesh& mesh() const { return mesh_; }

private:
    DrawList::Batch batch_;
    Mesh mesh_;
};

/// So many of the mesh's triangles from `first` on, with no other vertices.
Mesh partOf(const Mesh& mesh, std::size_t first, std::size_t count);

} // namespace orrery
