#include "core/recordings/findings.h"

#include "core/animators/joint_values.h"
#include "core/animators/recorded_nodes.h"
#include "core/recordings/incident_search.h"
#include "core/recordings/robot_joints.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QSet>

namespace orrery {
namespace {

struct IncidentWords {
    const char* kind;
    QString what;
    QString usualCause;
};

QString incidentAmount(const Incident& incident) {
    const QString number = QString::number(incident.amount, 'g', 4);
    if (incident.measure == Incident::Measure::Plain) {
        return number;
    }
    return incident.measure == Incident::Measure::Degrees ? number + u'°' : number + QStringLiteral(" m");
}

IncidentWords wordsFor(const Incident& incident) {
    const QString name = someNames({incident.node});
    const QString amount = incidentAmount(incident);
    const QString others = someNames(incident.others);
    const QString twoPublishers = Text::tr("Usually two nodes publish it, or one was started twice.");
    const QString twoClocks = Text::tr("Usually two computers' clocks differ, or one node is not on simulation time.");
    switch (incident.cause) {
    case Incident::Cause::Gap:
        return {"gap", Text::tr("%1 falls silent for %2 s").arg(name, amount),
                Text::tr("Usually its node stalled or stopped, or the network dropped it.")};
    case Incident::Cause::Jump:
        return {"jump", Text::tr("%1 jumps by %2 in one step").arg(name, amount),
                Text::tr("Usually a localiser found itself again, odometry was reset, or a sensor misread.")};
    case Incident::Cause::JointJump:
        return {"jump", Text::tr("%1 jumps by %2 in one step").arg(name, amount),
                Text::tr("Usually its encoder misread, or was set to zero again.")};
    case Incident::Cause::TwoParents:
        return {"two-parents", Text::tr("%1 has two parents: %2").arg(name, others),
                Text::tr("Usually two nodes publish it, where one should publish an edge higher up.")};
    case Incident::Cause::Cycle:
        return {"cycle", Text::tr("%1 is its own ancestor, through %2").arg(name, others),
                Text::tr("Usually one edge has its parent and its child the wrong way round.")};
    case Incident::Cause::Disconnected:
        return {"disconnected", Text::tr("the tree under %1 is not joined to the tree under %2").arg(name, others),
                Text::tr("Usually /tf_static was not recorded, or a frame's name is spelt in two ways.")};
    case Incident::Cause::RepeatedStamp:
        return {"two-sources", Text::tr("%1 repeats a stamp, and only the first sample counts").arg(name),
                Text::tr("Usually two nodes publish it, or one publishes faster than its clock ticks.")};
    case Incident::Cause::TwoStreams:
        return {"two-sources", Text::tr("two streams take turns on %1").arg(name), twoPublishers};
    case Incident::Cause::StaticAndMoving:
        return {"two-sources", Text::tr("%1 is on both /tf and /tf_static, and only /tf counts").arg(name),
                twoPublishers};
    case Incident::Cause::StaticTwice:
        return {"two-sources", Text::tr("%1 has different values on /tf_static, and only the last counts").arg(name),
                twoPublishers};
    case Incident::Cause::Backwards:
        return {"clock", Text::tr("the stamps of %1 go back by %2 s").arg(name, amount),
                Text::tr("Usually a clock was set, or a simulation or a replay started again.")};
    case Incident::Cause::ZeroStamp:
        return {"clock", Text::tr("%1 has a sample with the stamp 0, which is left out").arg(name),
                Text::tr("Usually its node does not fill in the header.")};
    case Incident::Cause::SetLate:
        return {"clock", Text::tr("the stamps of %1 leap from a running time to a date").arg(name),
                Text::tr("Usually its computer set its clock only after the recording began.")};
    case Incident::Cause::Ahead:
        return {"clock", Text::tr("%1 runs about %2 s ahead of the others").arg(name, amount), twoClocks};
    case Incident::Cause::Behind:
        return {"clock", Text::tr("%1 runs about %2 s behind the others").arg(name, amount), twoClocks};
    case Incident::Cause::NotUnit:
        return {"quaternion", Text::tr("the quaternion of %1 has the length %2, not 1").arg(name, amount),
                Text::tr("Usually it was typed by hand, or its w was left at 0.")};
    case Incident::Cause::NotFinite:
        return {"quaternion", Text::tr("%1 has a sample that is not finite, which is left out").arg(name),
                Text::tr("Usually a filter diverged, or something was divided by zero.")};
    case Incident::Cause::PastLimit:
        break;
    }
    return {"limit", Text::tr("the joint %1 goes up to %2 past its limit").arg(name, amount),
            Text::tr("Usually the description's limits, or the joint's zero, differ from the real robot's.")};
}

/// A clock that is set back lays two stretches of a stream over each other, which then only seem to be two streams.
std::vector<Incident> withoutConsequences(std::vector<Incident> incidents) {
    QSet<QString> setBack;
    for (const Incident& incident : incidents) {
        if (incident.cause == Incident::Cause::Backwards && incident.amount > 0.1) {
            setBack << incident.node;
        }
    }
    std::erase_if(incidents, [&](const Incident& incident) {
        return setBack.contains(incident.node) &&
               (incident.cause == Incident::Cause::TwoStreams || incident.cause == Incident::Cause::RepeatedStamp);
    });
    return incidents;
}

/// One message carries many frames or joints, and a fault of its stamp is then the fault of each.
std::vector<std::pair<Incident, QStringList>> groupedByMessage(const std::vector<Incident>& incidents) {
    std::map<std::tuple<std::optional<Stamp>, Incident::Cause, double, std::int64_t, QString>, std::size_t> places;
    std::vector<std::pair<Incident, QStringList>> groups;
    for (const Incident& incident : incidents) {
        const bool isOfStamps = QStringList{"gap", "clock", "two-sources"}.contains(wordsFor(incident).kind);
        const auto [place, isNew] = places.try_emplace(
            {incident.stamp, incident.cause, incident.amount, incident.count, isOfStamps ? QString() : incident.node},
            groups.size());
        if (isNew) {
            groups.emplace_back(incident, QStringList());
        } else {
            groups[place->second].second << incident.node;
        }
    }
    std::vector<std::pair<Incident, QStringList>> inOrder;
    inOrder.reserve(places.size());
    for (const auto& [key, place] : places) {
        inOrder.push_back(std::move(groups[place]));
    }
    return inOrder;
}

void findNodes(std::vector<Finding>& findings, const Scene& scene) {
    QStringList names;
    std::ranges::transform(findings, std::back_inserter(names), &Finding::node);
    const QHash<QString, NodeId> frames = nodesByName(scene);
    const std::vector<std::vector<Address>> joints = jointsMeantBy(scene, names);
    for (std::size_t index = 0; index < findings.size(); ++index) {
        findings[index].id =
            frames.value(findings[index].node, joints[index].empty() ? worldId : joints[index].front().node);
    }
}

} // namespace

std::vector<Finding> findingsOf(const Recording& recording, const Scene& robot, std::optional<Stamp> zero) {
    IncidentList incidents = recording.incidents;
    findTimingIncidents(recording, incidents);
    findTreeIncidents(recording, robot, incidents);
    findMotionIncidents(recording, robot, incidents);

    std::vector<Finding> findings;
    for (const auto& [incident, alike] : groupedByMessage(withoutConsequences(incidents.all()))) {
        const IncidentWords words = wordsFor(incident);
        Finding finding{words.kind, incident.node, std::nullopt, words.what};
        if (incident.stamp) {
            finding.seconds = toSeconds(*incident.stamp - zero.value_or(recording.start));
            finding.message = Text::tr("at %1 s, %2").arg(roundedNumber(*finding.seconds, 3), words.what);
        }
        if (incident.count > 1) {
            finding.message = Text::tr("%1 (one of %2 times)").arg(finding.message, QString::number(incident.count));
        }
        if (!alike.isEmpty()) {
            finding.message = Text::tr("%1. The same goes for %2").arg(finding.message, someNames(alike));
        }
        finding.message = Text::tr("%1. %2", "two sentences").arg(finding.message, words.usualCause);
        findings.push_back(std::move(finding));
    }
    findNodes(findings, robot);
    return findings;
}

} // namespace orrery
