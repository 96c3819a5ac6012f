#include "core/eval/compiled_scene.h"
#include "core/eval/problems.h"
#include "core/files/tree_check.h"
#include "core/io/gltf/baking.h"
#include "core/io/gltf/gltf_builder.h"
#include "core/io/gltf/gltf_file.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/text/text.h"

#include <glm/gtc/type_ptr.hpp>

namespace orrery {

namespace {

using nlohmann::json;

constexpr double mostSamples = 20e6;

const Typed<Vec2> bakedFrames{{
    .key = "frames",
    .label = QT_TRANSLATE_NOOP("Label", "Frames to bake"),
    .help = QT_TRANSLATE_NOOP("Label", "For glTF, the frames to bake (default: the timeline)."),
    .type = ValueType::Pair,
    .initial = Vec2(0, 360),
    .range = {0, 1e15},
    .components = {QT_TRANSLATE_NOOP("Label", "first"), QT_TRANSLATE_NOOP("Label", "last")},
}};

const Schema gltfOptionSchema{.properties = {&bakedFrames}};

class GltfWriter {
public:
    explicit GltfWriter(const WriteRequest& request)
        : request_(request), scene_(request.project.scene), compiled_(scene_, request.library), rig_(compiled_.rig()),
          axes_(scene_.convention().into({})), indexOf_(rig_.size()) {}

    Result<Writing> write() {
        // A dialog lets the ends be fractions, and either way round.
        const Vec2 ends = request_.options.value()[bakedFrames];
        const TickRange frames{std::llround(std::min(ends.x, ends.y)), std::llround(std::max(ends.x, ends.y))};
        const auto moving = std::ranges::count_if(scene_.subtree(worldId),
                                                  [this](NodeId id) { return !scene_.node(id).animators.empty(); });
        if (static_cast<double>(moving) * static_cast<double>(frames.last - frames.first) > mostSamples ||
            !compiled_.evaluator().hasDataAt(static_cast<double>(frames.last))) {
            return failure(Text::tr("moving nodes times frames is at most 20 million. Choose fewer frames"));
        }
        Slot hiddenUntil = 0;
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            if (!request_.progress(static_cast<double>(slot) / rig_.size())) {
                return failure(Text::tr("cancelled"));
            }
            const Baked baked = bake(scene_, compiled_.evaluator(), slot, frames, axes_);
            const auto isTooLarge = [](float number) { return !std::isfinite(number); };
            if (std::ranges::any_of(baked.translation, isTooLarge) || std::ranges::any_of(baked.scale, isTooLarge) ||
                std::ranges::any_of(baked.rotation, isTooLarge)) {
                return failure(Text::tr("%1 has numbers too large for glTF")
                                   .arg(nodeInWords(rig_.id(slot), scene_.name(rig_.id(slot)))));
            }
            if (baked.base != rig_.parent(slot)) {
                warnings_ << Text::tr(
                                 "%1 is put at the top of the tree, since its parent has a zero scale at some frame")
                                 .arg(nodeInWords(rig_.id(slot), scene_.name(rig_.id(slot))));
                needsOneRoot_ = compiled_.shapes().hasSkins();
            }
            addNode(slot, baked);
            hiddenUntil = std::max(hiddenUntil, compiled_.shapes().isVisible(slot) ? 0 : rig_.subtreeEnd(slot));
            if (slot >= hiddenUntil) {
                shown_.push_back(slot);
            }
        }
        std::ranges::for_each(shown_, [this](Slot slot) { addShapes(slot); });
        if (needsOneRoot_) {
            const int root =
                builder_.add("nodes", {{"name", "World"}, {"children", builder_.file["scenes"][0]["nodes"]}});
            builder_.file["scenes"][0]["nodes"] = {root};
        }
        if (animation_.contains("channels")) {
            animation_["name"] = scene_.clip().isEmpty() ? "Timeline" : scene_.clip().toStdString();
            builder_.add("animations", animation_);
        }
        for (const Fault& fault :
             faultsAt(scene_, compiled_.evaluator(), Moment::atTick(static_cast<double>(frames.last), rig_.fps()))) {
            warnings_ << fault.text;
        }
        warnings_ << meshWarnings(scene_, {}, compiled_.library());
        return Writing{builder_.bytes(request_.path.endsWith(".glb", Qt::CaseInsensitive)), warnings_};
    }

private:
    int addChild(std::optional<int> parent, const std::string& name) {
        const int index = builder_.add("nodes", {{"name", name}});
        (parent ? builder_.file["nodes"][*parent]["children"] : builder_.file["scenes"][0]["nodes"]).push_back(index);
        return index;
    }

    void addNode(Slot slot, const Baked& baked) {
        const Node& node = scene_.node(rig_.id(slot));
        const std::string name = node.values[nodes::name].toStdString();
        int index = addChild(baked.base == worldSlot ? std::nullopt : std::optional(indexOf_[baked.base]),
                             baked.innerRotation.empty() ? name : name + " (shear)");
        std::optional<int> times;
        const auto set = [&](const char* path, const std::vector<float>& numbers, int width) {
            builder_.file["nodes"][index][path] = std::vector(numbers.begin(), numbers.begin() + width);
            bool changes = false;
            for (std::size_t place = 0; place < numbers.size(); ++place) {
                changes = changes ||
                          std::abs(numbers[place] - numbers[place % width]) > 1e-7 * std::abs(numbers[place]) + 1e-12;
            }
            if (changes) {
                times = times ? *times : builder_.addFloats(baked.seconds, 1);
                animation_["samplers"].push_back({{"input", *times}, {"output", builder_.addFloats(numbers, width)}});
                animation_["channels"].push_back(
                    {{"sampler", animation_["samplers"].size() - 1}, {"target", {{"node", index}, {"path", path}}}});
            }
        };
        set("translation", baked.translation, 3);
        set("rotation", baked.rotation, 4);
        set("scale", baked.scale, 3);
        if (!baked.innerRotation.empty()) {
            index = addChild(index, name);
            set("rotation", baked.innerRotation, 4);
        }
        indexOf_[slot] = index;
        if (node.isCamera()) {
            addCamera(node, index);
        }
    }

    void addCamera(const Node& node, int index) {
        // With z up, the change of axes has turned the node's own too.
        if (scene_.convention().upAxis == UpAxis::Z) {
            const double ahead = scene_.convention().handedness == Handedness::Right ? 1 : -1;
            const glm::dvec4 turn = quaternionOf(axes_ * scaling({1, 1, ahead}));
            index = addChild(index, node.values[nodes::name].toStdString() + " (lens)");
            builder_.file["nodes"][index]["rotation"] = {turn.x, turn.y, turn.z, turn.w};
        }
        const double nearest = node.values[nodes::nearClip];
        const int camera =
            builder_.add("cameras", {{"type", "perspective"},
                                     {"perspective",
                                      {{"yfov", glm::radians(node.values[nodes::fov])},
                                       {"znear", nearest},
                                       {"zfar", std::max(node.values[nodes::farClip], nearest * 1.001)}}}});
        builder_.file["nodes"][index]["camera"] = camera;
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
        json skin;
        std::vector<float> matrices;
        for (std::size_t joint = 0; joint < joints.all().size(); ++joint) {
            skin["joints"].push_back(indexOf_[rig_.slot(asId(joints.all()[joint]))]);
            const glm::mat4 bind = glm::dmat4(axes_) * glm::dmat4(glm::make_mat4x3(&binds.all()[12 * joint])) *
                                   glm::dmat4(glm::transpose(axes_));
            matrices.insert(matrices.end(), glm::value_ptr(bind), glm::value_ptr(bind) + 16);
        }
        Slot top = rig_.slot(asId(joints.all().front()));
        while (rig_.parent(top) != worldSlot) {
            top = rig_.parent(top);
        }
        needsOneRoot_ = needsOneRoot_ || std::ranges::any_of(joints.all(), [&](double id) {
                            return !rig_.isWithin(rig_.slot(asId(id)), top);
                        });
        skin["inverseBindMatrices"] = builder_.addFloats(matrices, 16);
        return builder_.add("skins", skin);
    }

    void addShapes(Slot slot) {
        const ShapeTable& table = compiled_.shapes();
        const Node& node = scene_.node(rig_.id(slot));
        const std::optional<int> skin = node.shapes.empty() ? std::nullopt : addSkin(node.id, node.shapes.front());
        std::vector<const ShapeInstance*> skinned;
        std::vector<const ShapeInstance*> rigid;
        for (const ShapeInstance& shape : table.shapes(slot)) {
            // Bones under a skin only show how it works.
            if (!(shape.isBone && table.hasSkins())) {
                (skin && shape.shape == 0 && !shape.mesh->mesh.skin.empty() ? skinned : rigid).push_back(&shape);
            }
        }
        if (!skinned.empty()) {
            addMesh(indexOf_[slot], skinned, skin);
        }
        if (!rigid.empty()) {
            addMesh(skinned.empty() ? indexOf_[slot]
                                    : addChild(indexOf_[slot], node.values[nodes::name].toStdString() + " (shapes)"),
                    rigid, std::nullopt);
        }
    }

    void addMesh(int node, const std::vector<const ShapeInstance*>& drawn, std::optional<int> skin) {
        // Nodes that look the same share a mesh.
        QByteArray key;
        for (const ShapeInstance* shape : drawn) {
            key += QByteArray::number(reinterpret_cast<quintptr>(shape->mesh.get())) + ' ' +
                   QByteArray::number(shape->color) +
                   QByteArray(reinterpret_cast<const char*>(&shape->nodeFromMesh), sizeof(Affine));
        }
        const auto [entry, isNew] = meshes_.try_emplace(key);
        if (isNew) {
            json mesh;
            for (const ShapeInstance* shape : drawn) {
                Mesh placed = shape->mesh->mesh;
                placed.transform(Affine{axes_} * shape->nodeFromMesh);
                mesh["primitives"].push_back(builder_.primitive(placed, shape->color, skin.has_value()));
            }
            entry->second = builder_.add("meshes", mesh);
        }
        builder_.file["nodes"][node]["mesh"] = entry->second;
        if (skin) {
            builder_.file["nodes"][node]["skin"] = *skin;
        }
    }

    const WriteRequest& request_;
    const Scene& scene_;
    CompiledScene compiled_;
    const Rig& rig_;
    Mat3 axes_;
    GltfBuilder builder_;
    /// By slot.
    std::vector<int> indexOf_;
    std::vector<Slot> shown_;
    QStringList warnings_;
    /// glTF wants a skin's joints to have a common ancestor.
    bool needsOneRoot_ = false;
    json animation_ = json::object();
    std::map<QByteArray, int> meshes_;
};

} // namespace

Record gltfOptions(const Scene& scene) {
    return Record(gltfOptionSchema).set(bakedFrames, Vec2(0, scene.settings()[settings::length]));
}

Result<Writing> writeGltf(const WriteRequest& request) {
    return GltfWriter(request).write();
}

} // namespace orrery
