#include "core/io/gltf/gltf_shapes.h"

#include "core/eval/shape_table.h"
#include "core/files/tree_check.h"
#include "core/io/common/left_out.h"
#include "core/io/gltf/animations.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/text/text.h"

#include <QFileInfo>

#include <glm/gtc/type_ptr.hpp>

#include <numeric>
#include <ranges>

namespace orrery {

namespace {

class ShapeWriter {
public:
    ShapeWriter(GltfBuilder& builder, const WriteRequest& request, const Rig& rig, std::span<const int> indexOf)
        : builder_(builder), scene_(request.project.scene), rig_(rig), indexOf_(indexOf),
          replaced_(QFileInfo(request.path).canonicalFilePath()), axes_(scene_.convention().into({})),
          library_(request.library), table_(scene_, library_), isShown_(rig.size(), true) {}

    QStringList write() {
        std::vector<Slot> shown;
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            isShown_[slot] = isShown_[rig_.parent(slot)] && table_.isVisible(slot);
            if (isShown_[slot] && !table_.shapes(slot).empty()) {
                shown.push_back(slot);
            }
        }
        // A glTF file's meshes keep their numbers, by which an open scene or a project names them.
        std::ranges::stable_sort(shown, {}, [this](Slot slot) {
            const Record& first = nodeAt(slot).shapes.front();
            return first.isInitial(shapes::part) ? INFINITY : first[shapes::part];
        });
        std::ranges::for_each(shown, [this](Slot slot) { addShapes(slot); });
        giveJointsOneRoot();
        answerForSources(shown);
        warnOfLosses();
        return warnings_;
    }

private:
    using Drawn = std::vector<const ShapeInstance*>;

    const Node& nodeAt(Slot slot) const { return scene_.node(rig_.id(slot)); }

    void answerForSources(const std::vector<Slot>& shown) {
        std::map<QString, GltfSource> sources;
        for (const Slot slot : shown) {
            for (const ShapeInstance& shape : table_.shapes(slot)) {
                const Record& record = nodeAt(slot).shapes[shape.shape];
                if (const LoadedFile* file = isMeshFile(record) ? library_.file(meshUseOf(record)) : nullptr) {
                    sources[record[shapes::file]] = file->source;
                }
            }
        }
        QStringList copyrights;
        for (const auto& [path, source] : sources) {
            if (!source.copyright.isEmpty() && !copyrights.contains(source.copyright)) {
                copyrights << source.copyright;
            }
            if (!source.unread.isEmpty()) {
                warnings_ << Text::tr("these parts of %1 are not read, and so are left out: %2")
                                 .arg(oneLine(QFileInfo(path).fileName(), 300), source.unread.join(", "));
            }
        }
        if (!copyrights.isEmpty()) {
            builder_.file["asset"]["copyright"] = copyrights.join("; ").toStdString();
        }
    }

    void warnOfLosses() {
        const auto warnOfShapes = [this](const QString& sentence, const auto& test) {
            warnings_ << warningAbout(scene_, sentence, [&](const Node& node) {
                return std::ranges::any_of(node.shapes, [&](const Record& shape) { return test(node, shape); });
            });
        };
        warnOfShapes(Text::tr("hidden nodes lose their shapes: %1"),
                     [this](const Node& node, const Record&) { return !isShown_[rig_.slot(node.id)]; });
        warnOfShapes(Text::tr("collision shapes that are not shown are left out: %1"),
                     [this](const Node&, const Record& shape) {
                         return shape[shapes::collision] && !scene_.settings()[settings::collisionShapes];
                     });
        warnOfShapes(Text::tr("placeholders are written for meshes that cannot be read: %1"),
                     [this](const Node& node, const Record& shape) {
                         return isMeshFile(shape) && !shape[shapes::collision] && isShown_[rig_.slot(node.id)] &&
                                !library_.pieces(shape);
                     });
        warnings_ << meshWarnings(scene_, {}, library_) << builder_.warnings;
    }

    /// glTF wants a skin's joints to have a common ancestor.
    void giveJointsOneRoot() {
        nlohmann::json& file = builder_.file;
        if (!file.contains("skins")) {
            return;
        }
        // A parent comes before its children.
        std::vector<std::size_t> topOf(file["nodes"].size());
        std::iota(topOf.begin(), topOf.end(), 0);
        for (std::size_t node = 0; node < topOf.size(); ++node) {
            for (const std::size_t child : file["nodes"][node].value("children", std::vector<std::size_t>())) {
                topOf[child] = topOf[node];
            }
        }
        const auto isSplit = [&](const nlohmann::json& skin) {
            const auto joints = skin["joints"].get<std::vector<std::size_t>>();
            return std::ranges::any_of(joints,
                                       [&](std::size_t joint) { return topOf[joint] != topOf[joints.front()]; });
        };
        if (std::ranges::any_of(file["skins"], isSplit)) {
            const int root = builder_.add("nodes", {{"name", "World"}, {"children", file["scenes"][0]["nodes"]}});
            file["scenes"][0]["nodes"] = {root};
        }
    }

    std::optional<int> addSkin(NodeId owner, const Record& shape) {
        const Numbers joints = shape[shapes::joints];
        const Numbers binds = shape[shapes::binds];
        const auto isThere = [this](double id) { return asId(id) != worldId && scene_.contains(asId(id)); };
        if (joints.all().empty()) {
            return std::nullopt;
        }
        if (binds.all().size() != 12 * joints.all().size() || !std::ranges::all_of(joints.all(), isThere)) {
            warnings_ << Text::tr("%1 has lost a joint, so its mesh does not bend")
                             .arg(nodeInWords(owner, scene_.name(owner)));
            return std::nullopt;
        }
        nlohmann::json skin;
        std::vector<float> matrices;
        for (std::size_t joint = 0; joint < joints.all().size(); ++joint) {
            skin["joints"].push_back(indexOf_[rig_.slot(asId(joints.all()[joint]))]);
            const glm::mat4 bind = glm::dmat4(axes_) * glm::dmat4(glm::make_mat4x3(&binds.all()[12 * joint])) *
                                   glm::dmat4(glm::transpose(axes_));
            matrices.insert(matrices.end(), glm::value_ptr(bind), glm::value_ptr(bind) + 16);
        }
        skin["inverseBindMatrices"] = builder_.addFloats(matrices, 16);
        return builder_.add("skins", skin);
    }

    /// Where its vertices are measured from, in its node's frame.
    static Vec3 anchorOf(const ShapeInstance& shape) {
        const bool isFar = shape.mesh->mesh.origin != Vec3(0) || magnitude(shape.nodeFromMesh.origin) >= farFromOrigin;
        return isFar ? shape.nodeFromMesh.origin : Vec3(0);
    }

    void addShapes(Slot slot) {
        const Node& node = nodeAt(slot);
        const std::optional<int> skin = addSkin(node.id, node.shapes.front());
        Drawn skinned;
        std::map<std::array<double, 3>, Drawn> rigid;
        for (const ShapeInstance& shape : table_.shapes(slot)) {
            // Bones under a skin only show how it works.
            if (shape.isBone && table_.hasSkins()) {
                continue;
            }
            const Vec3 anchor = anchorOf(shape);
            const bool bends = skin && shape.shape == 0 && !shape.mesh->mesh.skin.empty();
            (bends ? skinned : rigid[{anchor.x, anchor.y, anchor.z}]).push_back(&shape);
        }
        if (!skinned.empty()) {
            addMesh(node, indexOf_[slot], skinned, Vec3(0), skin);
        }
        for (const Drawn& drawn : std::views::values(rigid)) {
            const Vec3 anchor = axes_ * anchorOf(*drawn.front());
            int index = indexOf_[slot];
            if (!skinned.empty() || anchor != Vec3(0)) {
                index = builder_.addNode(index, node.values[nodes::name] + " (shapes)");
                builder_.file["nodes"][index]["translation"] = {anchor.x, anchor.y, anchor.z};
            }
            addMesh(node, index, drawn, anchor, std::nullopt);
        }
    }

    void addMesh(const Node& node, int index, const Drawn& drawn, const Vec3& anchor, std::optional<int> skin) {
        const auto placeOf = [&](const ShapeInstance* shape) { return Affine{axes_, -anchor} * shape->nodeFromMesh; };
        // Nodes that look the same share a mesh.
        QByteArray key(skin ? "skinned" : "");
        for (const ShapeInstance* shape : drawn) {
            const Affine place = placeOf(shape);
            key += QByteArray::number(reinterpret_cast<quintptr>(shape->mesh.get())) + ' ' +
                   QByteArray::number(shape->color) + ' ' + QByteArray::number(shape->opacity) +
                   QByteArray(reinterpret_cast<const char*>(&place), sizeof(Affine));
        }
        const auto [entry, isNew] = meshes_.try_emplace(key);
        if (isNew) {
            nlohmann::json mesh;
            for (const ShapeInstance* shape : drawn) {
                Mesh placed = shape->mesh->mesh;
                placed.transform(placeOf(shape));
                mesh["primitives"].push_back(
                    builder_.primitive(placed, shape->color, shape->opacity, skin.has_value()));
            }
            entry->second = builder_.add("meshes", mesh);
        }
        builder_.file["nodes"][index]["mesh"] = entry->second;
        if (skin) {
            builder_.file["nodes"][index]["skin"] = *skin;
        }
        for (const ShapeInstance* shape : replaced_.isEmpty() ? Drawn() : drawn) {
            const Record& record = node.shapes[shape->shape];
            const bool staysPut = record[shapes::part] == entry->second && placeOf(shape) == Affine() &&
                                  anchor == Vec3(0) && drawn.front()->shape == drawn.back()->shape;
            if (!staysPut && isMeshFile(record) && QFileInfo(record[shapes::file]).canonicalFilePath() == replaced_) {
                warnings_ << Text::tr("the scene's own meshes were in the file that has been replaced, and have moved "
                                      "in it. To go on with them, open that file");
            }
        }
    }

    GltfBuilder& builder_;
    const Scene& scene_;
    const Rig& rig_;
    std::span<const int> indexOf_;
    /// Empty if the file is a new one.
    QString replaced_;
    Mat3 axes_;
    MeshLibrary library_;
    ShapeTable table_;
    /// By slot.
    std::vector<bool> isShown_;
    std::map<QByteArray, int> meshes_;
    QStringList warnings_;
};

} // namespace

QStringList addGltfShapes(GltfBuilder& builder, const WriteRequest& request, const Rig& rig,
                          std::span<const int> indexOf) {
    return ShapeWriter(builder, request, rig, indexOf).write();
}

} // namespace orrery
