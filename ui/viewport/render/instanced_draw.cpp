#include "ui/viewport/render/instanced_draw.h"

#include "core/view/close_up.h"

#include <Qt3DCore/QAttribute>

namespace orrery {
namespace {

using Qt3DCore::QAttribute;

template <class Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return QByteArray(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
}

template <class Item>
Qt3DCore::QBuffer* bufferOf(const std::vector<Item>& items, Qt3DCore::QNode* parent) {
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(bytesOf(items));
    return buffer;
}

Mesh closeUpOf(const DrawList::Batch& batch) {
    return batch.closeUp ? closeUpOf(batch.mesh->mesh, batch.closeUp->first, batch.closeUp->second) : Mesh();
}

} // namespace

InstancedDraw::InstancedDraw(int copies)
    : renderer_(new Qt3DRender::QGeometryRenderer), geometry_(new Qt3DCore::QGeometry(renderer_)),
      instances_(new Qt3DCore::QBuffer(geometry_)), copies_(copies) {
    instances_->setUsage(Qt3DCore::QBuffer::StreamDraw);
    renderer_->setGeometry(geometry_);
    // Nothing uses the bounds, but Qt 3D would go through all the vertices for them at every change.
    renderer_->setMinPoint({-1, -1, -1});
    renderer_->setMaxPoint({1, 1, 1});
}

InstancedDraw::InstancedDraw(RenderPasses& passes, const DrawList::Batch& batch)
    : InstancedDraw(spreadOf(batch.pass).copies) {
    mesh_ = batch.unbentMesh();
    addMesh(batch);
    addAttributes(instances_, {{"row0", 4}, {"row1", 4}, {"row2", 4}, {"color", 4}}, 0, copies_);
    entity_ = passes.newEntity(batch.pass, renderer_, &batch);
}

void InstancedDraw::addMesh(const DrawList::Batch& batch) {
    const Mesh closeUp = closeUpOf(batch);
    const Mesh& mesh = batch.closeUp ? closeUp : batch.drawnMesh();
    vertices_ = bufferOf(mesh.vertices, geometry_);
    uploaded_ = batch.mesh;
    addAttributes(vertices_, {{"vertexPosition", 3}, {"normal", 3}, {"uv", 2}, {"tint", 4}, {"emissiveUv", 2}},
                  mesh.vertices.size(), 0);

    std::vector<std::uint32_t> indices = mesh.indices;
    for (std::size_t triangle = 0; batch.isReversed && triangle < indices.size(); triangle += 3) {
        std::swap(indices[triangle], indices[triangle + 1]);
    }
    auto* index = new QAttribute(bufferOf(indices, geometry_), QAttribute::UnsignedInt, 1, indices.size());
    index->setAttributeType(QAttribute::IndexAttribute);
    geometry_->addAttribute(index);
    triangles_ = indices.size() / 3;
}

void InstancedDraw::setTriangles(std::size_t first, std::size_t count) {
    renderer_->setIndexBufferByteOffset(static_cast<int>(3 * first * sizeof(std::uint32_t)));
    renderer_->setVertexCount(static_cast<int>(3 * count));
}

InstancedDraw::InstancedDraw(RenderPasses& passes, Pass pass) : InstancedDraw(1) {
    drawsPoints_ = pass == Pass::Points;
    if (drawsPoints_) {
        // Each record is one vertex, which a software renderer draws much sooner than an instance.
        addAttributes(instances_, {{"vertexPosition", 3}, {"x", 1}, {"row1", 4}, {"row2", 4}, {"color", 4}}, 0, 0);
        renderer_->setPrimitiveType(Qt3DRender::QGeometryRenderer::Points);
    } else {
        // Qt 3D warns on every frame about a geometry that has no three-float "vertexPosition".
        const std::vector<glm::vec3> corners{{0, -1, 0}, {1, -1, 0}, {0, 1, 0}, {1, 1, 0}};
        addAttributes(bufferOf(corners, geometry_), {{"vertexPosition", 3}}, corners.size(), 0);
        addAttributes(instances_, {{"from", 3}, {"to", 3}, {"color", 4}, {"fade", 4}, {"style", 2}}, 0, 1);
        renderer_->setPrimitiveType(Qt3DRender::QGeometryRenderer::TriangleStrip);
        renderer_->setVertexCount(static_cast<int>(corners.size()));
    }
    entity_ = passes.newEntity(pass, renderer_);
}

void InstancedDraw::addAttributes(Qt3DCore::QBuffer* buffer, const std::vector<Field>& fields, unsigned count,
                                  unsigned divisor) {
    unsigned stride = 0;
    for (const Field& field : fields) {
        stride += field.floats * sizeof(float);
    }
    unsigned offset = 0;
    for (const Field& field : fields) {
        auto* attribute = new QAttribute(buffer, field.name, QAttribute::Float, field.floats, count, offset, stride);
        attribute->setDivisor(divisor);
        geometry_->addAttribute(attribute);
        offset += field.floats * sizeof(float);
    }
}

void InstancedDraw::follow(const DrawList::Batch& batch) {
    setTriangles(0, triangles_);
    renderer_->setSortIndex(static_cast<float>(batch.rank));
    if (batch.closeUp) {
        vertices_->setData(bytesOf(closeUpOf(batch).vertices));
    } else if (vertices_ && std::exchange(uploaded_, batch.mesh).lock() != batch.mesh) {
        vertices_->setData(bytesOf(batch.mesh->mesh.vertices));
    }
}

void InstancedDraw::upload(const QByteArray& bytes, int count) {
    entity_.node->setEnabled(count > 0);
    if (count > 0) {
        instances_->setData(bytes);
        drawsPoints_ ? renderer_->setVertexCount(count) : renderer_->setInstanceCount(count * copies_);
    }
}

} // namespace orrery
