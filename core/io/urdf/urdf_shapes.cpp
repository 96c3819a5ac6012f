#include "core/io/urdf/urdf_shapes.h"

#include "core/files/problem.h"
#include "core/io/urdf/kept_xml.h"
#include "core/math/roundoff.h"
#include "core/meshes/mesh_file.h"
#include "core/scene/robot_parts.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

namespace orrery {

namespace {

constexpr int collisionColor = 0x4fdcb0;

bool hasTexture(XmlElement material) {
    return !attributeOf(material.child("texture"), "filename").isEmpty();
}

bool saysHowItLooks(XmlElement material) {
    return material.child("color").attribute("rgba") || hasTexture(material);
}

bool hasSuffix(const Record& shape, const QStringList& suffixes) {
    return isMeshFile(shape) && suffixes.contains(QFileInfo(shape[shapes::file]).suffix().toLower());
}

} // namespace

UrdfShapes::UrdfShapes(const UrdfFile& file, const QString& path, QStringList& warnings)
    : file_(file), packages_(path), warnings_(warnings) {
    for (const char* query : {"material", "link/visual/material"}) {
        for (const pugi::xpath_node found : file.robot().select_nodes(query)) {
            const QString name = attributeOf(found.node(), "name");
            if (!name.isEmpty() && !materials_.contains(name) && saysHowItLooks(found.node())) {
                materials_[name] = found.node();
            }
        }
    }
}

std::vector<Record> UrdfShapes::shapesOf(XmlElement link) {
    std::vector<Record> found;
    for (const char* tag : {"visual", "collision"}) {
        for (const XmlElement part : link.children(tag)) {
            try {
                found.push_back(shapeOf(part).set(keptUrdf::shape, keptText(part)));
                used_.insert(part);
            } catch (const BadFile& bad) {
                warn(bad.line, Text::tr("%1, so the <%2> is left out").arg(bad.cause, tag));
            }
        }
    }
    return found;
}

Record UrdfShapes::shapeOf(XmlElement part) {
    const std::vector<XmlElement> geometries = elementsIn(part.child("geometry"));
    if (geometries.empty()) {
        file_.refuse(part, Text::tr("there is no geometry"));
    }
    const XmlElement geometry = geometries.front();
    const bool isCollision = tagOf(part) == "collision";
    Record shape = solidOf(geometry);
    Vec3 scale(1);
    if (isMeshFile(shape)) {
        // Drake's robots give one number for all three.
        scale = attributeOf(geometry, "scale").simplified().contains(u' ') ? file_.vectorOf(geometry, "scale")
                                                                           : Vec3(file_.numberOf(geometry, "scale", 1));
        shape.set(shapes::file,
                  pathIn(geometry,
                         isCollision ? QString() : Text::tr("the mesh %1 is missing, so a placeholder stands for it")));
    }
    Vec3 degrees = file_.degreesOf(part.child("origin"));
    // Our cylinders lie along y and glTF's models stand along it, where a robot has z.
    if (tagOf(geometry) == "cylinder" || tagOf(geometry) == "capsule" || hasSuffix(shape, {"gltf", "glb"})) {
        degrees = eulerAngles(eulerRotation(degrees, RotationOrder::Xyz) * rotationAbout(unitAxis(0), 90),
                              RotationOrder::Xyz);
        std::swap(scale.y, scale.z);
    }
    shape.set(shapes::offset, file_.vectorOf(part.child("origin"), "xyz"))
        .set(shapes::rotation, withoutRoundoff(degrees, Vec3(0)))
        .set(shapes::scale, scale)
        .set(shapes::collision, isCollision);
    if (isCollision) {
        return shape.set(shapes::color, collisionColor);
    }
    const XmlElement own = part.child("material");
    paint(shape, saysHowItLooks(own) ? own : materials_.value(attributeOf(own, "name")));
    return shape;
}

Record UrdfShapes::solidOf(XmlElement geometry) const {
    const QString kind = QString::fromUtf8(geometry.name());
    if (!QStringList{"box", "sphere", "cylinder", "capsule", "mesh"}.contains(kind)) {
        file_.refuse(geometry, Text::tr("the geometry <%1> is not supported").arg(oneLine(kind)));
    }
    Record shape(shapeKindNamed(tagOf(geometry)));
    const double radius = file_.numberOf(geometry, "radius", 0);
    const std::map<std::string_view, Value> sizes{
        {"size", file_.vectorOf(geometry, "size")},
        {"radius", radius},
        {"height", file_.numberOf(geometry, "length", 0) + (kind == u"capsule" ? 2 * radius : 0)}};
    for (const Property* property : shape.schema().properties) {
        if (sizes.contains(property->key) && !property->check(sizes.at(property->key))) {
            file_.refuse(geometry, Text::tr("the <%1> has no size").arg(kind));
        }
        shape.setValue(*property, sizes.contains(property->key) ? sizes.at(property->key) : property->initial);
    }
    return shape;
}

void UrdfShapes::paint(Record& shape, XmlElement material) {
    if (hasTexture(material)) {
        shape.set(shapes::texture,
                  pathIn(material.child("texture"), Text::tr("the texture %1 is missing, and is left out")));
    }
    if (!material.child("color").attribute("rgba")) {
        return;
    }
    try {
        const std::vector<double> rgba = file_.numbersOf(material.child("color"), "rgba", {1, 1, 1, 1});
        // A mesh's own colours come first, as in RViz. An STL file's do not: CAD programs put a grey in every header.
        shape
            .set(hasSuffix(shape, {"dae", "obj", "ply", "gltf", "glb"}) ? shapes::plainColor : shapes::color,
                 packedColor(glm::clamp(Vec3(rgba[0], rgba[1], rgba[2]), 0.0, 1.0)))
            .set(shapes::opacity, std::clamp(rgba[3], 0.0, 1.0));
    } catch (const BadFile& bad) {
        warn(bad.line, Text::tr("%1, so the <%2> is left out").arg(bad.cause, "color"));
    }
}

QString UrdfShapes::pathIn(XmlElement element, const QString& whenMissing) {
    const QString name = attributeOf(element, "filename").trimmed();
    if (name.isEmpty()) {
        file_.refuse(element, Text::tr("<%1> needs the attribute \"%2\"").arg(element.name(), "filename"));
    }
    QString path = packages_.pathOf(name);
    if (tagOf(element) == "mesh" && QFileInfo(path).isFile()) {
        setText(element, keptSize, QString::number(QFileInfo(path).size()));
    }
    if (!whenMissing.isEmpty() && !missing_.contains(path) && !QFileInfo(path).isFile()) {
        missing_ << path;
        warnings_ << file_.at(element, whenMissing.arg(oneLine(name, 300)));
    }
    return path;
}

void UrdfShapes::warn(int line, const QString& text) {
    warnings_ << onLine(line, text);
}

} // namespace orrery
