#include "core/io/urdf/urdf_warnings.h"

#include "core/text/text.h"

#include <QDomElement>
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

void check(const QDomElement& element, QStringList& warnings) {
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
        {"origin", {{}, {}, {"xyz", "rpy"}}},
        {"axis", {{}, {}, {"xyz", "rpy"}}},
        {"limit", {{}, {}, {"lower", "upper", "effort", "velocity", "acceleration", "deceleration", "jerk"}}},
        {"mimic", {{}, {}, {"joint", "multiplier", "offset"}}},
        {"mesh", {{}, {}, {"filename", "scale"}}}};
    const auto known = elements.find(element.tagName());
    if (known == elements.end()) {
        return;
    }
    const auto warn = [&](const QDomElement& place, const QString& sentence, const QString& name) {
        warnings << Text::tr("line %1: %2")
                        .arg(QString::number(place.lineNumber()), sentence.arg(oneLine(name), element.tagName()));
    };
    const QString unknown = Text::tr("\"%1\" is not known in <%2>, and is ignored");
    for (int index = 0; !known->attributes.isEmpty() && index < element.attributes().size(); ++index) {
        // A prefix marks another program's extension.
        if (const QString name = element.attributes().item(index).nodeName();
            !known->attributes.contains(name) && !name.contains(u':')) {
            warn(element, unknown, name);
        }
    }
    QSet<QString> seen;
    for (QDomElement child = element.firstChildElement(); !child.isNull(); child = child.nextSiblingElement()) {
        const QString name = child.tagName();
        if (known->single.contains(name) && seen.contains(name)) {
            warn(child, Text::tr("\"%1\" is given twice in <%2>, and only the first counts"), name);
        } else if (known->single.contains(name) || known->others.contains(name)) {
            seen << name;
            check(child, warnings);
        } else if (!name.contains(u':') && element.tagName() != u"geometry") {
            warn(child, unknown, name);
        }
    }
}

} // namespace

QStringList urdfWarnings(const QDomElement& robot) {
    QStringList warnings;
    for (QDomElement child = robot.firstChildElement(); !child.isNull(); child = child.nextSiblingElement()) {
        check(child, warnings);
        if (const QString name = child.tagName();
            name != name.toLower() && (name.toLower() == u"link" || name.toLower() == u"joint")) {
            warnings << Text::tr("line %1: %2")
                            .arg(QString::number(child.lineNumber()),
                                 name + u' ' + Text::tr("must be spelled \"%1\"").arg(name.toLower()));
        }
    }
    return warnings;
}

} // namespace orrery
