#include "core/animators/animator.h"
#include "core/animators/key_tracks.h"
#include "core/eval/problems.h"
#include "core/files/tree_check.h"
#include "core/io/common/left_out.h"
#include "core/io/gltf/animations.h"
#include "core/io/gltf/gltf_file.h"
#include "core/io/gltf/gltf_shapes.h"
#include "core/scene/camera_axes.h"
#include "core/scene/input.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/view/camera.h"

#include <glm/gtc/type_ptr.hpp>

namespace orrery {

namespace {

using nlohmann::json;

const Typed<bool> bakes{{
    .key = "bake",
    .label = QT_TRANSLATE_NOOP("Label", "Bake one animation"),
    .help = QT_TRANSLATE_NOOP(
        "Label", "For glTF, bake what plays into one animation, and do not keep the clips and their keys."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<Vec2> bakedFrames{{
    .key = "frames",
    .label = QT_TRANSLATE_NOOP("Label", "Frames to bake"),
    .help = QT_TRANSLATE_NOOP("Label", "For glTF, bake only these frames (default: the timeline)."),
    .type = ValueType::Pair,
    .initial = Vec2(0, 360),
    .range = {0, 1e15},
    .components = {QT_TRANSLATE_NOOP("Label", "first"), QT_TRANSLATE_NOOP("Label", "last")},
    .offered = [](const Record& options) { return options[bakes]; },
}};

const Schema gltfOptionSchema{.properties = {&bakes, &bakedFrames}};

std::optional<TickRange> framesToBake(const Record& options) {
    // A dialog lets the ends be fractions, and either way round.
    const Vec2 ends = options[bakedFrames];
    const TickRange frames{std::llround(std::min(ends.x, ends.y)), std::llround(std::max(ends.x, ends.y))};
    return options[bakes] ? std::optional(frames) : std::nullopt;
}

bool fitsFloats(const NodeMotion& motion) {
    const auto fits = [](const glm::dvec4& row) {
        return glm::all(glm::lessThanEqual(glm::abs(row), glm::dvec4(std::numeric_limits<float>::max())));
    };
    return std::ranges::all_of(motion.rest, fits) && std::ranges::all_of(motion.tracks, [&](const Tracks& tracks) {
               return std::ranges::all_of(tracks,
                                          [&](const Track& track) { return std::ranges::all_of(track.rows, fits); });
           });
}

/// How far a key's position moves when it becomes floats.
double worstRounding(const NodeMotion& motion) {
    double worst = 0;
    for (const Tracks& tracks : motion.tracks) {
        for (const glm::dvec4& row : tracks[TranslationPath].rows) {
            worst = std::max(worst, glm::distance(row, glm::dvec4(glm::vec4(row))));
        }
    }
    return worst;
}

class GltfWriter {
public:
    explicit GltfWriter(const WriteRequest& request)
        : request_(request), scene_(request.project.scene), axes_(scene_.convention().into({})),
          animations_(scene_, request.library, framesToBake(request.options.value()), axes_), rig_(animations_.rig()),
          indexOf_(rig_.size()), written_(animations_.clips().size(), json::object()) {}

    Result<Writing> write() {
        if (animations_.isTooMuchToBake()) {
            return failure(Text::tr("moving nodes times frames is at most 20 million. Choose fewer frames"));
        }
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            if (!request_.progress(static_cast<double>(slot) / rig_.size())) {
                return failure(Text::tr("cancelled"));
            }
            const NodeMotion motion = animations_.motionOf(slot);
            if (!fitsFloats(motion)) {
                return failure(Text::tr("%1 has numbers too large for glTF").arg(inWords(slot)));
            }
            warnOfChanges(slot, motion);
            addNode(slot, motion);
        }
        addAnimations();
        warnings_ << addGltfShapes(builder_, request_, rig_, indexOf_);
        warnOfLosses();
        warnings_.removeDuplicates();
        Writing writing{builder_.bytes(request_.path.endsWith(".glb", Qt::CaseInsensitive)), warnings_};
        return request_.progress(1) ? Result<Writing>(std::move(writing)) : failure(Text::tr("cancelled"));
    }

private:
    QString inWords(Slot slot) const { return nodeInWords(rig_.id(slot), scene_.name(rig_.id(slot))); }

    void warnOfChanges(Slot slot, const NodeMotion& motion) {
        if (motion.base != rig_.parent(slot)) {
            warnings_ << Text::tr("%1 is put at the top of the tree, since its parent has a zero scale at some frame")
                             .arg(inWords(slot));
        }
        if (motion.hasLostKeys) {
            warnings_ << Text::tr(
                             "%1 moves in a way that glTF's keys cannot say, so its own are baked over the timeline")
                             .arg(inWords(slot));
        }
        if (const double rounding = worstRounding(motion); rounding > 0.01) {
            warnings_ << Text::tr("%1 travels so far that glTF rounds its positions by up to %2")
                             .arg(inWords(slot), roundedNumber(rounding, 2));
        }
    }

    void warnOfLosses() {
        QStringList otherClips = scene_.settings()[settings::clips];
        for (const Animations::Clip& clip : animations_.clips()) {
            otherClips.removeAll(clip.name);
            const Moment end = Moment::atTick(static_cast<double>(clip.frames.last), rig_.fps());
            for (const Fault& fault : faultsAt(clip.scene ? *clip.scene : scene_, *clip.evaluator, end)) {
                warnings_ << fault.text;
            }
        }
        if (!otherClips.isEmpty()) {
            std::ranges::for_each(otherClips, [](QString& name) { name = u'"' + oneLine(name) + u'"'; });
            warnings_ << Text::tr("only the clip \"%1\" is baked, and these are left out: %2")
                             .arg(oneLine(scene_.clip()), otherClips.join(", "));
        }
        QStringList keys;
        for (const KeyboardUse& use : rig_.keyboardUses()) {
            keys << chordName(use.control.keyCode);
        }
        keys.removeDuplicates();
        if (!keys.isEmpty()) {
            warnings_ << Text::tr("glTF has no keyboard, so only the recorded presses of these keys count: %1")
                             .arg(keys.join(", "));
        }
        warnings_ << leftOutOfAnyExport(request_.project, rig_);
    }

    void addChannel(json& animation, int node, const char* path, int width, const Track& track) {
        std::vector<float> numbers;
        for (const glm::vec4 row : track.rows) {
            numbers.insert(numbers.end(), glm::value_ptr(row), glm::value_ptr(row) + width);
        }
        animation["channels"].push_back(
            {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
        const int input = builder_.addTimes(track.seconds);
        const int output = builder_.addFloats(numbers, width);
        animation["samplers"].push_back(
            {{"input", input},
             {"output", output},
             {"interpolation", std::array{"STEP", "LINEAR", "CUBICSPLINE"}.at(static_cast<int>(track.interpolation))}});
    }

    void addAnimations() {
        for (std::size_t index = 0; index < written_.size(); ++index) {
            json& animation = written_[index];
            const QString& name = animations_.clips()[index].name;
            if (animation.empty() && !name.isEmpty() && rig_.size() > 1) {
                // A clip in which nothing moves is still a clip, and glTF wants a channel in each.
                const auto scale = builder_.file["nodes"][indexOf_[1]].value("scale", std::array{1.0, 1.0, 1.0});
                addChannel(animation, indexOf_[1], "scale", 3, {{0}, {{scale[0], scale[1], scale[2], 0}}});
            }
            if (!animation.empty()) {
                animation["name"] = name.isEmpty() ? "Timeline" : name.toStdString();
                builder_.add("animations", std::move(animation));
            }
        }
    }

    void addNode(Slot slot, const NodeMotion& motion) {
        const Node& node = scene_.node(rig_.id(slot));
        const QString name = node.values[nodes::name];
        std::optional<int> parent = motion.base == worldSlot ? std::nullopt : std::optional(indexOf_[motion.base]);
        if (const Vec3& offset = motion.offset; offset != Vec3(0)) {
            parent = builder_.addNode(parent, name + " (offset)");
            builder_.file["nodes"][*parent]["translation"] = {offset.x, offset.y, offset.z};
        }
        int index = builder_.addNode(parent, motion.hasShear ? name + " (shear)" : name);
        const auto set = [&](TrackPath path, const char* key, int width) {
            // As text, these keep all their digits.
            const double* rest = glm::value_ptr(motion.rest[path]);
            builder_.file["nodes"][index][key] = std::vector(rest, rest + width);
            for (std::size_t clip = 0; clip < written_.size(); ++clip) {
                if (const Track& track = motion.tracks[clip][path]; !track.isEmpty()) {
                    addChannel(written_[clip], index, key, width, track);
                }
            }
        };
        set(TranslationPath, "translation", 3);
        set(RotationPath, "rotation", 4);
        set(ScalePath, "scale", 3);
        if (motion.hasShear) {
            index = builder_.addNode(index, name);
            set(InnerRotationPath, "rotation", 4);
        }
        indexOf_[slot] = index;
        if (node.isCamera()) {
            addCamera(node, index);
        }
    }

    void addCamera(const Node& node, int index) {
        // glTF's cameras look along -z with y up, and the change of axes has turned the node's own too.
        Mat3 nodeFromLens = axes_ * lensAxesOf(node, scene_.convention()).picture();
        if (glm::determinant(nodeFromLens) < 0) {
            nodeFromLens[0] *= -1;
            warnings_ << Text::tr("%1 has optical axes in a left-handed scene, and glTF's cameras cannot mirror a "
                                  "picture, so left and right are swapped in it")
                             .arg(inWords(rig_.slot(node.id)));
        }
        if (nodeFromLens != Mat3(1.0)) {
            const glm::dvec4 turn = quaternionOf(nodeFromLens);
            index = builder_.addNode(index, node.values[nodes::name] + " (lens)");
            builder_.file["nodes"][index]["rotation"] = {turn.x, turn.y, turn.z, turn.w};
        }
        const double nearest = node.values[nodes::nearClip];
        json lens{{"yfov", glm::radians(node.values[nodes::fov])}, {"znear", nearest}};
        if (node.values[nodes::farClip] < farthestCamera) {
            lens["zfar"] = std::max(node.values[nodes::farClip], nearest * 1.001);
        }
        const int camera = builder_.add("cameras", {{"type", "perspective"}, {"perspective", lens}});
        builder_.file["nodes"][index]["camera"] = camera;
    }

    const WriteRequest& request_;
    const Scene& scene_;
    Mat3 axes_;
    Animations animations_;
    const Rig& rig_;
    GltfBuilder builder_;
    /// By slot.
    std::vector<int> indexOf_;
    /// By clip.
    std::vector<json> written_;
    QStringList warnings_;
};

} // namespace

Record gltfOptions(const Scene& scene) {
    const bool hasKeys =
        std::ranges::any_of(scene.nodesInOrder(), [](const Node* node) { return hasKeyframes(*node); });
    return Record(gltfOptionSchema)
        .set(bakes, !hasKeys && scene.clip().isEmpty())
        .set(bakedFrames, Vec2(0, scene.settings()[settings::length]));
}

Result<Writing> writeGltf(const WriteRequest& request) {
    return GltfWriter(request).write();
}

} // namespace orrery
