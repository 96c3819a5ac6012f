#include "core/meshes/mesh_file.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/meshes/gltf_meshes.h"
#include "core/meshes/plain_mesh.h"
#include "core/meshes/textures.h"
#include "core/text/text.h"

#include <QDir>
#include <QFileInfo>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>

#include <map>

namespace orrery {

namespace {

/// Gives Assimp files as plainMesh has them. Besides the mesh, it only ever opens the materials of an OBJ file.
class PlainFiles : public Assimp::DefaultIOSystem {
public:
    PlainFiles(const QString& path, const QByteArray& text, QStringList& needs) : texts_{{path, text}}, needs_(needs) {}

    Assimp::IOStream* Open(const char* name, const char*) override {
        const QString path = QString::fromUtf8(name);
        if (!texts_.contains(path)) {
            // After the first material library that an OBJ file asks for, Assimp only guesses.
            if (needs_.isEmpty()) {
                needs_ << path;
            }
            readMaterials(path);
        }
        const auto found = texts_.find(path);
        return found == texts_.end()
                   ? nullptr
                   : new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(found->second.constData()),
                                                found->second.size());
    }

    QStringList warnings;

private:
    void readMaterials(const QString& path) {
        try {
            readWhole(path).map([&](const QByteArray& bytes) { texts_[path] = plainMesh(bytes, "mtl"); });
        } catch (const BadFile& bad) {
            warnings << oneLine(QFileInfo(path).fileName()) + ": " + bad.cause;
        }
    }

    std::map<QString, QByteArray> texts_;
    QStringList& needs_;
};

Texture textureOf(const aiScene& scene, const aiMaterial& material, const QString& path, MeshFile& file) {
    aiString found;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &found) != AI_SUCCESS) {
        return {};
    }
    const QString name = QString::fromUtf8(found.C_Str()).replace(u'\\', u'/');
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(found.C_Str()); embedded && embedded->mHeight == 0) {
        return decodeTexture({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}, name, file.warnings);
    }
    const Result<QByteArray> bytes = readWhole(file.needs.emplace_back(QFileInfo(path).dir().filePath(name)));
    return bytes ? decodeTexture(*bytes, name, file.warnings) : Texture();
}

Mesh pieceOf(const aiScene& scene, const aiMesh& source, const QString& path, MeshFile& file) {
    Mesh mesh;
    const auto vectorOf = [](const aiVector3D& vector) { return glm::vec3(vector.x, vector.y, vector.z); };
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        Vertex& vertex = mesh.vertices.emplace_back(Vertex{
            vectorOf(source.mVertices[index]), source.mNormals ? vectorOf(source.mNormals[index]) : glm::vec3(0)});
        if (source.HasTextureCoords(0)) {
            vertex.uv = {source.mTextureCoords[0][index].x, 1 - source.mTextureCoords[0][index].y};
        }
        if (!isFinite(Vec3(vertex.position))) {
            throw BadFile{Text::tr("a vertex is not a finite number")};
        }
        vertex.normal = isFinite(Vec3(vertex.normal)) ? vertex.normal : glm::vec3(0, 1, 0);
        vertex.uv = std::isfinite(vertex.uv.x + vertex.uv.y) ? vertex.uv : glm::vec2(0);
        if (source.HasVertexColors(0)) {
            vertex.tint = {source.mColors[0][index].r, source.mColors[0][index].g, source.mColors[0][index].b, 1};
        }
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + (face.mNumIndices == 3 ? 3 : 0));
    }
    const aiMaterial& material = *scene.mMaterials[source.mMaterialIndex];
    mesh.material.texture = textureOf(scene, material, path, file);
    aiColor3D diffuse;
    if (!mesh.material.texture.isNull() || source.HasVertexColors(0)) {
        mesh.material.color = 0xffffff;
    } else if (material.GetName().length > 0 && material.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) &&
               material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse) == AI_SUCCESS) {
        mesh.material.color = packedColor({diffuse.r, diffuse.g, diffuse.b});
    }
    return mesh;
}

} // namespace

MeshFile readWithAssimp(const QByteArray& bytes, const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    MeshFile file{std::vector<std::vector<Mesh>>(1)};
    auto* const files = new PlainFiles(path, plainMesh(bytes, extension), file.needs);
    Assimp::Importer importer;
    importer.SetIOHandler(files);
    // A robot's mesh is in its link's axes, whichever of them its file calls up.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);
    // The normals of STL files are often zero or wrong.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS,
                                extension == u"stl" ? aiComponent_NORMALS : aiComponent_CAMERAS);
    importer.SetPropertyInteger(AI_CONFIG_PP_SBP_REMOVE, aiPrimitiveType_POINT | aiPrimitiveType_LINE);
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_SortByPType | aiProcess_RemoveComponent |
                           aiProcess_Triangulate | aiProcess_PreTransformVertices | aiProcess_GenNormals;
    const aiScene* scene = importer.ReadFile(path.toStdString(), steps);
    if (!scene) {
        throw BadFile{Text::tr("it is truncated or damaged (%1)")
                          .arg(oneLine(QString::fromUtf8(importer.GetErrorString()), 300))};
    }
    file.warnings = files->warnings;
    for (const aiMesh* source : std::span(scene->mMeshes, scene->mNumMeshes)) {
        Mesh piece = pieceOf(*scene, *source, path, file);
        if (!piece.indices.empty()) {
            file.parts.front().push_back(std::move(piece));
        }
    }
    if (file.parts.front().empty()) {
        throw BadFile{Text::tr("it has no triangles, or is truncated")};
    }
    return file;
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
        return extension.startsWith(u"gl") ? readGltfMeshes(*bytes, path, whole) : readWithAssimp(*bytes, path);
    } catch (const BadFile& bad) {
        return failure(bad.line == 0 ? bad.cause : Text::tr("line %1: %2").arg(QString::number(bad.line), bad.cause));
    }
}

} // namespace orrery
