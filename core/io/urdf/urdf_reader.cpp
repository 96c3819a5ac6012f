#include "core/io/urdf/urdf_reader.h"

#include "core/animators/joint.h"
#include "core/animators/joint_values.h"
#include "core/files/files.h"
#include "core/io/urdf/ros_packages.h"
#include "core/io/urdf/urdf_warnings.h"
#include "core/limits.h"
#include "core/math/roundoff.h"
#include "core/meshes/mesh_file.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

#include <QDir>
#include <QDomDocument>
#include <QXmlStreamReader>

namespace orrery {

namespace {

[[noreturn]] void refuse(const QDomNode& where, const QString& cause) {
    throw BadFile{cause, std::max(0, where.lineNumber())};
}

QList<QDomElement> childrenOf(const QDomElement& parent, const QString& tag) {
    QList<QDomElement> found;
    for (QDomElement child = parent.firstChildElement(tag); !child.isNull(); child = child.nextSiblingElement(tag)) {
        found << child;
    }
    return found;
}

QString required(const QDomElement& element, const char* attribute, const QDomElement& owner) {
    if (element.attribute(attribute).isEmpty()) {
        refuse(owner, Text::tr("<%1> needs the attribute \"%2\"").arg(owner.tagName(), attribute));
    }
    return element.attribute(attribute);
}

std::vector<double> numbersOf(const QDomElement& element, const char* attribute, std::vector<double> otherwise) {
    if (!element.hasAttribute(attribute)) {
        return otherwise;
    }
    const QStringList words = element.attribute(attribute).simplified().split(u' ');
    bool isGood = words.size() == std::ssize(otherwise);
    for (int index = 0; isGood && index < words.size(); ++index) {
        otherwise[index] = words[index].toDouble(&isGood);
        isGood = isGood && std::abs(otherwise[index]) < 1e300;
    }
    if (!isGood) {
        refuse(element, Text::tr("\"%1\" must be %2 numbers with decimal points and spaces between, not \"%3\"")
                            .arg(attribute, QString::number(otherwise.size()), oneLine(element.attribute(attribute))));
    }
    return otherwise;
}

double numberOf(const QDomElement& element, const char* attribute, double otherwise) {
    return numbersOf(element, attribute, {otherwise}).front();
}

Vec3 vectorOf(const QDomElement& element, const char* attribute, const Vec3& otherwise = Vec3(0)) {
    const std::vector<double> numbers = numbersOf(element, attribute, {otherwise.x, otherwise.y, otherwise.z});
    return {numbers[0], numbers[1], numbers[2]};
}

class UrdfReader {
public:
    UrdfReader(const QDomElement& robot, const QString& path)
        : robot_(robot), home_(QFileInfo(path).absoluteDir()), packages_(home_) {}

    Reading read() {
        warnings_ = urdfWarnings(robot_);
        const QDomNodeList materials = robot_.elementsByTagName("material");
        for (int index = materials.size(); index-- > 0;) {
            if (const std::optional<int> color = colorIn(materials.at(index).toElement())) {
                colors_[materials.at(index).toElement().attribute("name")] = *color;
            }
        }
        std::ranges::for_each(childrenOf(robot_, "link"), [this](const QDomElement& link) { addLink(link); });
        if (nodes_.empty()) {
            refuse(robot_, Text::tr("the robot has no <link>"));
        }
        const QList<QDomElement> joints = childrenOf(robot_, "joint");
        for (const QDomElement& joint : joints) {
            if (!std::exchange(joints_[required(joint, "name", joint)], joint).isNull()) {
                warnings_ << Text::tr("two joints are called \"%1\"").arg(oneLine(joint.attribute("name")));
            }
        }
        if (!robot_.elementsByTagName("texture").isEmpty()) {
            warnings_ << Text::tr("a material's <texture> is not supported; only a mesh's own textures are drawn");
        }
        std::ranges::for_each(joints, [this](const QDomElement& joint) { addJoint(joint); });
        Reading reading = importedScene(std::move(nodes_), UpAxis::Z, warnings_);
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
    static std::optional<int> colorIn(const QDomElement& material) {
        const QDomElement color = material.firstChildElement("color");
        const std::vector<double> rgba = numbersOf(color, "rgba", {1, 1, 1, 1});
        return color.isNull() ? std::nullopt : std::optional(packedColor(glm::vec3(rgba[0], rgba[1], rgba[2])));
    }

    void addLink(const QDomElement& link) {
        const QString name = required(link, "name", link);
        if (!linkIndex_.try_emplace(name, nodes_.size()).second) {
            refuse(link, Text::tr("the link \"%1\" is defined twice").arg(oneLine(name)));
        }
        Node node{.id = std::ssize(nodes_) + 1};
        node.values.set(nodes::name, name);
        for (const QDomElement& part : childrenOf(link, "visual") + childrenOf(link, "collision")) {
            if (std::optional<Record> shape = shapeOf(part)) {
                node.shapes.push_back(std::move(*shape));
            }
        }
        nodes_.push_back(std::move(node));
    }

    QString meshPath(const QString& name) {
        const QString scheme = name.section("://", 0, 0);
        const QString rest = name.section("://", 1);
        return QDir::cleanPath(scheme == u"package" || scheme == u"model"
                                   ? packages_.pathOf(rest)
                                   : home_.absoluteFilePath(scheme == u"file" ? rest : name));
    }

    std::optional<Record> shapeOf(const QDomElement& part) {
        const QDomElement geometry = part.firstChildElement("geometry").firstChildElement();
        const QString kind = geometry.tagName();
        if (!QStringList{"box", "sphere", "cylinder", "capsule", "mesh"}.contains(kind)) {
            warnings_ << Text::tr("the geometry <%1> on line %2 is not supported")
                             .arg(oneLine(kind), QString::number(part.lineNumber()));
            return std::nullopt;
        }
        Record shape(shapeKindNamed(kind.toStdString()));
        const double radius = numberOf(geometry, "radius", 0);
        const std::map<std::string_view, Value> sizes{
            {"size", vectorOf(geometry, "size")},
            {"radius", radius},
            {"height", numberOf(geometry, "length", 0) + (kind == u"capsule" ? 2 * radius : 0)}};
        for (const Property* property : shape.schema().properties) {
            if (sizes.contains(property->key) && !property->check(sizes.at(property->key))) {
                warnings_ << Text::tr("the <%1> on line %2 has no size, and is left out")
                                 .arg(kind, QString::number(geometry.lineNumber()));
                return std::nullopt;
            }
            shape.setValue(*property, sizes.contains(property->key) ? sizes.at(property->key) : property->initial);
        }
        const QDomElement origin = part.firstChildElement("origin");
        Vec3 degrees = glm::degrees(vectorOf(origin, "rpy"));
        if (kind == u"mesh") {
            shape.set(shapes::file, meshPath(required(geometry, "filename", geometry)))
                .set(shapes::scale, vectorOf(geometry, "scale", Vec3(1)));
        } else if (kind == u"cylinder" || kind == u"capsule") {
            // Theirs lie along z, and ours along y.
            degrees = eulerAngles(eulerRotation(degrees, RotationOrder::Xyz) * rotationAbout(unitAxis(0), 90),
                                  RotationOrder::Xyz);
        }
        const QDomElement material = part.firstChildElement("material");
        const bool isCollision = part.tagName() == u"collision";
        const int named = colors_.value(material.attribute("name"), shape[shapes::color]);
        return shape.set(shapes::offset, vectorOf(origin, "xyz"))
            .set(shapes::rotation, withoutRoundoff(degrees, Vec3(0)))
            .set(shapes::collision, isCollision)
            .set(shapes::color, isCollision         ? 0x4fdcb0
                                : material.isNull() ? shape[shapes::color]
                                                    : colorIn(material).value_or(named));
    }

    Node& linkOf(const QDomElement& joint, const char* role) {
        const QString name = joint.firstChildElement(role).attribute("link");
        if (!linkIndex_.contains(name)) {
            refuse(joint, Text::tr("the %1 link \"%2\" of the joint \"%3\" is missing")
                              .arg(role, oneLine(name), oneLine(joint.attribute("name"))));
        }
        return nodes_[linkIndex_.at(name)];
    }

    /// What takes the joint's numbers to ours.
    static double unitOf(const QDomElement& joint) {
        return joint.attribute("type") == u"prismatic" ? 1 : glm::degrees(1.0);
    }

    void addJoint(const QDomElement& source) {
        const QString name = source.attribute("name");
        const QString type = required(source, "type", source);
        Node& child = linkOf(source, "child");
        if (std::exchange(child.parent, linkOf(source, "parent").id) != worldId) {
            refuse(source,
                   Text::tr("the link \"%1\" is the child of two joints").arg(oneLine(child.values[nodes::name])));
        }
        const QDomElement origin = source.firstChildElement("origin");
        child.values.set(nodes::position, vectorOf(origin, "xyz"))
            .set(nodes::rotation, withoutRoundoff(glm::degrees(vectorOf(origin, "rpy")), Vec3(0)));
        const Vec3 axis = type == u"fixed" || type == u"floating"
                              ? unitAxis(0)
                              : vectorOf(source.firstChildElement("axis"), "xyz", unitAxis(0));
        if (!std::isnormal(magnitude(axis))) {
            refuse(source, Text::tr("the axis of the joint \"%1\" is zero").arg(oneLine(name)));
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
            refuse(source, Text::tr("the joint type \"%1\" is not one of URDF's").arg(oneLine(type)));
        }
    }

    void addLimitsAndMimic(Record& animator, const QDomElement& source) {
        const QDomElement limit = source.firstChildElement("limit");
        const double lower = numberOf(limit, "lower", 0);
        const double upper = numberOf(limit, "upper", 0);
        // Files for simulators leave limits out, or give them the wrong way round, to mean that there are none.
        if (source.attribute("type") != u"continuous" && (limit.hasAttribute("lower") || limit.hasAttribute("upper")) &&
            lower <= upper) {
            animator.set(joint::minimum, withoutRoundoff(lower * unitOf(source)))
                .set(joint::maximum, withoutRoundoff(upper * unitOf(source)))
                .set(joint::value, joint::withinLimits(animator, 0));
        }
        const QDomElement mimic = source.firstChildElement("mimic");
        const QDomElement leader = joints_.value(mimic.attribute("joint"));
        if (!mimic.isNull() && (leader.isNull() || leader.attribute("type") == u"fixed")) {
            warnings_ << Text::tr("the joint \"%1\" mimics \"%2\", which is missing or fixed")
                             .arg(oneLine(source.attribute("name")), oneLine(mimic.attribute("joint")));
        } else if (!mimic.isNull()) {
            animator.set(joint::leaderNode, linkOf(leader, "child").id)
                .set(joint::leaderName, leader.attribute("name"))
                .set(joint::multiplier, numberOf(mimic, "multiplier", 1) * (unitOf(source) / unitOf(leader)))
                .set(joint::leaderOffset, numberOf(mimic, "offset", 0) * unitOf(source));
        }
    }

    QDomElement robot_;
    QDir home_;
    RosPackages packages_;
    std::vector<Node> nodes_;
    std::map<QString, std::size_t> linkIndex_;
    QHash<QString, QDomElement> joints_;
    QHash<QString, int> colors_;
    QStringList warnings_;
};

QString xacroAdvice() {
    return Text::tr("this is a xacro file. Expand it first, with: xacro FILE > robot.urdf");
}

/// What has to be known before the file becomes a tree.
void checkOutline(const QByteArray& bytes) {
    std::size_t depth = 0;
    std::size_t links = 0;
    QXmlStreamReader xml(bytes);
    xml.setNamespaceProcessing(false);
    while (!xml.atEnd()) {
        depth -= xml.readNext() == QXmlStreamReader::EndElement ? 1 : 0;
        if (!xml.isStartElement()) {
            continue;
        }
        const auto line = static_cast<int>(xml.lineNumber());
        // An expanded file may still declare xacro's namespace.
        if (xml.qualifiedName().startsWith(u"xacro:") ||
            std::ranges::any_of(xml.attributes(), [](const QXmlStreamAttribute& attribute) {
                return attribute.value().contains(u"${");
            })) {
            throw BadFile{xacroAdvice(), line};
        }
        if (++depth > deepestNesting) {
            throw BadFile{Text::tr("the XML is nested more than %1 deep").arg(deepestNesting), line};
        }
        if (depth == 2 && xml.qualifiedName() == u"link" && ++links > mostNodes) {
            throw BadFile{tooManyNodes(), line};
        }
    }
}

} // namespace

Reading readUrdf(const QByteArray& bytes, const QString& path) {
    if (path.endsWith(".xacro", Qt::CaseInsensitive)) {
        throw BadFile{xacroAdvice()};
    }
    checkOutline(bytes);
    QDomDocument document;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const QDomDocument::ParseResult result = document.setContent(bytes); !result) {
        throw BadFile{Text::tr("not valid XML: %1").arg(result.errorMessage), static_cast<int>(result.errorLine)};
    }
#else
    QString cause;
    if (int line = 0; !document.setContent(bytes, &cause, &line)) {
        throw BadFile{Text::tr("not valid XML: %1").arg(cause), line};
    }
#endif
    if (document.documentElement().tagName() != u"robot") {
        refuse(document.documentElement(), Text::tr("the top element must be <robot>"));
    }
    return UrdfReader(document.documentElement(), path).read();
}

} // namespace orrery
