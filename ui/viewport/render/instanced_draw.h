#pragma once

#include "ui/viewport/render/render_passes.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>

namespace orrery {

/// One draw call: a mesh, or the quad of a line, repeated for each record in a buffer.
class InstancedDraw {
public:
    /// For shapes.
    InstancedDraw(RenderPasses& passes, const DrawList::Batch& batch);
    /// For lines or points.
    InstancedDraw(RenderPasses& passes, Pass pass);

    template <class Instance>
    void setInstances(std::span<const Instance> instances) {
        upload(QByteArray(reinterpret_cast<const char*>(instances.data()), instances.size_bytes()),
               static_cast<int>(instances.size()));
    }
    /// Takes the rank and the mesh of a batch with its key.
    void follow(const DrawList::Batch& batch);
    /// The same with another mesh in place of the batch's.
    void follow(const DrawList::Batch& batch, const Mesh& mesh);
    void clear() { upload({}, 0); }

    /// True once no scene has this draw's mesh any more.
    bool isOrphaned() const { return mesh_.expired(); }

private:
    explicit InstancedDraw(int copies);

    struct Field {
        const char* name;
        unsigned floats;
    };

    /// The fields lie one after another in each record of the buffer.
    void addAttributes(Qt3DCore::QBuffer* buffer, const std::vector<Field>& fields, unsigned divisor);

    void upload(const QByteArray& bytes, int count);

    RenderPasses::Entity entity_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DCore::QGeometry* geometry_;
    Qt3DCore::QBuffer* instances_;
    Qt3DCore::QBuffer* vertices_ = nullptr;
    Qt3DCore::QBuffer* indices_ = nullptr;
    /// The mesh whose vertices it has. Nothing unless it has all the triangles of its batch's own mesh.
    std::optional<std::weak_ptr<const SharedMesh>> uploaded_;
    /// How many times each instance is drawn.
    int copies_;

    bool drawsPoints_ = false;
    std::weak_ptr<const SharedMesh> mesh_;
};

} // namespace orrery
