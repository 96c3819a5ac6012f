#include "core/io/bvh/bvh_reader.h"

#include "core/animators/keyframes.h"
#include "core/files/files.h"
#include "core/io/bvh/bvh_words.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

#include <atomic>
#include <cstring>
#include <ranges>

namespace orrery {

namespace {

constexpr std::size_t manyJoints = 10'000;

struct BvhJoint {
    Node node;
    /// 0 to 2 are positions, and 3 to 5 rotations.
    std::vector<int> channels = {};
    std::vector<Vec3> tips = {};
    /// Each has room for all the frames, or is empty if no channel is of its kind.
    std::vector<double> positions = {};
    std::vector<double> rotations = {};

    bool has(KeyframeTarget keyed) const {
        return std::ranges::any_of(channels,
                                   [&](int channel) { return (channel < 3) == (keyed == KeyframeTarget::Position); });
    }

    void readFrame(BvhWords& words, std::size_t frame) {
        Vec3 position = positions.empty() ? Vec3(0) : node.values[nodes::position];
        glm::dvec4 turn(0, 0, 0, 1);
        for (const int channel : channels) {
            if (channel < 3) {
                position[channel] = words.number();
                continue;
            }
            // The product with a turn about one axis.
            const auto [sin, cos] = SinCos::degrees(reducedDegrees(words.number() / 2));
            const auto [x, y, z, w] = std::array{turn.x, turn.y, turn.z, turn.w};
            turn = turn * cos + sin * (channel == 3   ? glm::dvec4(w, z, -y, -x)
                                       : channel == 4 ? glm::dvec4(-z, w, x, -y)
                                                      : glm::dvec4(y, -x, w, -z));
        }
        turn *= turn.w < 0 ? -1 : 1;
        if (!positions.empty()) {
            std::memcpy(&positions[3 * frame], &position, sizeof position);
        }
        if (!rotations.empty()) {
            std::memcpy(&rotations[4 * frame], &turn, sizeof turn);
        }
    }
};

void readFrames(BvhWords& words, std::vector<BvhJoint*>& moving, std::size_t first, std::size_t end) {
    for (std::size_t frame = first; frame < end; ++frame) {
        std::ranges::for_each(moving, [&](BvhJoint* joint) { joint->readFrame(words, frame); });
    }
}

/// Nearly every file has one frame to a line, so threads can each take some lines. False if this one has not.
bool readFramesByLines(QByteArrayView text, std::vector<BvhJoint*>& moving, std::size_t count) {
    constexpr std::size_t framesInPart = 1024;
    std::vector<QByteArrayView> parts;
    text = text.trimmed();
    for (std::size_t first = 0; first < count; first += framesInPart) {
        qsizetype end = 0;
        for (std::size_t line = 0; line < framesInPart && end < text.size(); ++line) {
            end = first + framesInPart < count ? text.indexOf('\n', end) + 1 : 0;
            end = end == 0 ? text.size() : end;
        }
        parts.push_back(text.first(end));
        text = text.sliced(end);
    }
    std::atomic_bool fits = true;
    forEachInParallel(static_cast<int>(parts.size()), usualThreadCount(), [&](int part) {
        try {
            BvhWords words(parts[part]);
            readFrames(words, moving, part * framesInPart, std::min(count, (part + 1) * framesInPart));
            if (!words.next().isEmpty()) {
                fits = false;
            }
        } catch (const BadFile&) {
            fits = false;
        }
    });
    return fits && !parts.empty();
}

/// False if there are numbers left over.
bool readMotion(BvhWords& words, std::vector<BvhJoint>& joints, std::size_t frameCount) {
    std::vector<BvhJoint*> moving;
    std::size_t channels = 0;
    for (BvhJoint& joint : joints) {
        moving.insert(moving.end(), !joint.channels.empty(), &joint);
        channels += joint.channels.size();
    }
    // A file that is too short for its frames is refused before it has filled this.
    const std::size_t room =
        std::min<std::size_t>(frameCount, words.rest().size() / std::max<std::size_t>(1, 2 * channels) + 1);
    forEachInParallel(static_cast<int>(moving.size()), room > 1000 ? usualThreadCount() : 1, [&](int index) {
        moving[index]->positions.resize(moving[index]->has(KeyframeTarget::Position) ? 3 * room : 0);
        moving[index]->rotations.resize(moving[index]->has(KeyframeTarget::Rotation) ? 4 * room : 0);
    });
    if (room == frameCount && readFramesByLines(words.rest(), moving, frameCount)) {
        return true;
    }
    readFrames(words, moving, 0, frameCount);
    return words.next().isEmpty();
}

void readChannels(BvhWords& words, BvhJoint& joint) {
    static const QStringList names{"xposition", "yposition", "zposition", "xrotation", "yrotation", "zrotation"};
    std::string order;
    for (int left = words.count(6); left > 0; --left) {
        const QString word = words.next();
        const auto channel = static_cast<int>(names.indexOf(word.toLower()));
        if (channel < 0) {
            words.refuse(Text::tr("a channel such as Xrotation"), word);
        }
        joint.channels.push_back(channel);
        if (channel >= 3) {
            order.insert(order.begin(), static_cast<char>('x' + channel - 3));
        }
    }
    const std::vector<Choice>& orders = nodes::rotationOrder.choices;
    if (const auto found = std::ranges::find(orders, order, &Choice::key); found != orders.end()) {
        joint.node.values.setValue(nodes::rotationOrder, static_cast<int>(found - orders.begin()));
    }
}

std::vector<BvhJoint> readHierarchy(BvhWords& words) {
    words.expect("HIERARCHY");
    std::vector<BvhJoint> joints;
    std::vector<std::size_t> open;
    for (;;) {
        const QString found = words.next();
        const QString word = found.toUpper();
        if (word == (open.empty() ? u"ROOT" : u"JOINT")) {
            BvhJoint joint{
                {.id = std::ssize(joints) + 1, .parent = open.empty() ? worldId : joints[open.back()].node.id}};
            joint.node.values.set(nodes::name, words.next(true));
            words.expect("{");
            words.expect("OFFSET");
            joint.node.values.set(nodes::position, words.vector());
            if (!open.empty()) {
                joints[open.back()].tips.push_back(joint.node.values[nodes::position]);
            }
            // Counting takes long in a file of many frames, so it waits for a sign that there may be too many.
            const QByteArrayView rest = joints.size() == manyJoints ? words.rest() : QByteArrayView();
            if (joints.size() + std::max<qsizetype>(0, rest.count("OFFSET") - rest.count("End Site")) >= mostNodes) {
                throw BadFile{tooManyNodes()};
            }
            open.push_back(joints.size());
            joints.push_back(std::move(joint));
        } else if (open.empty()) {
            if (word != u"MOTION" || joints.empty()) {
                words.refuse(joints.empty() ? "ROOT" : "MOTION", found);
            }
            return joints;
        } else if (word == u"CHANNELS") {
            readChannels(words, joints[open.back()]);
        } else if (word == u"END") {
            words.next(true);
            words.expect("{");
            words.expect("OFFSET");
            joints[open.back()].tips.push_back(words.vector());
            words.expect("}");
        } else if (word == u"}") {
            open.pop_back();
        } else {
            words.refuse(Text::tr("JOINT, End Site or a closing brace"), found);
        }
    }
}

/// The joint at which the body branches. Those above it only place the body, and may be far from it.
std::size_t hipsOf(const std::vector<BvhJoint>& joints, const std::vector<std::size_t>& subtreeSizes) {
    std::size_t hips = 0;
    for (std::size_t index = 1; index < joints.size(); ++index) {
        // Beside the body, such a joint may have a marker.
        if (joints[index].node.parent == joints[hips].node.id && subtreeSizes[index] + 2 >= subtreeSizes[hips]) {
            hips = index;
        }
    }
    return hips;
}

/// BVH does not say which way is up. It is y by custom, but Blender writes bodies that stand along z.
bool standsAlongZ(const std::vector<BvhJoint>& joints) {
    constexpr std::size_t fewestJointsOfBody = 12;
    std::vector<std::size_t> subtreeSizes(joints.size(), 1);
    for (const BvhJoint& joint : joints | std::views::reverse) {
        if (joint.node.parent != worldId) {
            subtreeSizes[joint.node.parent - 1] += subtreeSizes[joint.node.id - 1];
        }
    }
    const std::size_t hips = hipsOf(joints, subtreeSizes);
    std::vector<Vec3> fromHips(joints.size(), Vec3(0));
    Box body = Box::around(Vec3(0), Vec3(0));
    for (std::size_t index = hips + 1; index < hips + subtreeSizes[hips]; ++index) {
        const Node& node = joints[index].node;
        body.add(fromHips[index] = fromHips[node.parent - 1] + node.values[nodes::position]);
    }
    // An animal is long along z too, but its hips are then raised along y.
    Vec3 start(0);
    for (NodeId id = joints[hips].node.id; id != worldId; id = joints[id - 1].node.parent) {
        const std::vector<double>& positions = joints[id - 1].positions;
        start += positions.empty() ? joints[id - 1].node.values[nodes::position]
                                   : Vec3(positions[0], positions[1], positions[2]);
    }
    return subtreeSizes[hips] >= fewestJointsOfBody && body.halfSize().z > 2 * body.halfSize().y && start.z >= start.y;
}

} // namespace

Reading readBvh(const QByteArray& bytes, const QString&) {
    BvhWords words = BvhWords::ofFile(bytes);
    std::vector<BvhJoint> joints = readHierarchy(words);
    words.expect("Frames");
    const int frameCount = words.count(10'000'000);
    words.expect("Frame");
    words.expect("Time");
    const double frameTime = frameCount > 1 ? words.number(1e-9) : std::max(words.number(0), 1e-3);
    const bool isAllRead = readMotion(words, joints, frameCount);
    std::vector<double> seconds(frameCount);
    std::ranges::generate(seconds, [&, frame = 0]() mutable { return frame++ * frameTime; });
    const Numbers times(std::move(seconds));
    double longest = 0;
    for (const BvhJoint& joint : joints) {
        std::ranges::for_each(joint.tips, [&](const Vec3& tip) { longest = std::max(longest, magnitude(tip)); });
    }
    const UpAxis up = standsAlongZ(joints) ? UpAxis::Z : UpAxis::Y;
    std::vector<Node> nodes;
    for (BvhJoint& joint : joints) {
        for (const Vec3& tip : joint.tips) {
            if (magnitude(tip) > 1e-6 * longest) {
                joint.node.shapes.push_back(boneTo(tip, longest / 10));
            }
        }
        for (const KeyframeTarget keyed : {KeyframeTarget::Position, KeyframeTarget::Rotation}) {
            if (joint.has(keyed)) {
                joint.node.animators.push_back(
                    keyframes::make(keyed, Interpolation::Linear, {}, {},
                                    std::move(keyed == KeyframeTarget::Position ? joint.positions : joint.rotations))
                        .set(keyframes::times, times));
            }
        }
        nodes.push_back(std::move(joint.node));
    }
    QStringList warnings;
    if (!isAllRead) {
        warnings << Text::tr("there are more numbers than its frames need, and they are ignored");
    }
    Reading reading = importedScene(std::move(nodes), up, warnings);
    reading.project.value()
        .scene.editRecord({worldId})
        .set(settings::fps, 1 / frameTime)
        .set(settings::length, std::max(0, frameCount - 1));
    reading.project->view.playback.set(playback::playing, true);
    return reading;
}

} // namespace orrery
