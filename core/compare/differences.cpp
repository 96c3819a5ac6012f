#include "core/compare/differences.h"

#include "core/eval/joint_origin.h"
#include "core/explain/motion.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace orrery {
namespace {

/// One of the two scenes, in the older one's axes.
struct Side {
    Side(const Scene& own, const Convention& convention, bool turnsEachNode)
        : scene(own), evaluator(own), axes{own.convention().into(convention)},
          ownAxes{turnsEachNode ? axes.linear : scaling({1, 1, glm::determinant(axes.linear)})},
          pose(evaluator.poseIn(worldId, {}).value()) {}

    Slot slot(NodeId id) const { return evaluator.rig().slot(id); }
    Affine world(NodeId id) const { return axes * pose[slot(id)] * Affine{glm::transpose(ownAxes.linear)}; }
    Affine local(NodeId id, bool withJoints) const {
        return (scene.node(id).parent == worldId ? axes : ownAxes) *
               (withJoints ? evaluator.parentFromNode(slot(id), {}).value_or(Affine()) : originOf(evaluator, id, {})) *
               Affine{glm::transpose(ownAxes.linear)};
    }
    std::span<const Joint> joints(NodeId id) const { return evaluator.rig().joints(slot(id)); }

    Vec3 axisOf(const Address& address) const {
        const Record& animator = scene.record(address);
        const bool isRoot = scene.node(address.node).parent == worldId;
        const Vec3 axis = (animator[waves::space] == Space::Parent && isRoot ? axes : ownAxes).linear *
                          animator[waves::axis] / magnitude(animator[waves::axis]);
        return animator[waves::drive] == Drive::Rotate ? axis * glm::determinant(axes.linear) : axis;
    }

    const Scene& scene;
    Evaluator evaluator;
    Affine axes;
    /// What becomes of the axes of its nodes.
    Affine ownAxes;
    Pose pose;
};

QString inQuotes(const QString& name) {
    return u'"' + oneLine(name) + u'"';
}

class DifferenceFinder {
public:
    DifferenceFinder(const Scene& older, const Scene& newer, double tolerance, bool turnsEachNode)
        : a_(older, older.convention(), true), b_(newer, older.convention(), turnsEachNode), tolerance_(tolerance),
          olderOf_(matchByName(newer, older)) {}

    std::vector<Difference> find() {
        std::set<NodeId> kept;
        for (const Node* node : b_.scene.nodesInOrder() | std::views::drop(1)) {
            if (olderOf_.contains(node->id)) {
                compare(a_.scene.node(*kept.insert(olderOf_.at(node->id)).first), *node);
            } else {
                add(Difference::Kind::Added, b_.scene, node->id,
                    Text::tr("added under %1").arg(inQuotes(b_.scene.name(node->parent))));
            }
        }
        for (const Node* node : a_.scene.nodesInOrder() | std::views::drop(1)) {
            if (!kept.contains(node->id)) {
                add(Difference::Kind::Removed, a_.scene, node->id, Text::tr("removed"));
            }
        }
        return std::move(found_);
    }

private:
    Difference& add(Difference::Kind kind, const Scene& scene, NodeId id, const QString& text) {
        return found_.emplace_back(Difference{kind, id, scene.name(id), shownName(scene, id) + ": " + text});
    }

    bool differ(const Affine& a, const Affine& b) const {
        return magnitude(a.origin - b.origin) > tolerance_ ||
               longestAxis(a.linear - b.linear) > tolerance_ * std::max(1.0, longestAxis(a.linear));
    }

    /// The sentence gets the amounts at its last place.
    void addMotion(Difference::Kind kind, NodeId id, const QString& sentence, const Affine& a, const Affine& b) {
        const Separation apart(a, b);
        const double degrees = apart.turnDegrees.value_or(0);
        const auto stretchOf = [](const Affine& matrix) {
            return Affine{glm::transpose(rigidRotation(matrix.linear).value_or(Mat3(1.0))) * matrix.linear};
        };
        const QString amounts = Text::tr("by %1 and %2°")
                                    .arg(apart.distance <= tolerance_ ? QStringLiteral("0")
                                         : apart.distance < 0.01      ? significantNumber(1000 * apart.distance) + " mm"
                                                                      : significantNumber(apart.distance),
                                         significantNumber(glm::radians(degrees) > tolerance_ ? degrees : 0));
        Difference& added = add(kind, b_.scene, id,
                                sentence.arg(differ(stretchOf(a), stretchOf(b))
                                                 ? Text::tr("%1, with another scale or shear").arg(amounts)
                                                 : amounts));
        added.distance = apart.distance;
        added.degrees = degrees;
    }

    void compare(const Node& a, const Node& b) {
        // A format with no joints has them in its nodes' places.
        const bool withJoints = a_.joints(a.id).empty() || b_.joints(b.id).empty();
        const Affine before = a_.local(a.id, withJoints);
        const Affine after = b_.local(b.id, withJoints);
        if (!olderOf_.contains(b.parent) || olderOf_.at(b.parent) != a.parent) {
            const QString parents = Text::tr("its parent was %1 and is %2")
                                        .arg(inQuotes(a_.scene.name(a.parent)), inQuotes(b_.scene.name(b.parent)));
            addMotion(Difference::Kind::Parent, b.id, Text::tr("moved in the world %1"), a_.world(a.id),
                      b_.world(b.id));
            found_.back().message = differ(a_.world(a.id), b_.world(b.id)) ? found_.back().message + "; " + parents
                                                                           : shownName(b_.scene, b.id) + ": " + parents;
        } else if (differ(before, after)) {
            addMotion(Difference::Kind::Moved, b.id, Text::tr("moved in its parent %1"), before, after);
        } else if (differ(a_.world(a.id), b_.world(b.id))) {
            addMotion(Difference::Kind::Carried, b.id, Text::tr("carried in the world %1"), a_.world(a.id),
                      b_.world(b.id));
        }
        compareJoints(a.id, b.id);
    }

    void compareJoints(NodeId a, NodeId b) {
        const std::span<const Joint> before = a_.joints(a);
        const std::span<const Joint> after = b_.joints(b);
        for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
            const bool isGone = index >= after.size();
            const QString name = inQuotes(isGone ? jointName(a_.scene, before[index].address)
                                                 : jointName(b_.scene, after[index].address));
            if (isGone || index >= before.size()) {
                add(Difference::Kind::Joint, b_.scene, b,
                    (isGone ? Text::tr("the joint %1 is gone") : Text::tr("the joint %1 is new")).arg(name));
                continue;
            }
            const Vec3 from = a_.axisOf(before[index].address);
            const Vec3 to = b_.axisOf(after[index].address);
            const double radians = std::atan2(magnitude(glm::cross(from, to)), glm::dot(from, to));
            QStringList changes = changesOf(before[index], after[index]);
            if (radians > tolerance_) {
                changes.prepend(
                    magnitude(from + to) <= tolerance_
                        ? Text::tr("its axis is flipped")
                        : Text::tr("its axis is turned by %1°").arg(significantNumber(glm::degrees(radians))));
            }
            if (!changes.isEmpty()) {
                add(Difference::Kind::Joint, b_.scene, b, Text::tr("the joint %1: %2").arg(name, changes.join("; ")))
                    .degrees = glm::degrees(radians);
            }
        }
    }

    QStringList changesOf(const Joint& a, const Joint& b) const {
        const Record& before = a_.scene.record(a.address);
        const Record& after = b_.scene.record(b.address);
        if (before[waves::drive] != after[waves::drive]) {
            return {Text::tr("it is of another type")};
        }
        QStringList changes;
        const bool turns = after[waves::drive] == Drive::Rotate;
        const auto tell = [&](const QString& what, const QString& was, const QString& is) {
            changes << Text::tr("%1 was %2 and is %3").arg(what, was, is);
        };
        const auto compareNumbers = [&](const QString& what, double was, double is, bool isAmount = true) {
            const auto text = [&](double number) {
                return std::isinf(number) ? Text::tr("none")
                                          : QString::number(number, 'g', 10) + (turns && isAmount ? "°" : "");
            };
            if (was != is && std::abs(was - is) > (turns && isAmount ? glm::degrees(tolerance_) : tolerance_)) {
                tell(what, text(was), text(is));
            }
        };
        const auto leaderOf = [](const Scene& scene, const Joint& joint) {
            return joint.mimics() ? inQuotes(jointName(scene, joint.source)) : Text::tr("none");
        };
        if (jointName(a_.scene, a.address) != jointName(b_.scene, b.address)) {
            tell(Text::tr("its name"), inQuotes(jointName(a_.scene, a.address)),
                 inQuotes(jointName(b_.scene, b.address)));
        }
        compareNumbers(Text::tr("its lower limit"), before[joint::minimum], after[joint::minimum]);
        compareNumbers(Text::tr("its upper limit"), before[joint::maximum], after[joint::maximum]);
        if (leaderOf(a_.scene, a) != leaderOf(b_.scene, b)) {
            tell(Text::tr("its leader"), leaderOf(a_.scene, a), leaderOf(b_.scene, b));
        }
        compareNumbers(Text::tr("its multiplier"), a.multiplier, b.multiplier, false);
        compareNumbers(Text::tr("its offset"), a.offset, b.offset);
        if (!b.mimics()) {
            compareNumbers(Text::tr("its value"), a_.evaluator.jointValue(a, {}), b_.evaluator.jointValue(b, {}));
        }
        if (before[waves::space] != after[waves::space] ||
            magnitude(a_.ownAxes * before[waves::center] - b_.ownAxes * after[waves::center]) > tolerance_) {
            changes << Text::tr("it acts at another place");
        }
        return changes;
    }

    Side a_;
    Side b_;
    double tolerance_;
    std::unordered_map<NodeId, NodeId> olderOf_;
    std::vector<Difference> found_;
};

} // namespace

std::unordered_map<NodeId, NodeId> matchByName(const Scene& from, const Scene& to) {
    QHash<QString, std::array<std::vector<NodeId>, 2>> named;
    for (int side = 0; const Scene* scene : {&from, &to}) {
        for (const Node* node : scene->nodesInOrder() | std::views::drop(1)) {
            named[node->values[nodes::name]].at(side).push_back(node->id);
        }
        ++side;
    }
    // Namesakes under one parent go in their order.
    std::multimap<std::pair<NodeId, QString>, NodeId> byParent;
    for (const Node* node : to.nodesInOrder() | std::views::drop(1)) {
        byParent.emplace(std::pair(node->parent, node->values[nodes::name]), node->id);
    }
    std::unordered_map<NodeId, NodeId> match{{worldId, worldId}};
    for (const Node* node : from.nodesInOrder() | std::views::drop(1)) {
        const auto& [here, there] = named[node->values[nodes::name]];
        const std::pair key(match.contains(node->parent) ? match.at(node->parent) : -1, node->values[nodes::name]);
        if (here.size() == 1 && there.size() == 1) {
            match[node->id] = there.front();
        } else if (const auto first = byParent.lower_bound(key); first != byParent.end() && first->first == key) {
            match[node->id] = byParent.extract(first).mapped();
        }
    }
    return match;
}

const char* Difference::key() const {
    return std::array{"added", "removed", "parent", "moved", "carried", "joint"}.at(static_cast<int>(kind));
}

std::vector<Difference> differencesBetween(const Scene& older, const Scene& newer, double tolerance) {
    if (older.replay() || newer.replay()) {
        std::array scenes{older, newer};
        std::ranges::for_each(scenes, &Scene::dropRecordings);
        return differencesBetween(scenes[0], scenes[1], tolerance);
    }
    std::vector<Difference> asGltf = DifferenceFinder(older, newer, tolerance, true).find();
    if (newer.convention().into(older.convention()) == Mat3(1.0)) {
        return asGltf;
    }
    // Some conversions turn every node's own axes, and others only the whole.
    std::vector<Difference> asAWhole = DifferenceFinder(older, newer, tolerance, false).find();
    return asAWhole.size() < asGltf.size() ? asAWhole : asGltf;
}

double usualTolerance(const QStringList& paths) {
    return paths.filter(QRegularExpression(R"(\.(gltf|glb)$)", QRegularExpression::CaseInsensitiveOption)).isEmpty()
               ? 1e-9
               : 1e-5;
}

} // namespace orrery
