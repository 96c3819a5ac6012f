#pragma once

#include "core/eval/rig.h"
#include "core/eval/shape_table.h"
#include "core/io/web/page_json.h"
#include "core/io/web/pool.h"

namespace orrery {

/// Writes what scenes look like: their trees of nodes with shapes, and the meshes and pictures that those use.
class PageLooks {
public:
    /// It returns the tree's place in the list.
    int addTree(const Scene& scene, const Rig& rig, const ShapeTable& table);

    Pool trees;
    Pool meshes;
    Pool pictures;

private:
    PageJson textureJson(const Texture& texture);
    int addMesh(const std::shared_ptr<const SharedMesh>& shared);
    PageJson shapeJson(const ShapeInstance& shape, const Rig& rig, const ShapeTable& table);

    std::map<std::shared_ptr<const SharedMesh>, int> meshPlaces_;
};

} // namespace orrery
