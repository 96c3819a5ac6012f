#include "core/scene/robot_parts.h"

#include "core/scene/record.h"

namespace orrery {
namespace {

Typed<QString> keptXml(const char* key, std::string_view group) {
    return {{.key = key,
             .type = ValueType::Line,
             .initial = QString(),
             .isCosmetic = true,
             .since = 2,
             .group = group,
             .opensGroup = true,
             .offered = never}};
}

} // namespace

const Typed<double> nodes::mass{{
    .key = "mass",
    .label = QT_TRANSLATE_NOOP("Label", "Mass (kg)"),
    .help = QT_TRANSLATE_NOOP("Label", "In kilograms. It moves nothing: it is for a URDF, and for the centre of mass."),
    .initial = std::numeric_limits<double>::infinity(),
    .range = notNegative,
    .isCosmetic = true,
    .since = 2,
    .group = "inertial",
}};

const Typed<Vec3> nodes::centerOfMass{{
    .key = "center",
    .label = QT_TRANSLATE_NOOP("Label", "Its centre"),
    .help = QT_TRANSLATE_NOOP("Label", "Where the centre of mass is, in the node's own frame."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .isCosmetic = true,
    .since = 2,
    .group = "inertial",
    .opensGroup = true,
    .offered = [](const Record& values) { return !values.isInitial(mass); },
}};

const Typed<QString> keptUrdf::link = keptXml("link", "urdf");
const Typed<QString> keptUrdf::joint = keptXml("joint", "urdf");
const Typed<QString> keptUrdf::extras = keptXml("extras", "urdf");
const Typed<QString> keptUrdf::robot = keptXml("robot", "urdf");
const Typed<QString> keptUrdf::shape = keptXml("urdf", {});

} // namespace orrery
