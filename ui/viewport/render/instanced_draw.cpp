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
    vertices_ = new Qt3DCore::QBuffer(geometry_);
    addAttributes(vertices_, {{"vertexPosition", 3}, {"normal", 3}, {"uv", 2}, {"tint", 4}, {"emissiveUv", 2}}, 0);
    indices_ = new Qt3DCore::QBuffer(geometry_);
    auto* index = new QAttribute(indices_, QAttribute::UnsignedInt, 1, 0);
    index->setAttributeType(QAttribute::IndexAttribute);
    geometry_->addAttribute(index);
    addAttributes(instances_, {{"row0", 4}, {"row1", 4}, {"row2", 4}, {"color", 4}}, copies_);
    entity_ = passes.newEntity(batch.pass, renderer_, &batch);
}

InstancedDraw::InstancedDraw(RenderPasses& passes, Pass pass) : InstancedDraw(1) {
    drawsPoints_ = pass == Pass::Points;
    if (drawsPoints_) {
        // Each record is one vertex, which a software renderer draws much sooner than an instance.
        addAttributes(instances_, {{"vertexPosition", 3}, {"x", 1}, {"row1", 4}, {"row2", 4}, {"color", 4}}, 0);
        renderer_->setPrimitiveType(Qt3DRender::QGeometryRenderer::Points);
    } else {
        // Qt 3D warns on every frame about a geometry that has no three-float "vertexPosition".
        const std::vector<glm::vec3> corners{{0, -1, 0}, {1, -1, 0}, {0, 1, 0}, {1, 1, 0}};
        vertices_ = new Qt3DCore::QBuffer(geometry_);
        vertices_->setData(bytesOf(corners));
        addAttributes(vertices_, {{"vertexPosition", 3}}, 0);
        addAttributes(instances_, {{"from", 3}, {"to", 3}, {"color", 4}, {"fade", 4}, {"style", 2}}, 1);
        renderer_->setPrimitiveType(Qt3DRender::QGeometryRenderer::TriangleStrip);
        renderer_->setVertexCount(static_cast<int>(corners.size()));
    }
    entity_ = passes.newEntity(pass, renderer_);
}

void InstancedDraw::addAttributes(Qt3DCore::QBuffer* buffer, const std::vector<Field>& fields, unsigned divisor) {
    unsigned stride = 0;
    for (const Field& field : fields) {
        stride += field.floats * sizeof(float);
    }
    unsigned offset = 0;
    for (const Field& field : fields) {
        auto* attribute = new QAttribute(buffer, field.name, QAttribute::Float, field.floats, 0, offset, stride);
        attribute->setDivisor(divisor);
        geometry_->addAttribute(attribute);
        offset += field.floats * sizeof(float);
    }
}

void InstancedDraw::follow(const DrawList::Batch& batch) {
    if (batch.closeUp) {
        follow(batch, closeUpOf(batch.mesh->mesh, batch.closeUp->first, batch.closeUp->second));
    } else if (!uploaded_) {
        follow(batch, batch.drawnMesh());
        uploaded_ = batch.mesh;
    } else if (std::exchange(*uploaded_, batch.mesh).lock() != batch.mesh) {
        // Another bending of a skin has the same triangles.
        vertices_->setData(bytesOf(batch.mesh->mesh.vertices));
    }
    renderer_->setSortIndex(static_cast<float>(batch.rank));
}

void InstancedDraw::follow(const DrawList::Batch& batch, const Mesh& mesh) {
    std::vector<std::uint32_t> indices = mesh.indices;
    for (std::size_t triangle = 0; batch.isReversed && triangle < indices.size(); triangle += 3) {
        std::swap(indices[triangle], indices[triangle + 1]);
    }
    vertices_->setData(bytesOf(mesh.vertices));
    indices_->setData(bytesOf(indices));
    uploaded_.reset();
    renderer_->setVertexCount(static_cast<int>(indices.size()));
    renderer_->setSortIndex(static_cast<float>(batch.rank));
}

void InstancedDraw::upload(const QByteArray& bytes, int count) {
    entity_.node->setEnabled(count > 0);
    if (count > 0) {
        instances_->setData(bytes);
        drawsPoints_ ? renderer_->setVertexCount(count) : renderer_->setInstanceCount(count * copies_);
    }
}

} // namespace orrery
