#include "core/eval/skinning.h"

#include <glm/gtc/type_ptr.hpp>

namespace orrery {
namespace {

/// For each joint, where it takes the vertices that it holds. One that is gone leaves them at rest.
std::vector<Affine> jointMatrices(const ShapeTable::Skin& skin, const Rig& rig, const Pose& pose) {
    std::vector<Affine> matrices(skin.joints.all().size());
    for (std::size_t joint = 0; joint < matrices.size(); ++joint) {
        const NodeId id = asId(skin.joints.all()[joint]);
        if (id != worldId && rig.contains(id) && 12 * (joint + 1) <= skin.binds.all().size()) {
            const glm::dmat4x3 bind = glm::make_mat4x3(&skin.binds.all()[12 * joint]);
            matrices[joint] = relativeTo(pose[skin.slot], pose[rig.slot(id)]).value_or(Affine{Mat3(0.0)}) *
                              Affine{Mat3(bind), bind[3]};
        }
    }
    return matrices;
}

std::shared_ptr<const SharedMesh> bentBy(const std::vector<Affine>& joints,
                                         const std::shared_ptr<const SharedMesh>& atRest) {
    std::vector<glm::mat4x3> matrices;
    std::ranges::transform(joints, std::back_inserter(matrices),
                           [](const Affine& matrix) { return glm::mat4x3(fullMatrix(matrix)); });
    Mesh mesh = atRest->mesh;
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        glm::mat4x3 blend(0);
        for (int which = 0; which < 4; ++which) {
            blend += matrices[std::min<std::size_t>(mesh.skin[index].joints[which], matrices.size() - 1)] *
                     mesh.skin[index].weights[which];
        }
        Vertex& vertex = mesh.vertices[index];
        vertex.position = blend * glm::vec4(vertex.position, 1);
        vertex.normal = blend * glm::vec4(vertex.normal, 0);
    }
    const auto bent = std::make_shared<SharedMesh>(std::move(mesh));
    bent->atRest = atRest;
    return bent;
}

} // namespace

BentShapes Skinning::bend(const ShapeTable& table, const Rig& rig, const Pose& pose) {
    BentShapes shapes;
    last_.resize(table.skins().size());
    for (std::size_t index = 0; index < last_.size(); ++index) {
        const ShapeTable::Skin& skin = table.skins()[index];
        Bent& bent = last_[index];
        if (std::vector<Affine> joints = jointMatrices(skin, rig, pose);
            !bent.mesh || bent.mesh->atRest != skin.mesh || joints != bent.nodeFromMesh) {
            bent.mesh = bentBy(joints, skin.mesh);
            bent.nodeFromMesh = std::move(joints);
        }
        const std::span<const ShapeInstance> own = table.shapes(skin.slot);
        for (ShapeInstance& shape : shapes.try_emplace(skin.slot, own.begin(), own.end()).first->second) {
            shape.mesh = shape.mesh == skin.mesh ? bent.mesh : shape.mesh;
        }
    }
    return shapes;
}

} // namespace orrery
