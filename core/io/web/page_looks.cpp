#include "core/io/web/page_looks.h"

#include "core/scene/node_lookup.h"
#include "core/view/lens.h"
#include "core/view/route.h"

#include <QBuffer>

namespace orrery {
namespace {

constexpr int mostRailPoints = 240;

/// What `read` gives for each item, as bytes in Base64.
template <class Items, class Read>
std::string packed(const Items& items, Read read) {
    QByteArray bytes;
    for (const auto& item : items) {
        const auto value = std::invoke(read, item);
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    return bytes.toBase64().toStdString();
}

PageJson lensJson(const Camera& lens) {
    return {{"target", pageVector(lens.target)},
            {"yaw", lens.yaw},
            {"pitch", lens.pitch},
            {"distance", lens.distance},
            {"fov", lens.fov},
            {"orthographic", false},
            {"clip", {lens.clip->x, lens.clip->y}},
            {"axes", pageMatrix({*lens.axes})}};
}

PageJson railJson(const Route& route) {
    PageJson points = PageJson::array();
    for (const double count : route.samples(route.whole(), mostRailPoints)) {
        points.push_back(pageVector(route.at(count)));
    }
    return points;
}

} // namespace

PageJson PageLooks::textureJson(const Texture& texture) {
    if (texture.isNull()) {
        return nullptr;
    }
    const bool isJpeg = texture.encoded.startsWith("\xff\xd8");
    QBuffer file;
    if (isJpeg || texture.encoded.startsWith("\x89PNG")) {
        file.setData(texture.encoded);
    } else {
        texture.image.save(&file, "PNG");
    }
    const std::string address = std::string("\"data:image/") + (isJpeg ? "jpeg" : "png") + ";base64," +
                                file.data().toBase64().toStdString() + '"';
    return {
        {"picture", pictures.add(address)}, {"wrap", {texture.wrapU, texture.wrapV}}, {"isSmooth", texture.isSmooth}};
}

int PageLooks::addMesh(const std::shared_ptr<const SharedMesh>& shared) {
    if (const auto known = meshPlaces_.find(shared); known != meshPlaces_.end()) {
        return known->second;
    }
    const Mesh& mesh = shared->mesh;
    const Material& material = mesh.material;
    PageJson json{{"positions", packed(mesh.vertices, &Vertex::position)},
                  {"normals", packed(mesh.vertices, &Vertex::normal)},
                  {"indices", packed(mesh.indices, std::identity())},
                  {"center", pageVector(shared->bounds.center())},
                  {"halfSize", pageVector(shared->bounds.halfSize())},
                  {"opacity", material.opacity},
                  {"cutoff", material.alpha == Material::Alpha::Mask ? material.cutoff : 0},
                  {"isBlended", material.alpha == Material::Alpha::Blend},
                  {"emissive", material.emissive},
                  {"isUnlit", material.isUnlit},
                  {"isDoubleSided", material.isDoubleSided},
                  {"texture", textureJson(material.texture)},
                  {"emissiveTexture", textureJson(material.emissiveTexture)}};
    if (!material.texture.isNull()) {
        json["uvs"] = packed(mesh.vertices, &Vertex::uv);
    }
    if (!material.emissiveTexture.isNull()) {
        json["emissiveUvs"] = packed(mesh.vertices, &Vertex::emissiveUv);
    }
    if (std::ranges::any_of(mesh.vertices, [](const Vertex& vertex) { return vertex.tint != glm::vec4(1); })) {
        json["tints"] = packed(mesh.vertices, &Vertex::tint);
    }
    if (!mesh.skin.empty()) {
        json["joints"] = packed(mesh.skin, &Influence::joints);
        json["weights"] = packed(mesh.skin, &Influence::weights);
    }
    return meshPlaces_[shared] = meshes.add(json.dump());
}

PageJson PageLooks::shapeJson(const ShapeInstance& shape, const Rig& rig, const ShapeTable& table) {
    PageJson json{{"mesh", addMesh(shape.mesh)},
                  {"matrix", pageMatrix(shape.nodeFromMesh)},
                  {"color", shape.color},
                  {"opacity", shape.opacity}};
    if (const auto skin = std::ranges::find(table.skins(), shape.mesh, &ShapeTable::Skin::mesh);
        skin != table.skins().end()) {
        for (std::size_t joint = 0; joint < skin->joints.all().size(); ++joint) {
            const NodeId id = asId(skin->joints.all()[joint]);
            PageJson& entry = json["skin"].emplace_back();
            if (id != worldId && rig.contains(id) && 12 * (joint + 1) <= skin->binds.all().size()) {
                const glm::dmat4x3 bind = glm::make_mat4x3(&skin->binds.all()[12 * joint]);
                entry = {{"slot", rig.slot(id)}, {"bind", pageMatrix({Mat3(bind), bind[3]})}};
            }
        }
    }
    return json;
}

int PageLooks::addTree(const Scene& scene, const Rig& rig, const ShapeTable& table) {
    PageJson tree;
    for (Slot slot = 0; slot < rig.size(); ++slot) {
        const Node& node = scene.node(rig.id(slot));
        PageJson& json = tree.emplace_back(PageJson{
            {"id", node.id},
            {"name", slot == worldSlot ? QString() : shownName(scene, node.id, 200)},
            {"parent", slot == worldSlot ? -1 : rig.parent(slot)},
            {"end", rig.subtreeEnd(slot)},
            {"isVisible", table.isVisible(slot)},
            {"isLocked", table.isLocked(slot)},
            {"order", nodes::rotationOrder.choices.at(static_cast<int>(node.values[nodes::rotationOrder])).key},
            {"rotation", pageVector(node.values[nodes::rotation])},
            {"shapes", PageJson::array()}});
        for (const ShapeInstance& shape : table.shapes(slot)) {
            json["shapes"].push_back(shapeJson(shape, rig, table));
        }
        if (node.isCamera()) {
            json["lens"] = lensJson(lensOf(node, scene.convention()));
        }
        if (const std::optional<Route> route = Route::ofPath(scene, rig, slot)) {
            json["rail"] = railJson(*route);
        }
    }
    return trees.add(PageJson{{"nodes", tree}, {"hasModels", table.hasModels()}}.dump());
}

} // namespace orrery
