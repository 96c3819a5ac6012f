#include "core/eval/shape_table.h"

#include <algorithm>

namespace orrery {

namespace {

constexpr double placeholderSize = 0.06;
constexpr int placeholderColor = 0xff4fd8;

int colorOf(const Record& shape, const Material& material) {
    if (shape.isInitial(shapes::color)) {
        return material.color.value_or(shape[shapes::plainColor]);
    }
    return material.texture.isNull() ? shape[shapes::color] : material.color.value_or(0xffffff);
}

} // namespace

ShapeTable::ShapeTable(const Scene& scene, MeshLibrary& library)
    : library_(library), showsCollisions_(scene.settings()[settings::collisionShapes]),
      isLeftHanded_(scene.convention().handedness == Handedness::Left) {
    const std::vector<const Node*>& all = scene.nodesInOrder();
    instances_.reserve(all.size());
    for (Slot slot = 0; slot < std::ssize(all); ++slot) {
        const Node& node = *all[slot];
        compile(node, slot, instances_);
        firstInstance_.push_back(static_cast<int>(instances_.size()));
        summaries_.push_back(summaryOf(node, slot));
    }
}

bool ShapeTable::update(const Node& node, Slot slot) {
    if (node.id == worldId) {
        return node.values[settings::collisionShapes] == showsCollisions_ &&
               (node.values[settings::handedness] == Handedness::Left) == isLeftHanded_;
    }
    const std::size_t skinCount = skins_.size();
    std::vector<ShapeInstance> fresh;
    compile(node, slot, fresh);
    if (fresh.size() != shapes(slot).size() || skins_.size() != skinCount ||
        (!problem_.isEmpty() && !node.shapes.empty())) {
        return false;
    }
    std::ranges::move(fresh, instances_.begin() + firstInstance_[slot]);
    summaries_[slot] = summaryOf(node, slot);
    return true;
}

ShapeTable::Summary ShapeTable::summaryOf(const Node& node, Slot slot) const {
    double reach = 0;
    for (const ShapeInstance& shape : shapes(slot)) {
        const Box box = shape.mesh->bounds.mapped(shape.nodeFromMesh);
        reach = std::max({reach, -box.low.x, -box.low.y, -box.low.z, box.high.x, box.high.y, box.high.z});
    }
    return {reach, node.values[nodes::visible], node.values[nodes::locked], node.isCamera()};
}

void ShapeTable::compile(const Node& node, Slot slot, std::vector<ShapeInstance>& instances) {
    for (int index = 0; index < std::ssize(node.shapes); ++index) {
        const Record& shape = node.shapes[index];
        if (shape[shapes::collision] && !showsCollisions_) {
            continue;
        }
        const auto opacity = static_cast<float>(shape[shapes::opacity]);
        const bool isBone = shape.schema().key == std::string_view("bone");
        if (!isMeshFile(shape) && shape.isInitial(shapes::texture)) {
            instances.push_back(
                {library_.mesh(shape), nodeFromMesh(shape), shape[shapes::color], index, opacity, isBone});
            continue;
        }
        const Result<MeshLibrary::Pieces> pieces = library_.pieces(shape);
        if (!pieces) {
            problem_ = problem_.isEmpty() ? pieces.error() : problem_;
            // Without the file, nothing says what the shape's scale is a scale of.
            instances.push_back(
                {library_.mesh(shape), {Mat3(placeholderSize), shape[shapes::offset]}, placeholderColor, index});
            continue;
        }
        hasModels_ = hasModels_ || isMeshFile(shape);
        // A built-in shape is its own mirror image in z, and so its texture reads the right way in either hand.
        const Mat3 mirror = scaling({1, 1, isLeftHanded_ && !isMeshFile(shape) ? -1 : 1});
        for (std::shared_ptr<const SharedMesh> piece : *pieces) {
            const Mesh& mesh = piece->mesh;
            if (!mesh.skin.empty() && !shape.isInitial(shapes::joints)) {
                // With a copy of its own, it is not drawn as one more instance of another skin's mesh.
                piece = std::make_shared<const SharedMesh>(*piece);
                skins_.push_back({slot, piece, shape[shapes::joints], shape[shapes::binds]});
            }
            instances.push_back({piece, nodeFromMesh(shape) * Affine{mirror, mesh.origin},
                                 colorOf(shape, mesh.material), index, opacity, isBone});
        }
    }
}

} // namespace orrery
