#include "core/io/mesh_file.h"

#include "assimp/config.h"
#include "assimp/postprocess.h"
#include "assimp/scene.h"
#include "core/io/gltf/gltf_file.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

#include <QDir>
#include <QFileInfo>

#include <assimp/Importer.hpp>
#include <glm/gtc/color_space.hpp>

namespace orrery {

namespace {

QImage textureOf(const aiScene& scene, const aiMaterial& material, const QString& path) {
    aiString name;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS) {
        return {};
    }
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str()); embedded && embedded->mHeight == 0) {
        return QImage::fromData(reinterpret_cast<const uchar*>(embedded->pcData), static_cast<int>(embedded->mWidth));
    }
    return QImage(QFileInfo(path).dir().filePath(QString::fromUtf8(name.C_Str()).replace(u'\\', u'/')));
}

Mesh pieceOf(const aiScene& scene, const aiMesh& source, const QString& path) {
    Mesh mesh;
    const auto vectorOf = [](const aiVector3D& vector) { return glm::vec3(vector.x, vector.y, vector.z); };
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        Vertex& vertex = mesh.vertices.emplace_back(Vertex{
            vectorOf(source.mVertices[index]), source.mNormals ? vectorOf(source.mNormals[index]) : glm::vec3(0)});
        if (source.HasTextureCoords(0)) {
            vertex.uv = {source.mTextureCoords[0][index].x, 1 - source.mTextureCoords[0][index].y};
        }
        if (source.HasVertexColors(0)) {
            vertex.tint = {source.mColors[0][index].r, source.mColors[0][index].g, source.mColors[0][index].b};
        }
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + (face.mNumIndices == 3 ? 3 : 0));
    }
    const aiMaterial& material = *scene.mMaterials[source.mMaterialIndex];
    mesh.texture = textureOf(scene, material, path);
    aiColor3D diffuse;
    if (!mesh.texture.isNull() || source.HasVertexColors(0)) {
        mesh.color = 0xffffff;
    } else if (material.GetName().length > 0 && material.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) &&
               material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse) == AI_SUCCESS) {
        mesh.color = packedColor({diffuse.r, diffuse.g, diffuse.b});
    }
    return mesh;
}

Result<std::vector<Mesh>> readWithAssimp(const QString& path) {
    Assimp::Importer importer;
    // A robot's mesh is in its link's axes, whichever of them its file calls up.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);
    // The normals of STL files are often zero or wrong.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                                path.endsWith(".stl", Qt::CaseInsensitive) ? aiComponent_NORMALS : aiComponent_CAMERAS);
    const aiScene* scene = importer.ReadFile(
        path.toStdString(), aiProcess_ValidateDataStructure | aiProcess_RemoveComponent | aiProcess_Triangulate |
                                aiProcess_PreTransformVertices | aiProcess_GenNormals);
    if (!scene) {
        return failure(oneLine(QString::fromUtf8(importer.GetErrorString()), 300));
    }
    std::vector<Mesh> pieces;
    for (const aiMesh* source : std::span(scene->mMeshes, scene->mNumMeshes)) {
        pieces.push_back(pieceOf(*scene, *source, path));
    }
    std::erase_if(pieces, [](const Mesh& piece) { return piece.indices.empty(); });
    return pieces.empty() ? Result<std::vector<Mesh>>(failure(Text::tr("it has no triangles"))) : pieces;
}

} // namespace

glm::vec3 toSrgb(const glm::vec3& linear) {
    return glm::convertLinearToSRGB(glm::clamp(linear, 0.0F, 1.0F));
}

int packedColor(const glm::vec3& srgb) {
    const glm::ivec3 bytes = glm::round(glm::clamp(srgb, 0.0F, 1.0F) * 255.0F);
    return (bytes.r << 16 | bytes.g << 8 | bytes.b) & 0xffffff;
}

Result<std::vector<std::vector<Mesh>>> loadMeshFile(const QString& path, bool whole) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return failure(file.exists() ? Text::tr("it is not a file that can be opened") : Text::tr("it is missing"));
    }
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"gltf" || extension == u"glb") {
        return readGltfMeshes(file.readAll(), path, whole);
    }
    if (!QStringList{"stl", "obj", "dae", "ply"}.contains(extension)) {
        return failure(Text::tr("a mesh is a glTF, STL, OBJ, DAE or PLY file"));
    }
    return readWithAssimp(path).map(
        [](std::vector<Mesh> pieces) { return std::vector<std::vector<Mesh>>{std::move(pieces)}; });
}

Reading readMeshFile(const QByteArray& bytes, const QString& path) {
    const QFileInfo file(path);
    if (const auto meshes = loadMeshFile(file.absoluteFilePath(), true); !meshes) {
        return {std::nullopt, {{.text = meshes.error()}}};
    }
    Node node{.id = 1};
    node.values.set(nodes::name, file.completeBaseName());
    node.shapes.push_back(Record(shapeKindNamed("mesh")).set(shapes::file, file.absoluteFilePath()));
    return importedScene(
        {node}, path.endsWith(".stl", Qt::CaseInsensitive) || bytes.contains("<up_axis>Z_UP") ? UpAxis::Z : UpAxis::Y);
}

} // namespace orrery
