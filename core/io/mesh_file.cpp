#include "core/io/mesh_file.h"

#include "core/io/files.h"
#include "core/io/gltf/gltf_file.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

#include <QDir>
#include <QFileInfo>
#include <QXmlStreamReader>
#include <QtEndian>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>

namespace orrery {

namespace {

/// Notes the first material library that an OBJ file asks for. After that, Assimp only guesses.
class NotingFiles : public Assimp::DefaultIOSystem {
public:
    explicit NotingFiles(QStringList& needs) : needs_(needs) {}

    Assimp::IOStream* Open(const char* path, const char* mode) override {
        if (needs_.isEmpty() && QString(path).endsWith(".mtl", Qt::CaseInsensitive)) {
            needs_ << path;
        }
        return DefaultIOSystem::Open(path, mode);
    }

private:
    QStringList& needs_;
};

/// Assimp recurses over a DAE file's nodes, and follows a cycle of them until the stack overflows.
bool hasEndlessNodes(const QByteArray& dae) {
    constexpr int deepest = 200;
    QMultiHash<QString, QString> inside;
    QStringList open{{}};
    for (QXmlStreamReader xml(dae); !xml.atEnd() && open.size() < deepest;) {
        if (xml.readNext() == QXmlStreamReader::EndElement) {
            open.removeLast();
        } else if (xml.isStartElement()) {
            const QString id = xml.attributes().value("id").toString();
            if (xml.name() == u"instance_node") {
                inside.insert(open.back(), xml.attributes().value("url").mid(1).toString());
            } else if (!id.isEmpty()) {
                inside.insert(open.back(), id);
            }
            open << (id.isEmpty() ? open.back() : id);
        }
    }
    QSet<QString> level{QString()};
    for (int depth = 0; depth < deepest && !level.isEmpty(); ++depth) {
        for (const QString& id : std::exchange(level, {})) {
            for (const QString& inner : inside.values(id)) {
                level << inner;
            }
        }
    }
    return open.size() == deepest || !level.isEmpty();
}

/// The size that a binary STL file's header gives it.
qsizetype sizeOfStl(const QByteArray& bytes) {
    return bytes.size() < 84 ? 84 : 84 + 50 * qsizetype(qFromLittleEndian<quint32>(bytes.data() + 80));
}

QImage textureOf(const aiScene& scene, const aiMaterial& material, const QString& path, QStringList& needs) {
    aiString name;
    if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS) {
        return {};
    }
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str()); embedded && embedded->mHeight == 0) {
        return QImage::fromData(reinterpret_cast<const uchar*>(embedded->pcData), static_cast<int>(embedded->mWidth));
    }
    return QImage(
        needs.emplace_back(QFileInfo(path).dir().filePath(QString::fromUtf8(name.C_Str()).replace(u'\\', u'/'))));
}

Mesh pieceOf(const aiScene& scene, const aiMesh& source, const QString& path, QStringList& needs) {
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
    mesh.texture = textureOf(scene, material, path, needs);
    aiColor3D diffuse;
    if (!mesh.texture.isNull() || source.HasVertexColors(0)) {
        mesh.color = 0xffffff;
    } else if (material.GetName().length > 0 && material.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) &&
               material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse) == AI_SUCCESS) {
        mesh.color = packedColor({diffuse.r, diffuse.g, diffuse.b});
    }
    return mesh;
}

Result<MeshFile> readWithAssimp(const QString& path, const QByteArray& bytes) {
    const bool isStl = path.endsWith(".stl", Qt::CaseInsensitive);
    if (path.endsWith(".dae", Qt::CaseInsensitive) && hasEndlessNodes(bytes)) {
        return failure(Text::tr("its nodes form a cycle, or are nested too deep"));
    }
    MeshFile file{std::vector<std::vector<Mesh>>(1), {}};
    Assimp::Importer importer;
    importer.SetIOHandler(new NotingFiles(file.needs));
    // A robot's mesh is in its link's axes, whichever of them its file calls up.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);
    // The normals of STL files are often zero or wrong.
    importer.SetPropertyInteger(AI_CONFIG_PP_RVC_FLAGS, isStl ? aiComponent_NORMALS : aiComponent_CAMERAS);
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_RemoveComponent | aiProcess_Triangulate |
                           aiProcess_PreTransformVertices | aiProcess_GenNormals;
    const aiScene* scene = isStl && bytes.size() > sizeOfStl(bytes)
                               ? importer.ReadFileFromMemory(bytes.data(), sizeOfStl(bytes), steps, "stl")
                               : importer.ReadFile(path.toStdString(), steps);
    if (!scene) {
        return failure(Text::tr("it is truncated or damaged (%1)")
                           .arg(oneLine(QString::fromUtf8(importer.GetErrorString()), 300)));
    }
    for (const aiMesh* source : std::span(scene->mMeshes, scene->mNumMeshes)) {
        Mesh piece = pieceOf(*scene, *source, path, file.needs);
        if (!std::ranges::all_of(piece.vertices, [](const Vertex& vertex) {
                return isFinite(Vec3(vertex.position + vertex.normal)) && std::isfinite(vertex.uv.x + vertex.uv.y);
            })) {
            return failure(Text::tr("a vertex is not a finite number"));
        }
        if (!piece.indices.empty()) {
            file.parts.front().push_back(std::move(piece));
        }
    }
    if (file.parts.front().empty()) {
        return failure(Text::tr("it has no triangles, or is truncated"));
    }
    return file;
}

} // namespace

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
    if (extension == u"gltf" || extension == u"glb") {
        return readGltfMeshes(*bytes, path, whole);
    }
    if (!QStringList{"stl", "obj", "dae", "ply"}.contains(extension)) {
        return failure(Text::tr("a mesh is a glTF, STL, OBJ, DAE or PLY file"));
    }
    return readWithAssimp(path, *bytes);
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
