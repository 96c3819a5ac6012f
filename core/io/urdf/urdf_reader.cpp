#include "core/io/urdf/urdf_reader.h"

#include "core/animators/joint.h"
#include "core/animators/joint_values.h"
#include "core/files/files.h"
#include "core/io/urdf/kept_xml.h"
#include "core/io/urdf/urdf_extras.h"
#include "core/io/urdf/urdf_shapes.h"
#include "core/io/urdf/urdf_warnings.h"
#include "core/limits.h"
#include "core/math/roundoff.h"
#include "core/scene/robot_parts.h"
#include "core/text/text.h"

namespace orrery {

namespace {

class UrdfReader {
public:
    UrdfReader(const UrdfFile& file, const QString& path)
        : file_(file), warnings_(urdfWarnings(file)), shapes_(file, path, warnings_) {}

    Reading read() {
        const auto links = file_.robot().children("link");
        if (links.begin() == links.end()) {
            file_.refuse(file_.robot(), Text::tr("the robot has no <link>"));
        }
        if (std::cmp_greater(std::distance(links.begin(), links.end()), mostNodes)) {
            file_.refuse(file_.robot(), tooManyNodes());
        }
        for (const XmlElement link : links) {
            addLink(link);
        }
        for (const XmlElement joint : file_.robot().children("joint")) {
            if (std::exchange(joints_[file_.required(joint, "name")], joint)) {
                warn(joint, Text::tr("two joints are called \"%1\"").arg(oneLine(attributeOf(joint, "name"))));
            }
        }
        for (const XmlElement joint : file_.robot().children("joint")) {
            addJoint(joint);
        }
        keepExtras(file_.robot(), nodes_);
        warnings_.removeDuplicates();
        Reading reading = importedScene(std::move(nodes_), UpAxis::Z, warnings_);
        reading.namesMissingFiles = true;
        if (reading.project) {
            const Scene& scene = reading.project->scene;
            for (const Joint& found : jointsOf(scene, scene.subtree(worldId))) {
                if (!found.problem.isEmpty()) {
                    reading.problems.push_back(
                        {Problem::Severity::Warning, joint::shownName(scene, found.address) + ": " + found.problem});
                }
            }
        }
        return reading;
    }

private:
    void warn(XmlElement where, const QString& text) { warnings_ << file_.at(where, text); }

    void addLink(XmlElement link) {
        const QString name = file_.required(link, "name");
        if (!linkIndex_.try_emplace(name, nodes_.size()).second) {
            file_.refuse(link, Text::tr("the link \"%1\" is defined twice").arg(oneLine(name)));
        }
        Node node{.id = std::ssize(nodes_) + 1};
        node.values.set(nodes::name, name);
        node.shapes = shapes_.shapesOf(link);
        node.values.set(keptUrdf::link, keptText(link, std::bind_front(&UrdfShapes::hasUsed, &shapes_)));
        addMass(node.values, link.child("inertial"));
        nodes_.push_back(std::move(node));
    }

    /// It moves nothing, so one that cannot be read only stays as it was typed.
    static void addMass(Record& values, XmlElement inertial) {
        const std::vector<double> mass = numbersTyped(inertial.child("mass"), "value", {-1});
        const std::vector<double> center = numbersTyped(inertial.child("origin"), "xyz", {0, 0, 0});
        if (mass.size() == 1 && mass.front() >= 0 && center.size() == 3) {
            values.set(nodes::mass, mass.front()).set(nodes::centerOfMass, {center[0], center[1], center[2]});
        }
    }

    Node& linkOf(XmlElement joint, const char* role) {
        const QString name = attributeOf(joint.child(role), "link");
        if (!linkIndex_.contains(name)) {
            file_.refuse(joint, Text::tr("the %1 link \"%2\" of the joint \"%3\" is missing")
                                    .arg(role, oneLine(name), oneLine(attributeOf(joint, "name"))));
        }
        return nodes_[linkIndex_.at(name)];
    }

    /// What takes the joint's numbers to ours.
    static double unitOf(XmlElement joint) {
        return attributeOf(joint, "type") == u"prismatic" ? 1 : glm::degrees(1.0);
    }

    void addJoint(XmlElement source) {
        const QString name = attributeOf(source, "name");
        const QString type = file_.required(source, "type");
        Node& child = linkOf(source, "child");
        const NodeId parent = linkOf(source, "parent").id;
        if (child.parent != worldId) {
            warn(source, Text::tr("the link \"%1\" is the child of two joints, and only the first counts")
                             .arg(oneLine(child.values[nodes::name])));
            return;
        }
        child.parent = parent;
        child.values.set(keptUrdf::joint, keptText(source));
        const XmlElement origin = source.child("origin");
        child.values.set(nodes::position, file_.vectorOf(origin, "xyz"))
            .set(nodes::rotation, withoutRoundoff(file_.degreesOf(origin), Vec3(0)));
        const Vec3 axis = type == u"fixed" || type == u"floating"
                              ? unitAxis(0)
                              : file_.vectorOf(source.child("axis"), "xyz", unitAxis(0));
        if (!std::isnormal(magnitude(axis))) {
            warn(source, Text::tr("the axis of the joint \"%1\" is zero, so it is fixed").arg(oneLine(name)));
            return;
        }
        const auto add = [&](const QString& suffix, Drive channel, const Vec3& direction) -> Record& {
            return child.animators.emplace_back(Record(joint::kind)
                                                    .set(joint::name, name + suffix)
                                                    .set(waves::drive, channel)
                                                    .set(waves::axis, direction));
        };
        if (type == u"revolute" || type == u"continuous" || type == u"prismatic") {
            addLimitsAndMimic(add({}, type == u"prismatic" ? Drive::Move : Drive::Rotate, axis), source);
        } else if (type == u"planar") {
            const Mat3 plane = rotationBetween(unitAxis(2), axis / magnitude(axis));
            add("_x", Drive::Move, plane[0]);
            add("_y", Drive::Move, plane[1]);
            add("_yaw", Drive::Rotate, axis);
        } else if (type == u"floating" || type == u"spherical") {
            for (int which = type == u"floating" ? 0 : 3; which < 6; ++which) {
                add(std::array{"_x", "_y", "_z", "_yaw", "_pitch", "_roll"}.at(which),
                    which < 3 ? Drive::Move : Drive::Rotate, unitAxis(which < 3 ? which : 5 - which));
            }
        } else if (type != u"fixed") {
            file_.refuse(source, Text::tr("the joint type \"%1\" is not one of URDF's").arg(oneLine(type)));
        }
    }

    void addLimitsAndMimic(Record& animator, XmlElement source) {
        const XmlElement limit = source.child("limit");
        const double lower = file_.numberOf(limit, "lower", 0);
        const double upper = file_.numberOf(limit, "upper", 0);
        // Files for simulators leave limits out, or give them the wrong way round, to mean that there are none.
        if (attributeOf(source, "type") != u"continuous" && (limit.attribute("lower") || limit.attribute("upper")) &&
            lower <= upper) {
            animator.set(joint::minimum, withoutRoundoff(lower * unitOf(source)))
                .set(joint::maximum, withoutRoundoff(upper * unitOf(source)))
                .set(joint::value, joint::withinLimits(animator, 0));
        }
        const XmlElement mimic = source.child("mimic");
        const XmlElement leader = joints_.value(attributeOf(mimic, "joint"));
        if (mimic && (!leader || attributeOf(leader, "type") == u"fixed")) {
            warnings_ << Text::tr("the joint \"%1\" mimics \"%2\", which is missing or fixed")
                             .arg(oneLine(attributeOf(source, "name")), oneLine(attributeOf(mimic, "joint")));
        } else if (mimic) {
            animator.set(joint::leaderNode, linkOf(leader, "child").id)
                .set(joint::leaderName, attributeOf(leader, "name"))
                .set(joint::multiplier, file_.numberOf(mimic, "multiplier", 1) * (unitOf(source) / unitOf(leader)))
                .set(joint::leaderOffset, file_.numberOf(mimic, "offset", 0) * unitOf(source));
        }
    }

    const UrdfFile& file_;
    QStringList warnings_;
    UrdfShapes shapes_;
    std::vector<Node> nodes_;
    std::map<QString, std::size_t> linkIndex_;
    QHash<QString, XmlElement> joints_;
};

Reading readXacro(const XmlFile& file, const ReadRequest& request) {
    Reading reading;
    try {
        const UrdfFile expanded(expandXacro(file, request.path, request.arguments, reading));
        if (!expanded.robot().child("link")) {
            throw BadFile{Text::tr("it makes no <link>. If it only defines macros, open the file that calls them")};
        }
        Reading robot = UrdfReader(expanded, request.path).read();
        std::ranges::move(robot.problems, std::back_inserter(reading.problems));
        reading.project = std::move(robot.project);
        reading.namesMissingFiles = true;
    } catch (const BadFile& bad) {
        reading.problems.push_back({.text = bad.cause, .line = bad.line});
    }
    return reading;
}

} // namespace

Reading readUrdf(const ReadRequest& request) {
    const UrdfFile file(request.bytes);
    const bool isPlainlyXacro = request.path.endsWith(".xacro", Qt::CaseInsensitive) || file.firstExpression();
    if (!isPlainlyXacro && !file.firstMacro()) {
        return UrdfReader(file, request.path).read();
    }
    Reading reading = readXacro(file, request);
    if (reading.project || isPlainlyXacro) {
        return reading;
    }
    // A robot that is whole without its macros opens, as it does in urdfdom.
    try {
        Reading plain = UrdfReader(file, request.path).read();
        const Problem& error = reading.problems.back();
        plain.problems.push_back(
            {Problem::Severity::Warning, Text::tr("its xacro is left out: %1").arg(error.text), error.line});
        return plain.project ? plain : reading;
    } catch (const BadFile&) {
        return reading;
    }
}

} // namespace orrery
