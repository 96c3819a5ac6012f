#pragma once

#include "core/recordings/recording_builder.h"

namespace orrery {

/// A topic whose messages say where something is.
struct RosTopic {
    enum class Type { Transforms, Transform, JointState, Odometry, Pose, Description };

    QString name;
    Type type;
    /// Else it is in ROS 1's encoding.
    bool isCdr;
    /// The builder's number for it.
    int source;
};

/// Nothing for a topic of any other type, or in an encoding that is neither "cdr" nor "ros1", which gets a warning.
std::optional<RosTopic> rosTopicFor(const QString& name, const QString& type, const QString& encoding,
                                    RecordingBuilder& builder);

/// Gives the builder a message's samples. It returns what is wrong with the message, or nothing.
std::optional<QString> readRosMessage(const RosTopic& topic, QByteArrayView bytes, RecordingBuilder& builder);

} // namespace orrery
