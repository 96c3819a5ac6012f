#include "core/eval/shape_table.h"

#include <algorithm>

namespace orrery {

ShapeTable::ShapeTable(const Scene& scene, const Rig& rig, MeshLibrary& library) : library_(library) {
    for (Slot slot = 0; slot < rig.size(); ++slot) {
        const Node& node = scene.node(rig.id(slot));
        for (const Record& shape : node.shapes) {
            instances_.push_back(compile(shape));
        }
        firstInstance_.push_back(static_cast<int>(instances_.size()));
        flags_.push_back({node.values[nodes::visible], node.values[nodes::locked], node.isCamera()});
    }
}

bool ShapeTable::update(const Node& node, Slot slot) {
    if (node.shapes.size() != shapes(slot).size()) {
        return false;
    }
    std::ranges::transform(node.shapes, instances_.begin() + firstInstance_[slot],
                           [this](const Record& shape) { return compile(shape); });
    flags_[slot] = {node.values[nodes::visible], node.values[nodes::locked], node.isCamera()};
    return true;
}

ShapeInstance ShapeTable::compile(const Record& shape) {
    return {library_.mesh(shape), nodeFromMesh(shape), shape[shapes::color]};
}

} // namespace orrery
