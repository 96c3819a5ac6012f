#include "core/animators/keyframes.h"
#include "core/io/gltf/gltf_file.h"
#include "core/meshes/gltf_json.h"
#include "core/meshes/gltf_meshes.h"
#include "core/shapes/shape.h"
#include "core/view/camera.h"

#include <QFileInfo>

#include <glm/gtc/type_ptr.hpp>

#include <charconv>
#include <set>

namespace orrery {

namespace {

/// The short decimal that a float stands for, so that 0.1 is not saved as 0.10000000149011612.
std::vector<double> asTyped(std::vector<double> numbers) {
    for (double& number : numbers) {
        std::array<char, 32> text{};
        number = QByteArrayView(text.data(),
                                std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(number)).ptr)
                     .toDouble();
    }
    return numbers;
}

class GltfReader {
public:
    GltfReader(const QByteArray& bytes, const QString& path)
        : model_(bytes, path), path_(QFileInfo(path).absoluteFilePath()), placeOf_(model_->nodes.size(), -1) {}

    Reading read() {
        for (const int index : model_.sceneNodes()) {
            addNode(index);
        }
        addBones();
        if (model_->scenes.size() > 1) {
            model_.warnings
                << Text::tr("the file has %1 scenes, and only its default one is read").arg(model_->scenes.size());
        }
        QStringList clips;
        for (const tinygltf::Animation& animation : model_->animations) {
            QString name = QString::fromStdString(animation.name);
            while (name.isEmpty() || clips.contains(name)) {
                name = (name.isEmpty() ? "clip" : name + u'.') + QString::number(clips.size());
            }
            clips << name;
            for (const tinygltf::AnimationChannel& channel : animation.channels) {
                addChannel(animation, channel, name);
            }
        }
        for (const std::string& extension : model_->extensionsUsed) {
            if (!isSupportedGltfExtension(extension)) {
                model_.warnings << Text::tr("the extension %1 is not supported, and is ignored")
                                       .arg(oneLine(QString::fromStdString(extension)));
            }
        }
        model_.warnings.removeDuplicates();
        Reading reading = importedScene(std::move(nodes_), UpAxis::Y, model_.warnings);
        Scene& scene = reading.project.value().scene;
        Record& values = scene.editRecord({worldId}).set(settings::clips, clips);
        if (!clips.isEmpty()) {
            values.set(settings::length, keyframes::lengthFor(scene, clips.front()));
            reading.project->view.playback.set(playback::playing, true);
        }
        return reading;
    }

private:
    void addNode(int index) {
        const tinygltf::Node& source = model_->nodes[index];
        placeOf_[index] = static_cast<int>(nodes_.size());
        Node& node = nodes_.emplace_back(Node{.id = index + 1, .parent = model_.parentOf(index) + 1});
        node.values.set(nodes::name, source.name.empty() ? QStringLiteral("node%1").arg(index)
                                                         : QString::fromStdString(source.name));
        node.setPlacement(model_.placementOf(index));
        if (source.camera != -1) {
            addCamera(node, GltfModel::at(model_->cameras, source.camera, "camera"));
        }
        if (source.mesh != -1) {
            checkMesh(source.mesh);
            Record& shape = node.shapes.emplace_back(
                Record(shapeKindNamed("mesh")).set(shapes::file, path_).set(shapes::part, source.mesh));
            if (source.skin != -1) {
                addSkin(shape, GltfModel::at(model_->skins, source.skin, "skin"));
            }
        }
    }

    void checkMesh(int mesh) {
        if (!checkedMeshes_.insert(mesh).second) {
            return;
        }
        GltfMaterials materials(model_, false);
        piecesOf(model_, mesh, materials);
        for (const tinygltf::Primitive& primitive : model_->meshes[mesh].primitives) {
            if (!primitive.targets.empty()) {
                model_.warnings << Text::tr("morph targets are not supported, so their meshes keep their base shape");
            }
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES) {
                model_.warnings << Text::tr("points and lines are not drawn");
            }
            if (primitive.attributes.contains("JOINTS_1")) {
                model_.warnings << Text::tr("only the first four joints of a vertex move it");
            }
        }
    }

    void addCamera(Node& node, const tinygltf::Camera& camera) {
        const tinygltf::PerspectiveCamera& lens = camera.perspective;
        if (camera.type != "perspective" || !nodes::fov.check(glm::degrees(lens.yfov)) ||
            !nodes::nearClip.check(lens.znear)) {
            model_.warnings << Text::tr("only perspective cameras are supported");
            return;
        }
        node.values.set(nodes::fov, glm::degrees(lens.yfov))
            .set(nodes::nearClip, lens.znear)
            .set(nodes::farClip, lens.zfar > 0 ? lens.zfar : farthestCamera);
    }

    void addSkin(Record& shape, const tinygltf::Skin& skin) {
        const std::vector<double> matrices = skin.inverseBindMatrices == -1
                                                 ? std::vector<double>()
                                                 : asTyped(model_.numbers(skin.inverseBindMatrices, 16));
        std::vector<double> ids;
        std::vector<double> binds;
        for (const int joint : skin.joints) {
            GltfModel::at(model_->nodes, joint, "node");
            const glm::dmat4x3 bind(16 * ids.size() < matrices.size() ? glm::make_mat4(&matrices[16 * ids.size()])
                                                                      : glm::dmat4(1));
            binds.insert(binds.end(), glm::value_ptr(bind), glm::value_ptr(bind) + 12);
            ids.push_back(joint + 1);
            joints_.insert(joint);
        }
        shape.set(shapes::joints, Numbers(ids)).set(shapes::binds, Numbers(binds, 12));
    }

    void addBones() {
        for (const int joint : joints_) {
            const int parent = model_.parentOf(joint);
            const Vec3 tip = model_.placementOf(joint).position;
            if (placeOf_[joint] >= 0 && joints_.contains(parent) && std::isnormal(magnitude(tip) / 16)) {
                nodes_[placeOf_[parent]].shapes.push_back(boneTo(tip, magnitude(tip) / 16));
            }
        }
    }

    void addChannel(const tinygltf::Animation& animation, const tinygltf::AnimationChannel& channel,
                    const QString& clip) {
        static const std::map<std::string, KeyframeTarget> paths{{"translation", KeyframeTarget::Position},
                                                                 {"rotation", KeyframeTarget::Rotation},
                                                                 {"scale", KeyframeTarget::Scale}};
        if (channel.target_node == -1 || GltfModel::at(placeOf_, channel.target_node, "node") < 0 ||
            !paths.contains(channel.target_path)) {
            return;
        }
        const tinygltf::AnimationSampler& sampler = GltfModel::at(animation.samplers, channel.sampler, "sampler");
        const KeyframeTarget keyed = paths.at(channel.target_path);
        const Interpolation between = sampler.interpolation == "STEP"          ? Interpolation::Step
                                      : sampler.interpolation == "CUBICSPLINE" ? Interpolation::Cubic
                                                                               : Interpolation::Linear;
        const Record animator = keyframes::make(keyed, between, clip, asTyped(model_.numbers(sampler.input, 1)),
                                                asTyped(model_.numbers(sampler.output, keyframes::widthOf(keyed))));
        if (const Outcome sound = checkAnimator(animator); !sound) {
            throw BadFile{Text::tr("animation \"%1\": %2").arg(oneLine(clip), sound.error())};
        }
        nodes_[placeOf_[channel.target_node]].animators.push_back(animator);
    }

    GltfModel model_;
    QString path_;
    std::vector<Node> nodes_;
    /// Where each of the file's nodes is among ours, or -1.
    std::vector<int> placeOf_;
    std::set<int> checkedMeshes_;
    std::set<int> joints_;
};

} // namespace

Reading readGltf(const QByteArray& bytes, const QString& path) {
    return GltfReader(bytes, path).read();
}

} // namespace orrery
