#include "core/io/recordings/ros_messages.h"

#include "core/io/recordings/byte_cursor.h"
#include "core/text/text.h"

namespace orrery {
namespace {

/// The fields of these types are the same in ROS 1 and ROS 2, apart from the header's.
class RosMessageReader {
public:
    RosMessageReader(const RosTopic& topic, ByteCursor cursor, RecordingBuilder& builder)
        : topic_(topic), cursor_(cursor), builder_(builder) {}

    void read() {
        switch (topic_.type) {
        case RosTopic::Type::Transforms:
            for (auto count = cursor_.number<std::uint32_t>(); count > 0; --count) {
                readEdge(true);
            }
            break;
        case RosTopic::Type::Transform:
        case RosTopic::Type::Odometry:
            readEdge(true);
            break;
        case RosTopic::Type::Pose:
            readEdge(false);
            break;
        case RosTopic::Type::JointState:
            readJoints();
            break;
        case RosTopic::Type::Description:
            builder_.describe(text());
            break;
        }
    }

private:
    QByteArrayView text() {
        const QByteArrayView bytes = cursor_.counted();
        return topic_.isCdr && !bytes.isEmpty() ? bytes.chopped(1) : bytes;
    }

    Stamp stamp() {
        if (!topic_.isCdr) {
            cursor_.take(sizeof(std::uint32_t)); // ROS 1 numbers its messages.
        }
        const auto bits = cursor_.number<std::uint32_t>();
        const Stamp seconds = topic_.isCdr ? Stamp(static_cast<std::int32_t>(bits)) : Stamp(bits);
        return seconds * stampsPerSecond + cursor_.number<std::uint32_t>();
    }

    void readEdge(bool namesChild) {
        const Stamp when = stamp();
        const QByteArrayView parent = text();
        const QByteArrayView child = namesChild ? text() : QByteArrayView();
        const auto [x, y, z, qx, qy, qz, qw] = cursor_.numbers<double, 7>();
        const int parentIndex = builder_.frameNamed(parent);
        const int childIndex = child.isEmpty() ? builder_.frameNamed(topic_.name.toUtf8()) : builder_.frameNamed(child);
        builder_.addEdge(topic_.source, childIndex, when, {{x, y, z}, {qw, qx, qy, qz}, parentIndex});
    }

    void readJoints() {
        const Stamp when = stamp();
        text();
        std::vector<QByteArrayView> names;
        for (auto count = cursor_.number<std::uint32_t>(); count > 0; --count) {
            names.push_back(text());
        }
        // A message with only velocities or efforts has no positions.
        names.resize(std::min<std::size_t>(names.size(), cursor_.number<std::uint32_t>()));
        for (const QByteArrayView name : names) {
            builder_.addJoint(topic_.source, name, when, cursor_.number<double>());
        }
    }

    const RosTopic& topic_;
    ByteCursor cursor_;
    RecordingBuilder& builder_;
};

} // namespace

std::optional<RosTopic> rosTopicFor(const QString& name, const QString& type, const QString& encoding,
                                    RecordingBuilder& builder) {
    static const std::map<QString, RosTopic::Type> types{
        {"tf2_msgs/TFMessage", RosTopic::Type::Transforms},
        {"tf/tfMessage", RosTopic::Type::Transforms},
        {"geometry_msgs/TransformStamped", RosTopic::Type::Transform},
        {"sensor_msgs/JointState", RosTopic::Type::JointState},
        {"nav_msgs/Odometry", RosTopic::Type::Odometry},
        {"geometry_msgs/PoseStamped", RosTopic::Type::Pose},
        {"geometry_msgs/PoseWithCovarianceStamped", RosTopic::Type::Pose},
        {"std_msgs/String", RosTopic::Type::Description},
    };
    const auto found = types.find(QString(type).replace("/msg/", "/"));
    const QString lastName = name.section(u'/', -1);
    if (found == types.end() || (found->second == RosTopic::Type::Description && lastName != u"robot_description")) {
        return std::nullopt;
    }
    if (encoding != u"cdr" && encoding != u"ros1") {
        builder.warn(Text::tr("the topic \"%1\" is left out, because its encoding \"%2\" is neither cdr nor ros1")
                         .arg(oneLine(name), oneLine(encoding)));
        return std::nullopt;
    }
    const int treeSource = lastName == u"tf_static" ? RecordingBuilder::staticSource : RecordingBuilder::tfSource;
    return RosTopic{name, found->second, encoding == u"cdr",
                    found->second == RosTopic::Type::Transforms ? treeSource : builder.sourceNamed(name)};
}

std::optional<QString> readRosMessage(const RosTopic& topic, QByteArrayView bytes, RecordingBuilder& builder) {
    try {
        ByteCursor cursor(bytes);
        if (topic.isCdr) {
            const QByteArrayView header = cursor.take(4);
            if (header[0] != 0 || (header[1] != 0 && header[1] != 1)) {
                return Text::tr("a message on \"%1\" is left out, because it is not plain CDR")
                    .arg(oneLine(topic.name));
            }
            cursor = ByteCursor::cdr(cursor.rest(), header[1] == 0);
        }
        RosMessageReader(topic, cursor, builder).read();
        return std::nullopt;
    } catch (const OutOfBytes&) {
        return Text::tr("a message on \"%1\" is shorter than its lengths say").arg(oneLine(topic.name));
    }
}

} // namespace orrery
