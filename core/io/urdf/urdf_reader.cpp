#include "core/io/urdf/urdf_reader.h"

#include "core/animators/joint.h"
#include "core/animators/joint_values.h"
#include "core/files/files.h"
#include "core/io/urdf/urdf_shapes.h"
#include "core/io/urdf/urdf_warnings.h"
#include "core/limits.h"
#include "core/math/roundoff.h"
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
    void warn(XmlElement where, const QString& text) { warnings_ << onLine(file_.lineOf(where), text); }

    void addLink(XmlElement link) {
        const QString name = file_.required(link, "name");
        if (!linkIndex_.try_emplace(name, nodes_.size()).second) {
            file_.refuse(link, Text::tr("the link \"%1\" is defined twice").arg(oneLine(name)));
        }
        Node node{.id = std::ssize(nodes_) + 1};
        node.values.set(nodes::name, name);
        node.shapes = shapes_.shapesOf(link);
        nodes_.push_back(std::move(node));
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

QString xacroAdvice() {
    return Text::tr("this is a xacro file. Expand it first, with: xacro FILE > robot.urdf");
}

} // namespace

Reading readUrdf(const QByteArray& bytes, const QString& path) {
    if (path.endsWith(".xacro", Qt::CaseInsensitive)) {
        throw BadFile{xacroAdvice()};
    }
    const UrdfFile file(bytes);
    if (const XmlElement expression = file.firstExpression()) {
        file.refuse(expression, xacroAdvice());
    }
    // A robot that is whole without its macros opens, as it does in urdfdom.
    const XmlElement macro = file.firstMacro();
    try {
        Reading reading = UrdfReader(file, path).read();
        if (macro) {
            reading.problems.push_back({Problem::Severity::Warning, onLine(file.lineOf(macro), xacroAdvice())});
        }
        return reading;
    } catch (const BadFile&) {
        if (macro) {
            file.refuse(macro, xacroAdvice());
        }
        throw;
    }
}

} // namespace orrery
