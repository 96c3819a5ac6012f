#include "core/io/bvh/bvh_reader.h"

#include "core/animators/keyframes.h"
#include "core/files/files.h"
#include "core/limits.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

#include <QStringDecoder>

#include <ranges>

namespace orrery {

namespace {

class Words {
public:
    explicit Words(const QByteArray& bytes) : text_(QStringDecoder(QStringDecoder::Utf8)(bytes)) {
        if (!bytes.isValidUtf8() || bytes.contains('\0')) {
            throw BadFile{
                notUtf8(),
                static_cast<int>(
                    text_.first(std::max<qsizetype>(0, text_.indexOf(QChar::ReplacementCharacter))).count(u'\n')) +
                    1};
        }
    }

    /// Empty at the end. With `wholeLine`, it runs to the end of the line or to a brace.
    QStringView next(bool wholeLine = false) {
        for (; at_ < text_.size() && (text_[at_].isSpace() || text_[at_] == u':'); ++at_) {
            line_ += text_[at_] == u'\n' ? 1 : 0;
        }
        const qsizetype start = at_;
        const auto ends = [&](QChar next) {
            return next == u'{' || (wholeLine ? next == u'\n' : next.isSpace() || next == u':');
        };
        for (at_ = std::min(at_ + 1, text_.size()); at_ < text_.size() && !ends(text_[at_]) && text_[start] != u'{';) {
            ++at_;
        }
        return QStringView(text_).sliced(start, at_ - start).trimmed();
    }

    [[noreturn]] void refuse(const QString& expected, QStringView found) const {
        throw BadFile{unexpectedWord(expected, found.toString()), line_};
    }

    void expect(const char* word) {
        if (const QStringView found = next(); found.compare(QLatin1String(word), Qt::CaseInsensitive) != 0) {
            refuse(word, found);
        }
    }

    double number(double least = -1e30, double most = 1e30) {
        const QStringView found = next();
        bool isNumber = false;
        const double value = found.toDouble(&isNumber);
        if (!isNumber) {
            refuse(Text::tr("a number with a decimal point"), found);
        }
        if (!(value >= least && value <= most)) {
            refuse(Text::tr("a number from %1 to %2").arg(least).arg(most), found);
        }
        return value;
    }

    int count(int most) {
        const double value = number(0, most);
        if (value != std::floor(value)) {
            refuse(Text::tr("a whole number"), QString::number(value));
        }
        return static_cast<int>(value);
    }

    Vec3 vector() { return {number(), number(), number()}; }

private:
    QString text_;
    qsizetype at_ = 0;
    int line_ = 1;
};

struct BvhJoint {
    Node node;
    /// 0 to 2 are positions, and 3 to 5 rotations.
    std::vector<int> channels = {};
    std::vector<Vec3> tips = {};
    std::vector<double> positions = {};
    std::vector<double> rotations = {};

    void readFrame(Words& words) {
        Vec3 position = node.values[nodes::position];
        Mat3 rotation(1.0);
        for (const int channel : channels) {
            if (channel < 3) {
                position[channel] = words.number();
            } else {
                rotation *= rotationAbout(unitAxis(channel - 3), words.number());
            }
        }
        const glm::dvec4 turn = quaternionOf(rotation);
        positions.insert(positions.end(), {position.x, position.y, position.z});
        rotations.insert(rotations.end(), {turn.x, turn.y, turn.z, turn.w});
    }
};

void readChannels(Words& words, BvhJoint& joint) {
    static const QStringList names{"xposition", "yposition", "zposition", "xrotation", "yrotation", "zrotation"};
    std::string order;
    for (int left = words.count(6); left > 0; --left) {
        const QStringView word = words.next();
        const auto channel = static_cast<int>(names.indexOf(word.toString().toLower()));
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

std::vector<BvhJoint> readHierarchy(Words& words) {
    words.expect("HIERARCHY");
    std::vector<BvhJoint> joints;
    std::vector<std::size_t> open;
    for (;;) {
        const QStringView found = words.next();
        const QString word = found.toString().toUpper();
        if (word == (open.empty() ? u"ROOT" : u"JOINT")) {
            BvhJoint joint{
                {.id = std::ssize(joints) + 1, .parent = open.empty() ? worldId : joints[open.back()].node.id}};
            joint.node.values.set(nodes::name, words.next(true).toString());
            words.expect("{");
            words.expect("OFFSET");
            joint.node.values.set(nodes::position, words.vector());
            if (!open.empty()) {
                joints[open.back()].tips.push_back(joint.node.values[nodes::position]);
            }
            if (joints.size() == mostNodes) {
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
    if (std::cmp_greater(bytes.count("OFFSET") - bytes.count("End Site"), mostNodes)) {
        throw BadFile{tooManyNodes()};
    }
    Words words(bytes);
    std::vector<BvhJoint> joints = readHierarchy(words);
    words.expect("Frames");
    const int frameCount = words.count(10'000'000);
    words.expect("Frame");
    words.expect("Time");
    const double frameTime = frameCount > 1 ? words.number(1e-9) : std::max(words.number(0), 1e-3);
    std::vector<double> times;
    for (int frame = 0; frame < frameCount; ++frame) {
        times.push_back(frame * frameTime);
        for (BvhJoint& joint : joints) {
            if (!joint.channels.empty()) {
                joint.readFrame(words);
            }
        }
    }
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
            if (std::ranges::any_of(joint.channels, [&](int channel) {
                    return (channel < 3) == (keyed == KeyframeTarget::Position);
                })) {
                joint.node.animators.push_back(
                    keyframes::make(keyed, Interpolation::Linear, {}, times,
                                    std::move(keyed == KeyframeTarget::Position ? joint.positions : joint.rotations)));
            }
        }
        nodes.push_back(std::move(joint.node));
    }
    QStringList warnings;
    if (!words.next().isEmpty()) {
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
