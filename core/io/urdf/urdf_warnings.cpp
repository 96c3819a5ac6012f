#include "core/io/urdf/urdf_warnings.h"

#include "core/files/problem.h"
#include "core/text/text.h"

#include <QHash>
#include <QSet>

namespace orrery {

namespace {

struct Known {
    /// The children that it has at most one of.
    QStringList single;
    QStringList others = {};
    /// Empty where any may stand.
    QStringList attributes = {};
};

void check(const UrdfFile& file, XmlElement element, QStringList& warnings) {
    static const QHash<QString, Known> elements{
        {"link",
         {{},
          {"visual", "collision", "inertial", "contact", "collision_checking", "self_collision_checking",
           "self_filter"}}},
        {"joint",
         {{"origin", "parent", "child", "axis", "limit", "mimic"}, {"calibration", "dynamics", "safety_controller"}}},
        {"visual", {{"origin", "geometry"}, {"material"}}},
        {"collision", {{"origin", "geometry"}, {"material"}}},
        {"geometry", {{"box", "sphere", "cylinder", "capsule", "mesh"}}},
        {"origin", {{}, {}, {"xyz", "rpy", "quat_xyzw"}}},
        {"axis", {{}, {}, {"xyz", "rpy"}}},
        {"limit", {{}, {}, {"lower", "upper", "effort", "velocity", "acceleration", "deceleration", "jerk"}}},
        {"mimic", {{}, {}, {"joint", "multiplier", "offset"}}},
        {"mesh", {{}, {}, {"filename", "scale"}}}};
    const auto known = elements.find(element.name());
    if (known == elements.end()) {
        return;
    }
    const auto warn = [&](XmlElement place, const QString& sentence, const QString& name) {
        warnings << file.at(place, sentence.arg(oneLine(name), element.name()));
    };
    const QString unknown = Text::tr("\"%1\" is not known in <%2>, and is ignored");
    const QString repeated = Text::tr("\"%1\" is given twice in <%2>, and only the first counts");
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const QString name = attribute.name();
        // A prefix marks another program's extension.
        if (!known->attributes.isEmpty() && !known->attributes.contains(name) && !name.contains(u':')) {
            warn(element, unknown, name);
        } else if (element.attribute(attribute.name()) != attribute) {
            warn(element, repeated, name);
        } else if (name == u"quat_xyzw" && element.attribute("rpy")) {
            warn(element, Text::tr("\"%1\" is ignored, since <%2> also has \"rpy\""), name);
        }
    }
    QSet<QString> seen;
    for (const XmlElement child : elementsIn(element)) {
        const QString name = child.name();
        if (known->single.contains(name) && seen.contains(name)) {
            warn(child, repeated, name);
        } else if (known->single.contains(name) || known->others.contains(name)) {
            seen << name;
            check(file, child, warnings);
        } else if (!name.contains(u':') && tagOf(element) != "geometry") {
            warn(child, unknown, name);
        }
    }
}

} // namespace

QStringList urdfWarnings(const UrdfFile& file) {
    QStringList warnings = file.warnings();
    for (const XmlElement child : elementsIn(file.robot())) {
        check(file, child, warnings);
        if (const QString name = child.name();
            name != name.toLower() && (name.toLower() == u"link" || name.toLower() == u"joint")) {
            warnings << file.at(child, name + u' ' + Text::tr("must be spelled \"%1\"").arg(name.toLower()));
        }
    }
    return warnings;
}

} // namespace orrery
