#include "core/io/meshes/mesh_reader.h"

#include "core/meshes/mesh_file.h"
#include "core/shapes/shape.h"

#include <QFileInfo>

namespace orrery {

Reading readMeshFile(const QByteArray& bytes, const QString& path) {
    const QFileInfo file(path);
    readPlainMesh(bytes, file.absoluteFilePath());
    Node node{.id = 1};
    node.values.set(nodes::name, file.completeBaseName());
    node.shapes.push_back(Record(shapeKindNamed("mesh")).set(shapes::file, file.absoluteFilePath()));
    return importedScene(
        {node}, path.endsWith(".stl", Qt::CaseInsensitive) || bytes.contains("<up_axis>Z_UP") ? UpAxis::Z : UpAxis::Y);
}

} // namespace orrery
