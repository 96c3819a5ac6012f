#include "core/io/urdf/urdf_writer.h"

#include "core/eval/evaluator.h"
#include "core/io/common/left_out.h"
#include "core/io/urdf/kept_xml.h"
#include "core/io/urdf/urdf_extras.h"
#include "core/io/urdf/urdf_geometry.h"
#include "core/io/urdf/urdf_joints.h"
#include "core/math/roundoff.h"
#include "core/scene/robot_parts.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {
namespace {

/// Links must differ in name, and so must joints.
class UrdfNames {
public:
    /// The name is kept for the first that asks for it.
    void reserve(const QString& name) { reserved_.insert(name); }

    QString claim(const QString& wanted, bool isReservedForIt = true) {
        QString name = wanted;
        int& number = numbers_.try_emplace(wanted, 1).first->second;
        while (taken_.contains(name) || ((name != wanted || !isReservedForIt) && reserved_.contains(name))) {
            name = wanted + u'_' + QString::number(++number);
        }
        taken_.insert(name);
        return name;
    }

private:
    std::set<QString> reserved_;
    std::set<QString> taken_;
    std::map<QString, int> numbers_;
};

/// A link, and what leads from a node's frame, or from part of the way to it, to the link's.
struct Mounting {
    QString link;
    Affine linkFromNode;
};

class UrdfWriter {
public:
    UrdfWriter(const WriteRequest& request, const Mat3& axes)
        : scene_(request.project.scene), evaluator_(scene_), axes_(axes), geometry_(request), joints_(scene_),
          robot_(document_.append_child("robot")) {
        for (const Node* node : scene_.nodesInOrder() | std::views::drop(1)) {
            linkNames_.reserve(node->values[nodes::name]);
            std::ranges::for_each(jointNamesOf(*node), [this](const QString& name) { jointNames_.reserve(name); });
        }
    }

    Result<Writing> writeRobot(const QString& name) {
        const std::vector<NodeId>& roots = scene_.children(worldId);
        const bool isItsOwnBase = roots.size() == 1 && jointsIn(roots.front()).empty() &&
                                  isNearly(rigidPartOf(Affine{axes_} * localOf(roots.front())), Affine());
        mountings_[worldId] = {isItsOwnBase ? QString() : linkNames_.claim("world", false), {axes_}};
        if (!isItsOwnBase) {
            setText(robot_.append_child("link"), "name", mountings_[worldId].link);
        }
        if (roots.size() > 1) {
            warnings_ << Text::tr("a robot has one root, so the scene's hang from a new link \"%1\"")
                             .arg(mountings_[worldId].link);
        }
        std::ranges::for_each(roots, [this](NodeId root) { addSubtree(root); });
        warnings_ << extras_.addTo(robot_);
        setText(robot_, "name", attributeOf(robot_, "name").isEmpty() ? name : attributeOf(robot_, "name"));
        return finish().map(
            [this] { return Writing{"<?xml version=\"1.0\"?>\n" + xmlText(robot_, pugi::format_indent), warnings_}; });
    }

    Result<Writing> writeFragment(const std::vector<NodeId>& roots) {
        for (const NodeId root : roots) {
            const NodeId parent = scene_.node(root).parent;
            mountings_[parent] = {parent == worldId ? "world" : scene_.name(parent), {}};
            addSubtree(root);
        }
        return finish().map([this] {
            Writing writing{{}, warnings_};
            std::ranges::for_each(robot_,
                                  [&](XmlElement part) { writing.bytes += xmlText(part, pugi::format_indent); });
            return writing;
        });
    }

private:
    static bool isJointFactor(const Factor& factor) {
        return factor.isFedBy<JointChannel>() && factor.type != Factor::Type::AxisScale;
    }

    Slot slotOf(NodeId id) const { return evaluator_.rig().slot(id); }
    Affine localOf(NodeId id) const { return evaluator_.parentFromNode(slotOf(id), {}).value_or(Affine()); }

    std::vector<const Factor*> jointsIn(NodeId id) const {
        std::vector<const Factor*> found;
        for (const Factor& factor : evaluator_.rig().factors(slotOf(id))) {
            if (isJointFactor(factor)) {
                found.push_back(&factor);
            }
        }
        return found;
    }

    static Affine rigidPartOf(const Affine& matrix) {
        return {rigidRotation(matrix.linear).value_or(Mat3(1.0)), matrix.origin};
    }

    /// One for each joint that moves, or else for its fixed one. It is empty for one that has none.
    QStringList jointNamesOf(const Node& node) const {
        QStringList names;
        for (const Factor* factor : jointsIn(node.id)) {
            names << node.animators[factor->animator][joint::name];
        }
        pugi::xml_document scratch;
        const XmlElement kept = appendKept(scratch, node.values[keptUrdf::joint], "joint");
        return names.isEmpty() || UrdfJoints::standsForAll(kept, node) ? QStringList(attributeOf(kept, "name")) : names;
    }

    QString claimJoint(const Node& node, const QString& own, const QString& link) {
        QString name = jointNames_.claim(own.isEmpty() ? link + "_joint" : own, !own.isEmpty());
        if (!own.isEmpty() && name != own) {
            renumbered_.insert(node.id);
        }
        return name;
    }

    /// A left-handed node's z is its link's -z, which is no stretch.
    bool isUnstretched(const Mat3& linkFromNode) const {
        return isNearly({linkFromNode}, {}) || isNearly({linkFromNode}, {scaling({1, 1, glm::determinant(axes_)})});
    }

    /// Hangs a link from the mounting, which then is on that link.
    void attach(XmlElement joint, const QString& name, const QString& link, Mounting& mounting) {
        const Affine origin = rigidPartOf(mounting.linkFromNode);
        const Affine rest{glm::transpose(origin.linear) * mounting.linkFromNode.linear};
        if (joint) {
            extras_.noteJoint(attributeOf(joint, "name"), name);
            setText(joint, "name", name);
            setText(childOf(joint, "parent"), "link", mounting.link);
            setText(childOf(joint, "child"), "link", link);
            setOrigin(joint, origin);
        }
        mounting = {link, isUnstretched(rest.linear) ? Affine{scaling({1, 1, std::round(rest.linear[2].z)})} : rest};
    }

    void addSubtree(NodeId root) {
        for (const NodeId id : scene_.subtree(root)) {
            const Node& node = scene_.node(id);
            const QString name = node.values[nodes::name];
            const QString link = linkNames_.claim(name.trimmed().isEmpty() ? "link" : name, !name.trimmed().isEmpty());
            Mounting mounting = mountings_.at(node.parent);
            extras_.begin(node);
            addJoints(node, link, mounting);
            addLink(node, mounting);
            mountings_[id] = mounting;
        }
    }

    void addJoints(const Node& node, const QString& link, Mounting& mounting) {
        const bool isBase = mounting.link.isEmpty();
        XmlElement kept = isBase ? XmlElement() : appendKept(robot_, node.values[keptUrdf::joint], "joint");
        const bool isWhole = UrdfJoints::standsForAll(kept, node);
        std::vector<const Factor*> moving = isWhole ? std::vector<const Factor*>() : jointsIn(node.id);
        if (moving.empty()) {
            mounting.linkFromNode = mounting.linkFromNode * (isWhole ? compose(node.placement()) : localOf(node.id));
            attach(kept, isBase ? QString() : claimJoint(node, attributeOf(kept, "name"), link), link, mounting);
            return isWhole ? void() : UrdfJoints::setFixed(kept);
        }
        const std::vector<Evaluator::FactorAt> factors = evaluator_.factorsAt(slotOf(node.id), {});
        // What follows the last joint needs a fixed one of its own, unless it only stretches.
        Affine tail;
        for (const Evaluator::FactorAt& each : factors) {
            tail = isJointFactor(each.factor) ? Affine{.origin = -each.factor.center} : tail * each.matrix;
        }
        const bool endsOnJoint = isNearly({rigidRotation(tail.linear).value_or(Mat3(1.0)), tail.origin}, Affine());
        for (const Evaluator::FactorAt& each : factors) {
            if (!isJointFactor(each.factor)) {
                mounting.linkFromNode = mounting.linkFromNode * each.matrix;
                continue;
            }
            const Address address{node.id, Part::Animator, each.factor.animator};
            const QString name = claimJoint(node, scene_.record(address)[joint::name], link);
            const bool isLast = endsOnJoint && &each.factor == moving.back();
            addMovingJoint(kept ? std::exchange(kept, {}) : robot_.append_child("joint"), name,
                           isLast ? link : addBareLink(name + "_link"), each.factor, address, mounting);
        }
        if (!endsOnJoint) {
            const XmlElement fixed = robot_.append_child("joint");
            attach(fixed, jointNames_.claim(link + "_mount", false), link, mounting);
            UrdfJoints::setFixed(fixed);
        }
    }

    void addMovingJoint(XmlElement element, const QString& name, const QString& link, const Factor& factor,
                        const Address& address, Mounting& mounting) {
        mounting.linkFromNode = mounting.linkFromNode * Affine{.origin = factor.center};
        attach(element, name, link, mounting);
        const Mat3 stretch = mounting.linkFromNode.linear;
        const bool turns = factor.type == Factor::Type::Turn;
        const Vec3 axis = stretch * factor.axis * (turns && glm::determinant(stretch) < 0 ? -1.0 : 1.0);
        joints_.setMotion(element, address, std::isnormal(magnitude(axis)) ? axis : factor.axis);
        const Mat3 turn = stretch * rotationAbout(factor.axis, 90);
        if (turns && !isNearly({turn}, {rotationAbout(axis / magnitude(axis), 90) * stretch})) {
            skewed_.insert(address.node);
        }
        mounting.linkFromNode = mounting.linkFromNode * Affine{.origin = -factor.center};
    }

    QString addBareLink(const QString& wanted) {
        QString name = linkNames_.claim(wanted, false);
        setText(robot_.append_child("link"), "name", name);
        return name;
    }

    void addLink(const Node& node, const Mounting& mounting) {
        XmlElement link = appendKept(robot_, node.values[keptUrdf::link], "link");
        extras_.noteLink(attributeOf(link, "name"), mounting.link);
        setText(link, "name", mounting.link);
        const Mat3& linkFromNode = mounting.linkFromNode.linear;
        if (!node.values.isInitial(nodes::mass)) {
            XmlElement inertial = childOf(link, "inertial");
            if (!inertial.child("inertia")) {
                pointMasses_.insert(node.id);
            }
            setNumbers(inertial, "mass", "value", {node.values[nodes::mass]});
            setNumbers(inertial, "origin", "xyz", listOf(linkFromNode * node.values[nodes::centerOfMass]), {0, 0, 0});
            for (const char* moment : {"ixx", "ixy", "ixz", "iyy", "iyz", "izz"}) {
                setText(childOf(inertial, "inertia"), moment,
                        inertial.child("inertia").attribute(moment).as_string("0"));
            }
        } else if (const auto typed = numbersTyped(link.child("inertial").child("mass"), "value");
                   typed.size() == 1 && typed.front() >= 0) {
            link.remove_child("inertial");
        }
        std::ranges::for_each(node.shapes, [&](const Record& shape) { geometry_.add(link, shape, linkFromNode); });
        if (!isUnstretched(linkFromNode)) {
            stretched_.insert(node.id);
        }
    }

    Outcome finish() {
        const auto about = [this](const QString& sentence, const std::function<bool(const Node&)>& test) {
            warnings_ << warningAbout(scene_, sentence, [&](const Node& node) {
                return mountings_.contains(node.id) && mountings_.contains(node.parent) && test(node);
            });
        };
        about(Text::tr("links must differ in name, so these got a number: %1"),
              [this](const Node& node) { return mountings_.at(node.id).link != node.values[nodes::name]; });
        about(Text::tr(
                  "a link has no scale or shear, so these have theirs in their shapes and their children's places: %1"),
              [this](const Node& node) { return stretched_.contains(node.id); });
        about(Text::tr("a joint under an uneven scale cannot turn as it does here: %1"),
              [this](const Node& node) { return skewed_.contains(node.id); });
        about(Text::tr("only joints move a robot, so waves, keys and other animators stay as they are at frame 0: %1"),
              [this](const Node& node) {
                  const auto isOn = [](const Record& animator) { return animator[animators::enabled]; };
                  return std::cmp_greater(std::ranges::count_if(node.animators, isOn), jointsIn(node.id).size()) ||
                         std::ranges::any_of(evaluator_.rig().joints(slotOf(node.id)),
                                             [](const Joint& joint) { return joint.keys != nullptr; });
              });
        about(Text::tr("joints must differ in name, so those of these got a number: %1"),
              [this](const Node& node) { return renumbered_.contains(node.id); });
        about(Text::tr("a mass with no inertia is written as a point: %1"),
              [this](const Node& node) { return pointMasses_.contains(node.id); });
        about(Text::tr("URDF holds no joint's present value, so these start at 0, or the limit nearest to it: %1"),
              [this](const Node& node) {
                  return std::ranges::any_of(evaluator_.rig().joints(slotOf(node.id)), [this](const Joint& joint) {
                      return !joint.mimics() && joint.value != joint::withinLimits(scene_.record(joint.address), 0);
                  });
              });
        about(Text::tr(
                  "a skin or a part of a glTF file is written as a plain STL, at rest and without its materials: %1"),
              [](const Node& node) {
                  return std::ranges::any_of(node.shapes, [](const Record& shape) {
                      return !shape.isInitial(shapes::part) || !shape.isInitial(shapes::joints);
                  });
              });
        about(Text::tr("a camera is only a link, without its field of view: %1"), &Node::isCamera);
        warnings_ << joints_.finish();
        return geometry_.finish(robot_).map([this](const QStringList& warnings) { warnings_ << warnings; });
    }

    const Scene& scene_;
    Evaluator evaluator_;
    Mat3 axes_;
    UrdfGeometry geometry_;
    UrdfJoints joints_;
    UrdfExtras extras_;
    pugi::xml_document document_;
    XmlElement robot_;
    UrdfNames linkNames_;
    UrdfNames jointNames_;
    std::unordered_map<NodeId, Mounting> mountings_;
    std::set<NodeId> stretched_;
    std::set<NodeId> skewed_;
    std::set<NodeId> renumbered_;
    std::set<NodeId> pointMasses_;
    QStringList warnings_;
};

} // namespace

Result<Writing> writeUrdf(const WriteRequest& request) {
    const Project& project = request.project;
    return UrdfWriter(request, project.scene.convention().into({UpAxis::Z}))
        .writeRobot(QFileInfo(request.path).completeBaseName())
        .map([&](Writing writing) {
            writing.warnings << whatOnlyAProjectHolds(project);
            return writing;
        });
}

Result<Writing> urdfFragment(const Scene& scene, const std::vector<NodeId>& roots, const MeshLibrary& library) {
    const Project project{scene};
    const WriteRequest request{.project = project, .path = {}, .library = library};
    return UrdfWriter(request, Mat3(1.0)).writeFragment(scene.topmost(roots));
}

} // namespace orrery
