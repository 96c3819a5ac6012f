#include "core/io/urdf/urdf_geometry.h"

#include "core/io/common/ros_packages.h"
#include "core/io/project/project_files.h"
#include "core/io/urdf/kept_xml.h"
#include "core/math/roundoff.h"
#include "core/meshes/mesh_file.h"
#include "core/scene/robot_parts.h"
#include "core/text/colors.h"
#include "core/text/text.h"

#include <QCryptographicHash>
#include <QDataStream>

namespace orrery {
namespace {

QByteArray stlOf(const MeshLibrary::Pieces& pieces, const Affine& partFromMesh) {
    QByteArray triangles;
    QDataStream out(&triangles, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    const auto countOf = [](quint32 sum, const auto& piece) { return sum + quint32(piece->mesh.indices.size() / 3); };
    out << std::accumulate(pieces.begin(), pieces.end(), quint32(0), countOf);
    for (const auto& piece : pieces) {
        Mesh mesh = piece->mesh;
        mesh.transform(partFromMesh * Affine{.origin = mesh.origin});
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            const auto corner = [&](int which) { return Vec3(mesh.vertices[mesh.indices[first + which]].position); };
            const Vec3 across = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
            for (const Vec3& vector : {across / std::max(magnitude(across), 1e-300), corner(0), corner(1), corner(2)}) {
                out << vector.x << vector.y << vector.z;
            }
            out << quint16(0);
        }
    }
    return QByteArray(80, ' ') + triangles;
}

bool isGltfFile(const QString& path) {
    return path.endsWith(".gltf", Qt::CaseInsensitive) || path.endsWith(".glb", Qt::CaseInsensitive);
}

/// The part's geometry, as it was typed if that is of this kind.
XmlElement geometryAs(XmlElement part, const char* tag) {
    XmlElement geometry = childOf(part, "geometry");
    if (!geometry.child(tag)) {
        geometry.remove_children();
        geometry.append_child(tag);
    }
    return geometry;
}

bool looksLikeSomething(XmlElement material) {
    return material.child("color") || material.child("texture");
}

} // namespace

void UrdfGeometry::add(XmlElement link, const Record& shape, const Mat3& linkFromNode) {
    const XmlElement part = appendKept(link, shape[keptUrdf::shape], shape[shapes::collision] ? "collision" : "visual");
    if (!setSolid(part, shape, linkFromNode)) {
        addBaked(part, shape, linkFromNode);
    }
    if (!shape[shapes::collision]) {
        parts_.push_back({part, &shape});
    }
}

bool UrdfGeometry::setSolid(XmlElement part, const Record& shape, const Mat3& linkFromNode) {
    const std::string_view kind = shape.schema().key;
    const Placement own{shape[shapes::offset], shape[shapes::rotation], RotationOrder::Xyz, Vec3(0),
                        shape[shapes::scale]};
    const Placement placed = linkFromNode == Mat3(1.0) ? own : decompose(Affine{linkFromNode} * compose(own), own);
    const auto [stretch, variant] = kindOfShape(shape).form(shape);
    const Vec3 size = glm::abs(placed.scale) * stretch;
    const auto isRound = [&](int axis) { return std::abs(size.x - size[axis]) <= 1e-9 * size.x; };
    // URDF's cylinders lie along z, and glTF's models are stood along it.
    const bool isTurned =
        kind == "cylinder" || kind == "capsule" || (kind == "mesh" && isGltfFile(shape[shapes::file]));
    if (magnitude(placed.shear) > 1e-9) {
        return false;
    }
    if (kind == "box") {
        setNumbers(geometryAs(part, "box"), "box", "size", listOf(size));
    } else if (kind == "sphere" && isRound(1) && isRound(2)) {
        setNumbers(geometryAs(part, "sphere"), "sphere", "radius", {size.x});
    } else if (kind == "cylinder" && isRound(2)) {
        setNumbers(geometryAs(part, "cylinder"), "cylinder", "radius", {size.x});
        setNumbers(part.child("geometry"), "cylinder", "length", {size.y});
    } else if (kind == "capsule" && part.child("geometry").child("capsule") && isRound(1) && isRound(2)) {
        setNumbers(part.child("geometry"), "capsule", "radius", {size.x * (1 - variant)});
        setNumbers(part.child("geometry"), "capsule", "length", {2 * size.x * variant});
    } else if (kind == "mesh" && shape.isInitial(shapes::part) && shape.isInitial(shapes::joints)) {
        const XmlElement geometry = geometryAs(part, "mesh");
        const Vec3& scale = placed.scale;
        nameFile(geometry.child("mesh"), shape[shapes::file]);
        setNumbers(geometry, "mesh", "scale", listOf(isTurned ? Vec3(scale.x, scale.z, scale.y) : scale), {1, 1, 1});
    } else {
        return false;
    }
    setOrigin(part, {eulerRotation(placed.rotation, placed.order) * rotationAbout(unitAxis(0), isTurned ? -90 : 0),
                     placed.position});
    return true;
}

void UrdfGeometry::addBaked(XmlElement part, const Record& shape, const Mat3& linkFromNode) {
    const Affine linkFromMesh = Affine{linkFromNode} * nodeFromMesh(shape);
    XmlElement mesh = geometryAs(part, "mesh").child("mesh");
    mesh.remove_attributes();
    setOrigin(part, {.origin = linkFromMesh.origin});
    baked_.emplace_back(
        mesh, stlOf(library_.pieces(shape).value_or(MeshLibrary::Pieces{library_.mesh(shape)}), {linkFromMesh.linear}));
}

void UrdfGeometry::nameFile(XmlElement element, const QString& path) {
    const QString typed = attributeOf(element, "filename").trimmed();
    const bool isInPackage = typed.contains("://") && !typed.startsWith("file://");
    const QFileInfo file(path);
    const bool isSameFile = QFileInfo(typed).fileName().compare(file.fileName(), Qt::CaseInsensitive) == 0 &&
                            (!file.exists() || (isInPackage && path.endsWith(typed.section(u'/', 3))) ||
                             element.attribute(keptSize).as_llong(file.size()) == file.size());
    element.remove_attribute(keptSize);
    if (!isSameFile || (!isInPackage && !request_.path.isEmpty() && file.exists() &&
                        QFileInfo(RosPackages(request_.path).pathOf(typed)).size() != file.size())) {
        copied_.emplace_back(element, path);
    }
}

void UrdfGeometry::paint(const Part& part, XmlElement robot, std::map<QString, XmlElement>& materials) {
    const Record& shape = *part.shape;
    XmlElement visual = part.element;
    const XmlElement own = visual.child("material");
    const QString ownName = attributeOf(own, "name");
    const XmlElement look = looksLikeSomething(own) || !materials.contains(ownName) ? own : materials.at(ownName);
    const std::vector<double> rgba = numbersTyped(look.child("color"), "rgba");
    const bool isPlain = shape.isInitial(shapes::color) && isMeshFile(shape);
    const int color = isPlain ? shape[shapes::plainColor] : shape[shapes::color];
    const bool hasSameColor = rgba.size() == 4
                                  ? packedColor(glm::clamp(Vec3(rgba[0], rgba[1], rgba[2]), 0.0, 1.0)) == color &&
                                        std::clamp(rgba[3], 0.0, 1.0) == shape[shapes::opacity]
                                  : color == std::get<int>(shapes::color.initial) && shape.isInitial(shapes::opacity);
    const QString texture = shape[shapes::texture];
    if (hasSameColor &&
        QFileInfo(texture).fileName() == QFileInfo(attributeOf(look.child("texture"), "filename")).fileName()) {
        if (!texture.isEmpty()) {
            nameFile(look.child("texture"), texture);
        }
        return;
    }
    // Other parts may name the material that this one defined.
    if (own && materials.contains(ownName) && materials.at(ownName) == own) {
        robot.prepend_move(own);
    } else {
        visual.remove_child(own);
    }
    const QColor parts = QColor::fromRgb(color);
    QString name = "color_" + parts.name().mid(1);
    name += texture.isEmpty() && shape.isInitial(shapes::opacity) ? QString()
                                                                  : u'_' + QString::number(&part - parts_.data());
    XmlElement material = visual.append_child("material");
    setText(material, "name", name);
    setNumbers(material, "color", "rgba",
               {roundedBelow(parts.red() / 255.0, 1e-4), roundedBelow(parts.green() / 255.0, 1e-4),
                roundedBelow(parts.blue() / 255.0, 1e-4), shape[shapes::opacity]});
    if (!texture.isEmpty()) {
        nameFile(material.append_child("texture"), texture);
    }
}

Result<QStringList> UrdfGeometry::finish(XmlElement robot) {
    std::map<QString, XmlElement> materials;
    for (const char* query : {"material", "link/visual/material"}) {
        for (const pugi::xpath_node found : robot.select_nodes(query)) {
            if (looksLikeSomething(found.node()) && !attributeOf(found.node(), "name").isEmpty()) {
                materials.try_emplace(attributeOf(found.node(), "name"), found.node());
            }
        }
    }
    std::ranges::for_each(parts_, [&](const Part& part) { paint(part, robot, materials); });
    if (!request_.path.isEmpty()) {
        return placeFiles();
    }
    std::ranges::for_each(copied_, [](const auto& file) { setText(file.first, "filename", "file://" + file.second); });
    for (const auto& [mesh, bytes] : baked_) {
        mesh.parent().parent().parent().remove_child(mesh.parent().parent());
    }
    return baked_.empty()
               ? QStringList()
               : QStringList(Text::tr("shapes that URDF lacks are left out. An export writes them as meshes"));
}

Result<QStringList> UrdfGeometry::placeFiles() {
    ProjectFiles files = request_.files ? *request_.files : ProjectFiles();
    std::set<QString> paths;
    std::ranges::for_each(copied_, [&](const auto& file) { paths.insert(file.second); });
    FileUses uses = fileUsesOf(request_.project.scene, {});
    std::erase_if(uses, [&](const FileUse& use) { return !paths.contains(use.path); });
    files.refresh(uses);
    Result<QStringList> warnings = files.gather(request_.path, request_.progress);
    const QString home = homeOf(request_.path);
    const RosPackages packages(request_.path);
    const auto name = [&](XmlElement element, const QString& path) {
        const QString address = packages.addressOf(path);
        setText(element, "filename", address.isEmpty() ? relativePathOf(path, home) : address);
    };
    std::ranges::for_each(copied_, [&](const auto& file) { name(file.first, files.gatheredPathOf(file.second)); });
    const QDir store(QDir(home).filePath(QFileInfo(request_.path).completeBaseName() + ".meshes"));
    for (const auto& [mesh, bytes] : baked_) {
        // By its contents, so that it never replaces what an older robot names.
        const QString path = store.filePath(
            QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12)) + ".stl");
        if (warnings && !QFileInfo::exists(path)) {
            QDir(home).mkdir(store.dirName());
            warnings = writeAtomically(path, bytes).map([&] { return *warnings; });
        }
        name(mesh, path);
    }
    return warnings;
}

} // namespace orrery
