#include "core/meshes/mesh_file.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/meshes/gltf_meshes.h"
#include "core/meshes/mesh_source.h"
#include "core/text/text.h"

#include <QFileInfo>

#include <glm/gtc/color_space.hpp>

namespace orrery {

MeshFile readPlainMesh(const QByteArray& bytes, const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto read = extension == u"stl"   ? readStl
                      : extension == u"obj" ? readObj
                      : extension == u"dae" ? readDae
                                            : readPly;
    MeshSource source(path);
    read(bytes, source);
    return source.finish();
}

glm::vec3 toSrgb(const glm::vec3& linear) {
    return glm::convertLinearToSRGB(glm::clamp(linear, 0.0F, 1.0F));
}

int packedColor(const glm::vec3& srgb) {
    const glm::ivec3 bytes = glm::round(glm::clamp(srgb, 0.0F, 1.0F) * 255.0F);
    return (bytes.r << 16 | bytes.g << 8 | bytes.b) & 0xffffff;
}

Result<MeshFile> loadMeshFile(const QString& path, bool whole) {
    const Result<QByteArray> bytes = QFile::exists(path) ? readWhole(path) : failure(Text::tr("it is missing"));
    if (!bytes) {
        return failure(bytes.error());
    }
    const QString extension = QFileInfo(path).suffix().toLower();
    if (!QStringList{"gltf", "glb", "stl", "obj", "dae", "ply"}.contains(extension)) {
        return failure(Text::tr("a mesh is a glTF, STL, OBJ, DAE or PLY file"));
    }
    try {
        return extension.startsWith(u"gl") ? readGltfMeshes(*bytes, path, whole) : readPlainMesh(*bytes, path);
    } catch (const BadFile& bad) {
        return failure(onLine(bad.line, bad.cause));
    }
}

} // namespace orrery
