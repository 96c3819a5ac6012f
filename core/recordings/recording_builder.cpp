#include "core/recordings/recording_builder.h"

#include "core/files/problem.h"
#include "core/text/text.h"

namespace orrery {
namespace {

constexpr qsizetype mostRecordedNames = 10'000;
constexpr qsizetype longestRecordedName = 1000;

/// For looking a name up without copying it.
QByteArray borrowedName(QByteArrayView name) {
    if (name.size() > longestRecordedName) {
        throw BadFile{Text::tr("a frame or a joint has a name of more than %1 bytes").arg(longestRecordedName)};
    }
    return QByteArray::fromRawData(name.data(), name.size());
}

/// Lists that doubled all the way would leave a third as much memory again behind them, so they go to their foreseen
/// size as soon as a fair part of the recording has shown it.
template <class Sample>
void appendSample(SampleSeries<Sample>& series, Stamp stamp, const Sample& sample, double shareRead) {
    if (const std::size_t size = series.stamps.size(); size == series.stamps.capacity() && shareRead > 1.0 / 64) {
        const auto foreseen = static_cast<std::size_t>(1.25 * static_cast<double>(size + 1) / std::min(shareRead, 1.0));
        series.stamps.reserve(foreseen);
        series.samples.reserve(foreseen);
    }
    series.stamps.push_back(stamp);
    series.samples.push_back(sample);
}

template <class Series>
Series& longestSeries(std::map<int, Series>& bySource) {
    return std::ranges::max_element(bySource, {}, [](const auto& entry) { return entry.second.stamps.size(); })->second;
}

Incident repeatOf(const RecordedJoint& joint, Stamp stamp, double, double, const QStringList&) {
    return {Incident::Cause::RepeatedStamp, joint.name, stamp};
}

Incident repeatOf(const RecordedEdge& edge, Stamp stamp, const EdgeSample& kept, const EdgeSample& dropped,
                  const QStringList& frames) {
    const bool agree = kept.parent == dropped.parent;
    return {.cause = agree ? Incident::Cause::RepeatedStamp : Incident::Cause::TwoParents,
            .node = edge.name,
            .stamp = stamp,
            .others = agree ? QStringList() : QStringList{frames[kept.parent], frames[dropped.parent]}};
}

/// A stamp that goes back once is a clock's doing. Stamps that keep doing so are those of two streams.
void noteBackwardStamps(const QString& name, const std::vector<Stamp>& stamps, IncidentList& incidents) {
    std::vector<std::size_t> backward;
    for (std::size_t index = 1; index < stamps.size(); ++index) {
        if (stamps[index] < stamps[index - 1]) {
            backward.push_back(index);
        }
    }
    const bool takeTurns = backward.size() >= std::max<std::size_t>(10, stamps.size() / 20);
    for (const std::size_t index : backward) {
        incidents.add({takeTurns ? Incident::Cause::TwoStreams : Incident::Cause::Backwards, name, stamps[index],
                       toSeconds(stamps[index - 1] - stamps[index])});
    }
}

/// Afterwards its stamps rise. Of equal stamps, the first that was logged is kept.
template <class Series>
void putInOrder(Series& series, bool isWallClock, Recording& recording) {
    const std::vector<Stamp>& stamps = series.stamps;
    const auto zeros = isWallClock ? std::ranges::count(stamps, 0) : 0;
    if (zeros == 0 && std::ranges::adjacent_find(stamps, std::greater_equal()) == stamps.end()) {
        return;
    }
    if (zeros > 0) {
        recording.incidents.add({.cause = Incident::Cause::ZeroStamp, .node = series.name, .count = zeros});
    }
    std::vector<std::pair<Stamp, std::size_t>> order;
    std::vector<Stamp> logged;
    for (std::size_t index = 0; index < stamps.size(); ++index) {
        if (stamps[index] != 0 || !isWallClock) {
            order.emplace_back(stamps[index], index);
            logged.push_back(stamps[index]);
        }
    }
    noteBackwardStamps(series.name, logged, recording.incidents);
    std::ranges::sort(order);

    logged.clear();
    decltype(series.samples) samples;
    for (const auto& [stamp, index] : order) {
        if (!logged.empty() && logged.back() == stamp) {
            recording.incidents.add(repeatOf(series, stamp, samples.back(), series.samples[index], recording.frames));
        } else {
            logged.push_back(stamp);
            samples.push_back(series.samples[index]);
        }
    }
    series.stamps = std::move(logged);
    series.samples = std::move(samples);
}

/// Those that were noted as the samples came only say whether there are any, since sorting may have moved them.
void findParentChanges(RecordedEdge& edge) {
    for (std::size_t index = std::exchange(edge.parentChanges, {}).empty() ? edge.samples.size() : 1;
         index < edge.samples.size(); ++index) {
        if (edge.samples[index].parent != edge.samples[index - 1].parent) {
            edge.parentChanges.push_back(index);
        }
    }
}

} // namespace

RecordingBuilder::RecordingBuilder(std::int64_t fileBytes)
    : samplesLeft_(std::min<std::int64_t>(3'000'000 + 4 * fileBytes, 200'000'000)), mostSamples_(samplesLeft_) {}

int RecordingBuilder::sourceNamed(const QString& topic) {
    if (!sources_.contains(topic)) {
        sources_.insert(topic, staticSource + 1 + static_cast<int>(sources_.size()));
    }
    return sources_.value(topic);
}

int RecordingBuilder::frameNamed(QByteArrayView name) {
    name = name.sliced(name.startsWith('/') ? 1 : 0);
    auto found = frameIndexes_.constFind(borrowedName(name));
    if (found == frameIndexes_.cend()) {
        checkNameCount();
        found = frameIndexes_.insert(name.toByteArray(), static_cast<int>(edges_.size()));
        recording_.frames << QString::fromUtf8(name);
        edges_.emplace_back();
    }
    return *found;
}

void RecordingBuilder::addEdge(int source, int child, Stamp stamp, EdgeSample sample) {
    // A quaternion that was typed with three decimals is nearer than this.
    constexpr double lengthTolerance = 2e-3;
    countSample();
    const QString& name = recording_.frames.at(child);
    const std::optional<Stamp> when = source == staticSource ? std::nullopt : std::optional(stamp);
    const double length = glm::length(sample.rotation);
    if (!std::isfinite(length) || !isFinite(sample.position)) {
        recording_.incidents.add({Incident::Cause::NotFinite, name, when});
        return;
    }
    if (std::abs(length - 1) > lengthTolerance) {
        recording_.incidents.add({Incident::Cause::NotUnit, name, when, length});
    }
    if (length == 0) {
        return;
    }
    sample.rotation /= length;

    RecordedEdge& edge = edges_[child][source];
    if (edge.stamps.empty()) {
        edge.name = name;
        edge.child = child;
        edge.isStatic = source == staticSource;
    }
    if (edge.isStatic) {
        addStaticEdge(edge, sample);
    } else {
        if (!edge.samples.empty() && edge.samples.back().parent != sample.parent) {
            edge.parentChanges.push_back(edge.samples.size());
        }
        appendSample(edge, stamp, sample, shareRead_);
    }
}

/// The last one counts, as in tf2.
void RecordingBuilder::addStaticEdge(RecordedEdge& edge, const EdgeSample& sample) {
    if (!edge.samples.empty() && edge.samples.front().parent != sample.parent) {
        recording_.incidents.add(
            {.cause = Incident::Cause::TwoParents,
             .node = edge.name,
             .others = {recording_.frames[edge.samples.front().parent], recording_.frames[sample.parent]}});
    } else if (!edge.samples.empty() &&
               (glm::distance(edge.samples.front().position, sample.position) > 1e-6 ||
                std::abs(glm::dot(edge.samples.front().rotation, sample.rotation)) < 1 - 1e-12)) {
        recording_.incidents.add({Incident::Cause::StaticTwice, edge.name});
    }
    edge.stamps = {0};
    edge.samples = {sample};
}

void RecordingBuilder::addJoint(int source, QByteArrayView name, Stamp stamp, double value) {
    countSample();
    // Drivers say so that they do not measure a joint.
    if (!std::isfinite(value)) {
        return;
    }
    auto found = jointIndexes_.constFind(borrowedName(name));
    if (found == jointIndexes_.cend()) {
        checkNameCount();
        found = jointIndexes_.insert(name.toByteArray(), static_cast<int>(joints_.size()));
        joints_.emplace_back();
    }
    RecordedJoint& joint = joints_[*found][source];
    if (joint.stamps.empty()) {
        joint.name = QString::fromUtf8(name);
    }
    appendSample(joint, stamp, value, shareRead_);
}

void RecordingBuilder::describe(QByteArrayView urdf) {
    if (!urdf.isEmpty()) {
        recording_.description = urdf.toByteArray();
    }
}

void RecordingBuilder::warn(const QString& text) {
    constexpr qsizetype mostWarnings = 20;
    if (recording_.warnings.size() < mostWarnings && !recording_.warnings.contains(text)) {
        recording_.warnings << text;
        if (recording_.warnings.size() == mostWarnings) {
            recording_.warnings << Text::tr("any further damage is not listed");
        }
    }
}

bool RecordingBuilder::isPastLimit() const {
    return samplesLeft_ < 0 || frameIndexes_.size() + jointIndexes_.size() >= mostRecordedNames;
}

void RecordingBuilder::countSample() {
    if (--samplesLeft_ < 0) {
        throw BadFile{Text::tr("it has more than %1 samples, the limit for a file of its size").arg(mostSamples_)};
    }
}

void RecordingBuilder::checkNameCount() const {
    if (frameIndexes_.size() + jointIndexes_.size() >= mostRecordedNames) {
        throw BadFile{Text::tr("a recording has at most %1 frames and joints").arg(mostRecordedNames)};
    }
}

/// For each frame /tf wins, then /tf_static, and then the topic with the most samples.
std::vector<RecordedEdge> RecordingBuilder::chosenEdges() {
    std::vector<RecordedEdge> chosen;
    for (std::map<int, RecordedEdge>& bySource : edges_) {
        if (bySource.contains(tfSource) && bySource.contains(staticSource)) {
            recording_.incidents.add({Incident::Cause::StaticAndMoving, bySource[tfSource].name});
        }
        if (!bySource.empty()) {
            auto& [source, first] = *bySource.begin();
            chosen.push_back(std::move(source <= staticSource ? first : longestSeries(bySource)));
        }
    }
    return chosen;
}

std::vector<RecordedJoint> RecordingBuilder::chosenJoints() {
    std::vector<RecordedJoint> chosen;
    for (std::map<int, RecordedJoint>& bySource : joints_) {
        chosen.push_back(std::move(longestSeries(bySource)));
    }
    return chosen;
}

Recording RecordingBuilder::finish() && {

    recording_.edges = chosenEdges();
    recording_.joints = chosenJoints();
    const auto forEachMoving = [this](auto visit) {
        for (RecordedEdge& edge : recording_.edges) {
            if (!edge.isStatic) {
                visit(edge);
            }
        }
        std::ranges::for_each(recording_.joints, visit);
    };

    std::optional<Stamp> end;
    forEachMoving([&](const auto& series) { end = std::max(end, std::optional(std::ranges::max(series.stamps))); });
    recording_.start = recording_.end = end.value_or(0);
    forEachMoving([&](auto& series) { putInOrder(series, recording_.end > earliestDate, recording_); });
    const auto isEmpty = [](const auto& series) { return series.stamps.empty(); };
    std::erase_if(recording_.edges, isEmpty);
    std::erase_if(recording_.joints, isEmpty);
    forEachMoving([&](StampSeries& series) {
        recording_.start = std::min(recording_.start, series.stamps.front());
        series.usual = usualInterval(series.stamps, series.stamps.size() > 20 ? 0.9 : 0.75);
    });
    std::ranges::for_each(recording_.edges, findParentChanges);
    return std::move(recording_);
}

} // namespace orrery
