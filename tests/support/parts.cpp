#include "tests/support/parts.h"

#include "tests/support/testing.h"

#include <QDir>

namespace orrery {

QByteArray stlOf(int number) {
    return "solid part\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex " + QByteArray::number(number) +
           " 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid part\n";
}

void writePicture(const QString& path, int number) {
    QImage picture(2, 2, QImage::Format_RGB32);
    picture.fill(QColor(number, 0, 0));
    if (!QFileInfo(path).dir().mkpath(".") || !picture.save(path)) {
        qFatal("cannot write %s", qPrintable(path));
    }
}

QString writePart(const QString& folder, int number) {
    QDir().mkpath(folder + "/mesh");
    writePicture(folder + "/label.png", number);
    writePicture(folder + "/skins/skin.png", number);
    writeFile(folder + "/mesh/part.mtl", "newmtl skin\nmap_Kd ../skins/skin.png\n");
    writeFile(folder + "/mesh/part.obj", "mtllib part.mtl\nusemtl skin\nv 0 0 0\nv " + QByteArray::number(number) +
                                             " 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
    return folder + "/mesh/part.obj";
}

int widthOf(const CompiledScene& compiled, NodeId node) {
    const SharedMesh& shown = *compiled.shapes().shapes(compiled.rig().slot(node)).front().mesh;
    return shown.mesh.indices.size() == 3 ? qRound(shown.mesh.origin.x + shown.bounds.high.x) : -1;
}

int redOf(const CompiledScene& compiled, NodeId node, int shape) {
    const Texture& texture = compiled.shapes().shapes(compiled.rig().slot(node))[shape].mesh->mesh.material.texture;
    return texture.isNull() ? -1 : texture.image.pixelColor(0, 0).red();
}

Node nodeOfPart(NodeId id, const QString& folder) {
    Node node{.id = id};
    node.values.set(nodes::name, QStringLiteral("Part %1").arg(id));
    node.shapes.push_back(Record(shapeKindNamed("mesh")).set(shapes::file, folder + "/mesh/part.obj"));
    node.shapes.push_back(Record(shapeKindNamed("box")).set(shapes::texture, folder + "/label.png"));
    return node;
}

LessonStep stepToPart(NodeId id, const QString& folder) {
    LessonStep step{.values = {{{id, Part::Shape, 0}, &shapes::file, folder + "/mesh/part.obj"},
                               {{id, Part::Shape, 1}, &shapes::texture, folder + "/label.png"}}};
    step.record.set(lesson::name, "Another part");
    return step;
}

Scene sceneAtStep(Scene scene, const LessonStep& step) {
    for (const auto& [address, property, value] : step.valuesFor(scene)) {
        scene.editRecord(address).setValue(*property, value);
    }
    return scene;
}

} // namespace orrery
