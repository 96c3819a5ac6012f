#include "core/shapes/mesh_library.h"

namespace orrery {

template <class Item>
std::shared_ptr<const Item> MeshLibrary::Shelf<Item>::get(const Record& shape, int fineness) {
    if (items.size() >= room) {
        std::erase_if(items, [](const auto& entry) { return entry.second.use_count() == 1; });
        room = 2 * items.size() + 16;
    }
    const ShapeKind& kind = kindOfShape(shape);
    const double variant = kind.form(shape).variant;
    std::shared_ptr<const Item>& item = items[{&kind, variant}];
    if (!item) {
        item = std::make_shared<const Item>(kind.mesh(variant, fineness));
    }
    return item;
}

std::shared_ptr<const SharedMesh> MeshLibrary::mesh(const Record& shape) {
    return meshes_.get(shape, 1);
}

std::shared_ptr<const Surface> MeshLibrary::surface(const Record& shape) {
    return surfaces_.get(shape, 4);
}

Affine nodeFromMesh(const Record& shape) {
    return nodeFromShape(shape) * Affine{scaling(kindOfShape(shape).form(shape).stretch)};
}

} // namespace orrery
