#pragma once

#include "core/recordings/recording.h"

#include <QHash>

namespace orrery {

/// Takes samples in the order in which they were logged, and makes a recording of them. Past a limit it throws BadFile.
class RecordingBuilder {
public:
    /// All /tf topics are one source, and so are all /tf_static topics. Any other topic has a number of its own.
    static constexpr int tfSource = 0;
    static constexpr int staticSource = 1;

    /// The size of the files bounds the number of samples, so that a small one cannot demand gigabytes.
    explicit RecordingBuilder(std::int64_t fileBytes);

    int sourceNamed(const QString& topic);
    /// It drops a leading slash.
    int frameNamed(QByteArrayView name);
    void addEdge(int source, int child, Stamp stamp, EdgeSample sample);
    void addJoint(int source, QByteArrayView name, Stamp stamp, double value);
    void describe(QByteArrayView urdf);
    void warn(const QString& text);
    /// How much of the files has been read, from which it foresees how many samples will come.
    void setShareRead(double share) { shareRead_ = share; }

    bool isPastLimit() const;

    Recording finish() &&;

private:
    void countSample();
    void checkNameCount() const;
    void addStaticEdge(RecordedEdge& edge, const EdgeSample& sample);
    std::vector<RecordedEdge> chosenEdges();
    std::vector<RecordedJoint> chosenJoints();

    Recording recording_;
    std::int64_t samplesLeft_;
    const std::int64_t mostSamples_;
    double shareRead_ = 0;
    QHash<QString, int> sources_;
    QHash<QByteArray, int> frameIndexes_;
    QHash<QByteArray, int> jointIndexes_;
    /// By the index of the frame or joint, and then by source.
    std::vector<std::map<int, RecordedEdge>> edges_;
    std::vector<std::map<int, RecordedJoint>> joints_;
};

} // namespace orrery
