#include "core/math/rotation.h"
#include "core/scene/robot_parts.h"
#include "core/shapes/shape.h"

#include <algorithm>

namespace orrery {
namespace {

Schema shapeSchema(const char* key, const char* label, std::vector<const Property*> properties) {
    properties.insert(properties.end(), {&shapes::color, &shapes::opacity, &shapes::texture, &shapes::offset,
                                         &shapes::rotation, &shapes::scale, &shapes::collision, &keptUrdf::shape});
    return {key, label, std::move(properties)};
}

Typed<double> radiusOf(double initial, const char* help) {
    return {{.key = "radius",
             .label = QT_TRANSLATE_NOOP("Label", "Radius"),
             .help = help,
             .initial = initial,
             .range = positive}};
}

const Typed<double> radius = radiusOf(0.5, QT_TRANSLATE_NOOP("Label", "From the shape's y axis to its rim."));
const Typed<double> capsuleRadius = radiusOf(0.25, QT_TRANSLATE_NOOP("Label", "The radius of the body and its ends."));
const Typed<double> boneRadius =
    radiusOf(0.125, QT_TRANSLATE_NOOP("Label", "From the bone's axis to its widest corners."));
const Typed<double> ringRadius =
    radiusOf(0.375, QT_TRANSLATE_NOOP("Label", "From the centre to the middle of the tube."));

const Typed<double> height{{
    .key = "height",
    .label = QT_TRANSLATE_NOOP("Label", "Height"),
    .help = QT_TRANSLATE_NOOP("Label", "The whole length along the shape's y axis."),
    .initial = 1.0,
    .range = positive,
}};

const Typed<double> tube{{
    .key = "tube",
    .label = QT_TRANSLATE_NOOP("Label", "Tube"),
    .help = QT_TRANSLATE_NOOP("Label", "The radius of the tube."),
    .initial = 0.125,
    .range = positive,
}};

const Typed<double> sides{{
    .key = "sides",
    .label = QT_TRANSLATE_NOOP("Label", "Sides"),
    .help = QT_TRANSLATE_NOOP("Label", "The number of side faces. One of them faces +x."),
    .type = ValueType::Integer,
    .initial = 6.0,
    .range = {.minimum = 3, .maximum = 1024},
}};

const Typed<Vec3> boxSize{{
    .key = "size",
    .label = QT_TRANSLATE_NOOP("Label", "Size"),
    .help = QT_TRANSLATE_NOOP("Label", "The full lengths of the edges."),
    .type = ValueType::Vector,
    .initial = Vec3(1),
    .range = notNegative,
}};

const Typed<Vec2> planeSize{{
    .key = "size",
    .label = QT_TRANSLATE_NOOP("Label", "Size"),
    .help = QT_TRANSLATE_NOOP("Label", "The full lengths of the edges."),
    .type = ValueType::Pair,
    .initial = Vec2(1),
    .range = notNegative,
    .components = {"x", "z"},
}};

ShapeForm columnForm(const Record& shape) {
    return {{shape[radius], shape[height], shape[radius]}};
}

Profile bottomDisc() {
    return {{{0, -0.5}, {0, -1}}, {{1, -0.5}, {0, -1}}};
}

/// Its faces share their corners, which leaves a third of the vertices to light.
Mesh coarseBox() {
    Mesh mesh;
    mesh.isFaceted = true;
    for (int corner = 0; corner < 8; ++corner) {
        mesh.vertices.push_back({glm::vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5F, {}});
    }
    for (int axis = 0; axis < 3; ++axis) {
        const std::uint32_t own = 1U << axis;
        const std::uint32_t next = 1U << (axis + 1) % 3;
        const std::uint32_t third = 7 - own - next;
        mesh.vertices[own].normal = unitAxis(axis);
        mesh.vertices[7 - own].normal = -unitAxis(axis);
        mesh.indices.insert(mesh.indices.end(),
                            {own + next, 7, own, 7, own + third, own, 0, third, 7 - own, next, 0, 7 - own});
    }
    return mesh;
}

const ShapeKind box{
    shapeSchema("box", QT_TRANSLATE_NOOP("Label", "Box"), {&boxSize}),
    [](const Record& shape) { return ShapeForm{shape[boxSize]}; },
    [](double, double fineness) {
        return fineness < 0.5 ? coarseBox() : extrude({{0.5, 0.5}, {0.5, -0.5}, {-0.5, -0.5}, {-0.5, 0.5}});
    },
};

const ShapeKind sphere{
    shapeSchema("sphere", QT_TRANSLATE_NOOP("Label", "Sphere"), {&radius}),
    [](const Record& shape) { return ShapeForm{Vec3(shape[radius])}; },
    [](double, double fineness) { return revolve({arc({0, 0}, 1, -90, 90, fineness)}, fineness); },
};

const ShapeKind cylinder{
    shapeSchema("cylinder", QT_TRANSLATE_NOOP("Label", "Cylinder"), {&radius, &height}),
    columnForm,
    [](double, double fineness) {
        return revolve(
            {bottomDisc(), {{{1, -0.5}, {1, 0}}, {{1, 0.5}, {1, 0}}}, {{{1, 0.5}, {0, 1}}, {{0, 0.5}, {0, 1}}}},
            fineness);
    },
};

const ShapeKind cone{
    shapeSchema("cone", QT_TRANSLATE_NOOP("Label", "Cone"), {&radius, &height}),
    columnForm,
    [](double, double fineness) {
        // Rings crowd toward the tip, where one long band would shade in streaks.
        Profile side;
        for (const double width : {1.0, 0.5, 0.25, 0.1, 0.0}) {
            side.push_back({{width, 0.5 - width}, glm::normalize(Vec2(1, 1))});
        }
        return revolve({bottomDisc(), side}, fineness);
    },
};

/// The variant is the share of the half height that is straight.
const ShapeKind capsule{
    shapeSchema("capsule", QT_TRANSLATE_NOOP("Label", "Capsule"), {&capsuleRadius, &height}),
    [](const Record& shape) {
        const double half = std::max(shape[height] / 2, shape[capsuleRadius]);
        return ShapeForm{Vec3(half), 1 - shape[capsuleRadius] / half};
    },
    [](double straight, double fineness) {
        Profile outline = arc({0, -straight}, 1 - straight, -90, 0, fineness);
        std::ranges::copy(arc({0, straight}, 1 - straight, 0, 90, fineness), std::back_inserter(outline));
        return revolve({outline}, fineness);
    },
};

const ShapeKind prism{
    shapeSchema("prism", QT_TRANSLATE_NOOP("Label", "Prism"), {&radius, &height, &sides}),
    [](const Record& shape) { return ShapeForm{columnForm(shape).stretch, shape[sides]}; },
    [](double count, double) {
        std::vector<Vec2> polygon;
        for (int corner = 0; corner < count; ++corner) {
            const auto [sin, cos] = sinCosDegrees(360 * (corner + 0.5) / count);
            polygon.emplace_back(cos, -sin);
        }
        return extrude(polygon);
    },
};

/// The variant is the tube's share of the outer radius.
const ShapeKind torus{
    shapeSchema("torus", QT_TRANSLATE_NOOP("Label", "Torus"), {&ringRadius, &tube}),
    [](const Record& shape) {
        const double outer = shape[ringRadius] + shape[tube];
        return ShapeForm{Vec3(outer), shape[tube] / outer};
    },
    [](double thickness, double fineness) {
        return revolve({arc({1 - thickness, 0}, thickness, -180, 180, fineness)}, fineness);
    },
};

const ShapeKind plane{
    shapeSchema("plane", QT_TRANSLATE_NOOP("Label", "Plane"), {&planeSize}),
    [](const Record& shape) { return ShapeForm{{shape[planeSize].x, 1, shape[planeSize].y}}; },
    [](double, double) {
        Mesh mesh;
        addFace(mesh, {{0.5, 0, 0.5}, {0.5, 0, -0.5}, {-0.5, 0, -0.5}, {-0.5, 0, 0.5}}, {0, 1, 0});
        return mesh;
    },
};

/// Two pyramids on one base, which is near the lower end.
const ShapeKind bone{
    shapeSchema("bone", QT_TRANSLATE_NOOP("Label", "Bone"), {&boneRadius, &height}),
    [](const Record& shape) { return ShapeForm{{shape[boneRadius], shape[height], shape[boneRadius]}}; },
    [](double, double) {
        Mesh mesh;
        for (int side = 0; side < 4; ++side) {
            const Vec3 a = rotationAbout(unitAxis(1), 90.0 * side) * Vec3(1, -0.3, 0);
            const Vec3 b = rotationAbout(unitAxis(1), 90.0) * a;
            for (const double tip : {0.5, -0.5}) {
                addFace(mesh, {tip > 0 ? a : b, tip > 0 ? b : a, {0, tip, 0}},
                        glm::normalize(glm::cross(b - a, Vec3(0, tip, 0) - a) * tip));
            }
        }
        return mesh;
    },
};

/// Its own mesh is the placeholder for a file that cannot be read.
const ShapeKind meshFile{
    shapeSchema("mesh", QT_TRANSLATE_NOOP("Label", "Mesh"),
                {&shapes::file, &shapes::part, &shapes::plainColor, &shapes::joints, &shapes::binds}),
    [](const Record&) { return ShapeForm(); },
    [](double, double) { return extrude({{0.5, 0}, {0, -0.5}, {-0.5, 0}, {0, 0.5}}); },
};

} // namespace

const ShapeKind& shapeKindNamed(std::string_view key) {
    return **std::ranges::find(shapeKinds(), key, [](const ShapeKind* kind) { return std::string_view(kind->key); });
}

Record boneTo(const Vec3& tip, double mostRadius) {
    const double length = magnitude(tip);
    return Record(bone)
        .set(height, length)
        .set(boneRadius, std::min(length / 8, mostRadius))
        .set(shapes::offset, tip / 2.0)
        .set(shapes::color, 0xe8d9b5)
        .set(shapes::rotation, eulerAngles(rotationBetween(unitAxis(1), tip / length), RotationOrder::Xyz));
}

const std::vector<const ShapeKind*>& shapeKinds() {
    static const std::vector<const ShapeKind*> kinds{&box,   &sphere, &cylinder, &cone, &capsule,
                                                     &prism, &torus,  &plane,    &bone, &meshFile};
    return kinds;
}

} // namespace orrery
