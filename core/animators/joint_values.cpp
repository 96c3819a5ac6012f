#include "core/animators/joint_values.h"

#include "core/animators/formulas.h"
#include "core/animators/recorded_nodes.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

#include <map>
#include <ranges>

namespace orrery {

namespace {

constexpr int listedJoints = 30;

std::vector<Address> jointsIn(const Scene& scene, const std::vector<NodeId>& owners) {
    std::vector<Address> found;
    for (const NodeId id : owners) {
        for (const int index : joint::indexesIn(scene.node(id))) {
            found.push_back({id, Part::Animator, index});
        }
    }
    return found;
}

Result<Address> leaderOf(const Scene& scene, const Record& follower) {
    const NodeId id = follower[joint::leaderNode];
    const QString name = follower[joint::leaderName];
    if (!scene.contains(id)) {
        return failure(Text::tr("the node #%1 that the joint mimics is gone").arg(id));
    }
    for (const Address& address : jointsIn(scene, {id})) {
        if (name.isEmpty() || jointName(scene, address) == name) {
            return address;
        }
    }
    return failure(name.isEmpty()
                       ? Text::tr("\"%1\" has no joint to mimic").arg(shownName(scene, id))
                       : Text::tr("\"%1\" has no joint \"%2\" to mimic").arg(shownName(scene, id), oneLine(name)));
}

/// Each joint of these nodes that names the joint that it mimics, with that one.
std::vector<std::pair<Address, Address>> mimicsByName(const Scene& scene, const std::vector<NodeId>& owners) {
    std::vector<std::pair<Address, Address>> pairs;
    for (const Address& address : jointsIn(scene, owners)) {
        if (const Record& follower = scene.record(address); !follower.isInitial(joint::leaderName)) {
            if (const Result<Address> leader = leaderOf(scene, follower)) {
                pairs.emplace_back(address, *leader);
            }
        }
    }
    return pairs;
}

/// Gives the formulas of these nodes the names that the joints which they read are to have.
template <class NewName>
void renameInputs(std::vector<ValueEdit>& edits, const Scene& scene, const std::vector<NodeId>& owners,
                  NewName newName) {
    for (const NodeId id : owners) {
        for (int index = 0; index < std::ssize(scene.node(id).animators); ++index) {
            std::vector<Record> inputs = scene.node(id).animators[index][formulas::inputs].all();
            for (Record& input : inputs) {
                if (const auto read = jointNamed(scene, input[formulaInputs::node], input[formulaInputs::joint])) {
                    input.set(formulaInputs::joint, newName(*read));
                }
            }
            if (!inputs.empty()) {
                edits.push_back({{id, Part::Animator, index}, &formulas::inputs, Records(std::move(inputs))});
            }
        }
    }
}

Joint onItsOwn(const Scene& scene, const Address& address, int index, const RecordedNodes* recorded) {
    const Record& record = scene.record(address);
    Joint found{.address = address,
                .value = joint::withinLimits(record, record[joint::value]),
                .source = address,
                .sourceIndex = index,
                .minimum = record[joint::minimum],
                .maximum = record[joint::maximum],
                .isHeld = record[joint::isHeld],
                .keys = record[joint::isHeld] || record.isInitial(joint::keys.times)
                            ? nullptr
                            : joint::keys.curveOf(record, scene.clip())};
    if (recorded && !found.isHeld && (found.recorded = recorded->trackOf(address))) {
        found.keys = nullptr;
        found.recordedUnit = record[waves::drive] == Drive::Rotate ? glm::degrees(1.0) : 1;
    }
    if (record[joint::minimum] > record[joint::maximum]) {
        found.problem = Text::tr("the joint's lower limit is above its upper limit");
    } else if (!record.isInitial(joint::value)) {
        found.problem = joint::limitWarning(record, record[joint::value], {scene});
    }
    return found;
}

QString listOf(const Scene& scene, const std::vector<Address>& candidates) {
    QString list;
    for (const Address& address : candidates | std::views::take(listedJoints)) {
        list +=
            QStringLiteral("\n  #%1:%2  (%3)")
                .arg(QString::number(address.node), joint::shownName(scene, address), shortPath(scene, address.node));
    }
    return list;
}

} // namespace

QString jointName(const Scene& scene, const Address& address) {
    const QString own = scene.record(address)[joint::name];
    return own.isEmpty() ? scene.name(address.node) : own;
}

std::optional<Address> jointNamed(const Scene& scene, NodeId id, const QString& name) {
    for (const Address& address : scene.contains(id) ? jointsIn(scene, {id}) : std::vector<Address>()) {
        if (jointName(scene, address) == name) {
            return address;
        }
    }
    return std::nullopt;
}

std::vector<Joint> jointsOf(const Scene& scene, const std::vector<NodeId>& owners, const RecordedNodes* recorded) {
    std::vector<Joint> joints;
    std::map<Address, std::size_t> indexOf;
    for (const Address& address : jointsIn(scene, owners)) {
        indexOf[address] = joints.size();
        joints.push_back(onItsOwn(scene, address, static_cast<int>(joints.size()), recorded));
    }
    enum class Mark { New, OnTheWay, Done };
    std::vector<Mark> marks(joints.size());
    for (std::size_t start = 0; start < joints.size(); ++start) {
        // Each follows the next, and the last is settled.
        std::vector<std::size_t> chain{start};
        while (marks[chain.back()] == Mark::New) {
            marks[chain.back()] = Mark::OnTheWay;
            Joint& last = joints[chain.back()];
            if (last.recorded || scene.record(last.address).isInitial(joint::leaderNode)) {
                break;
            }
            const Result<Address> leader = leaderOf(scene, scene.record(last.address));
            if (!leader || marks[indexOf.at(*leader)] == Mark::OnTheWay) {
                last.problem = Text::tr("%1, so it keeps its own value")
                                   .arg(leader ? Text::tr("the joint comes round to mimic itself") : leader.error());
                break;
            }
            chain.push_back(indexOf.at(*leader));
        }
        for (; !chain.empty(); chain.pop_back()) {
            const Joint& leader = joints[chain.back()];
            marks[chain.back()] = Mark::Done;
            if (chain.size() > 1) {
                Joint& follower = joints[chain.end()[-2]];
                const double times = scene.record(follower.address)[joint::multiplier];
                const double plus = scene.record(follower.address)[joint::leaderOffset];
                follower = {follower.address,   times * leader.value + plus, leader.source,
                            leader.sourceIndex, times * leader.multiplier,   times * leader.offset + plus};
            }
        }
    }
    return joints;
}

std::vector<ValueEdit> editsToKeepMimics(const Scene& scene, const std::vector<ValueEdit>& edits) {
    std::map<Address, QString> newNames;
    for (const auto& [address, property, value] : edits) {
        if (property == &nodes::name || property == &joint::name) {
            newNames[address] = std::get<QString>(value);
        }
    }
    const auto nameAfter = [&](const Address& address, const Typed<QString>& name) {
        return newNames.contains(address) ? newNames.at(address) : scene.record(address)[name];
    };
    const auto hasJoints = [&](const auto& entry) { return !jointsIn(scene, {entry.first.node}).empty(); };
    std::vector<ValueEdit> more;
    if (std::ranges::any_of(newNames, hasJoints)) {
        const auto newName = [&](const Address& address) {
            const QString own = nameAfter(address, joint::name);
            return own.isEmpty() ? nameAfter({address.node}, nodes::name) : own;
        };
        const std::vector<NodeId> all = scene.subtree(worldId);
        for (const auto& [follower, leader] : mimicsByName(scene, all)) {
            more.push_back({follower, &joint::leaderName, newName(leader)});
        }
        renameInputs(more, scene, all, newName);
    }
    return more;
}

std::vector<ValueEdit> editsToNameLeaders(const Scene& scene, const std::vector<NodeId>& followers) {
    std::vector<ValueEdit> edits;
    for (const auto& [follower, leader] : mimicsByName(scene, followers)) {
        edits.push_back({leader, &joint::name, jointName(scene, leader)});
    }
    std::vector<ValueEdit> unchanged;
    renameInputs(unchanged, scene, followers, [&](const Address& read) {
        edits.push_back({read, &joint::name, jointName(scene, read)});
        return jointName(scene, read);
    });
    return edits;
}

std::vector<std::vector<Address>> jointsMeantBy(const Scene& scene, const QStringList& names) {
    QHash<QString, std::vector<Address>> exact;
    QHash<QString, std::vector<Address>> folded;
    for (const Address& address : jointsIn(scene, names.isEmpty() ? std::vector<NodeId>() : scene.subtree(worldId))) {
        exact[jointName(scene, address)].push_back(address);
        folded[jointName(scene, address).toCaseFolded()].push_back(address);
    }
    std::vector<std::vector<Address>> meant;
    for (const QString& name : names) {
        meant.push_back(exact.value(name, folded.value(name.toCaseFolded())));
        if (meant.back().empty() && name.contains(u':') && folded.contains(name.section(u':', -1).toCaseFolded())) {
            findJoint(scene, name).map([&](const Address& address) { meant.back() = {address}; });
        }
    }
    return meant;
}

Result<Address> findJoint(const Scene& scene, const QString& text) {
    const auto named = [&](const std::vector<NodeId>& owners, const QString& name) {
        std::vector<Address> found = jointsIn(scene, owners);
        std::erase_if(found, [&](const Address& address) { return jointName(scene, address) != name; });
        return found;
    };
    const std::vector<NodeId> all = scene.subtree(worldId);
    std::vector<Address> found = named(all, text);
    // Either name may have colons of its own.
    for (qsizetype colon = text.indexOf(u':'); found.empty() && colon >= 0; colon = text.indexOf(u':', colon + 1)) {
        if (const Result<NodeId> node = findNode(scene, text.left(colon))) {
            found = named({*node}, text.mid(colon + 1));
        }
    }
    if (found.size() == 1) {
        return found.front();
    }
    if (!found.empty()) {
        return failure(Text::tr("the joint \"%1\" is ambiguous. Use NODE:NAME:").arg(oneLine(text)) +
                       listOf(scene, found));
    }
    const std::vector<Address> candidates = jointsIn(scene, all);
    return failure(candidates.empty() ? Text::tr("there is no joint \"%1\": the scene has no joints").arg(oneLine(text))
                                      : Text::tr("there is no joint \"%1\". Candidates:").arg(oneLine(text)) +
                                            listOf(scene, candidates));
}

} // namespace orrery
