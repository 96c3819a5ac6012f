#include "core/meshes/gltf_model.h"

#include "core/files/files.h"
#include "core/files/tree_check.h"
#include "core/math/roundoff.h"
#include "core/meshes/gltf_draco.h"
#include "core/meshes/gltf_json.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>
#include <QtEndian>

#include <glm/gtc/type_ptr.hpp>

#include <cstring>
#include <set>

namespace orrery {

namespace {

/// For an accessor with no data behind it. Any other has at most one for each byte.
constexpr std::size_t mostZeros = 10'000'000;

/// The parser takes every plus in an address for a space.
std::string withPlusesBack(const std::string& decoded, void*) {
    const QString path = QString::fromStdString(decoded);
    QString other = path;
    for (qsizetype space = 0; !QFileInfo(other).isFile(); other[space] = u'+') {
        if ((space = other.lastIndexOf(u' ')) < 0) {
            return decoded;
        }
    }
    return other.toStdString();
}

/// Newer versions of the parser ask for a file's size before they read it, and have no version number to test.
void addFileSizes([[maybe_unused]] auto& files) {
    if constexpr (requires { files.GetFileSizeInBytes; }) {
        files.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string& path, void*) {
            *size = QFileInfo(QString::fromStdString(path)).size();
            return true;
        };
    }
}

tinygltf::FsCallbacks localFiles() {
    tinygltf::FsCallbacks files{};
    // The parser would also look in the working folder.
    files.FileExists = [](const std::string& path, void*) {
        const QFileInfo file(QString::fromStdString(path));
        return file.isAbsolute() && file.isFile();
    };
    files.ExpandFilePath = withPlusesBack;
    files.ReadWholeFile = [](std::vector<unsigned char>* into, std::string*, const std::string& path, void*) {
        return readWhole(QString::fromStdString(path))
            .map([&](const QByteArray& bytes) { into->assign(bytes.begin(), bytes.end()); })
            .has_value();
    };
    files.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) {
        return false;
    };
    addFileSizes(files);
    return files;
}

/// Images are only decoded when a mesh is drawn, and from their buffer once that has been checked.
bool keepEncoded(tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* bytes,
                 int size, void*) {
    image->image.assign(bytes, bytes + (image->bufferView < 0 ? size : 0));
    return true;
}

/// Those that give a material its base colour or its own light.
std::set<int> drawnImagesOf(const tinygltf::Model& model) {
    const auto indexIn = [](const tinygltf::Value& object, const char* key) {
        return object.Has(key) && object.Get(key).IsInt() ? object.Get(key).GetNumberAsInt() : -1;
    };
    std::set<int> textures;
    for (const tinygltf::Material& material : model.materials) {
        textures.insert({material.pbrMetallicRoughness.baseColorTexture.index, material.emissiveTexture.index});
        if (const auto glossy = material.extensions.find("KHR_materials_pbrSpecularGlossiness");
            glossy != material.extensions.end() && glossy->second.Has("diffuseTexture")) {
            textures.insert(indexIn(glossy->second.Get("diffuseTexture"), "index"));
        }
    }
    std::set<int> images;
    for (int index = 0; index < std::ssize(model.textures); ++index) {
        if (textures.contains(index)) {
            images.insert(imageOf(model.textures[index]));
        }
    }
    return images;
}

template <class Number>
double numberAt(const char* bytes, bool normalized) {
    const auto number = static_cast<double>(qFromLittleEndian<Number>(bytes));
    return normalized && std::is_integral_v<Number> ? std::max(-1.0, number / std::numeric_limits<Number>::max())
                                                    : number;
}

} // namespace

int imageOf(const tinygltf::Texture& texture) {
    int image = texture.source;
    // An image in a newer format is named by an extension, and need not have an ordinary one beside it.
    for (const auto& [name, extension] : texture.extensions) {
        if (image < 0 && extension.Has("source") && extension.Get("source").IsInt()) {
            image = extension.Get("source").GetNumberAsInt();
        }
    }
    return image;
}

GltfModel::GltfModel(const QByteArray& bytes, const QString& path) {
    const QByteArray checked = checkedGltf(bytes);
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(localFiles());
    loader.SetImageLoader(keepEncoded, nullptr);
    std::string error;
    std::string warning;
    const std::string folder = QFileInfo(path).absolutePath().toStdString();
    const bool loaded =
        bytes.startsWith("glTF")
            ? loader.LoadBinaryFromMemory(&model_, &error, &warning,
                                          reinterpret_cast<const unsigned char*>(checked.data()), checked.size(),
                                          folder)
            : loader.LoadASCIIFromString(&model_, &error, &warning, checked.data(), checked.size(), folder);
    if (!loaded) {
        throw BadFile{oneLine(QString::fromStdString(error).simplified(), 400)};
    }
    findNeeds(path);
    decodeDraco(model_);
    findParents();
}

void GltfModel::findNeeds(const QString& path) {
    const auto need = [&](NeededFile::Kind kind, const std::string& uri) {
        if (uri.empty() || uri.starts_with("data:")) {
            return;
        }
        const QString folder = QFileInfo(path).absolutePath() + u'/';
        const QString route = QUrl::fromPercentEncoding(uri.c_str());
        const QString spaced = folder + QUrl::fromPercentEncoding(QByteArray(uri.c_str()).replace('+', ' '));
        const QString found = QString::fromStdString(withPlusesBack(spaced.toStdString(), nullptr));
        needs.push_back(
            {kind, QFile::exists(found) ? found : folder + route, path, QString::fromStdString(uri), route});
    };
    for (const tinygltf::Buffer& buffer : model_.buffers) {
        need(NeededFile::Kind::Buffer, buffer.uri);
    }
    const std::set<int> drawn = drawnImagesOf(model_);
    for (int index = 0; index < std::ssize(model_.images); ++index) {
        const tinygltf::Image& image = model_.images[index];
        need(drawn.contains(index) ? NeededFile::Kind::Picture : NeededFile::Kind::SparePicture, image.uri);
        if (drawn.contains(index) && image.bufferView < 0 && image.image.empty()) {
            warnings << Text::tr("the image %1 is missing").arg(oneLine(QString::fromStdString(image.uri), 200));
        }
    }
}

void GltfModel::findParents() {
    parents_.assign(model_.nodes.size(), -1);
    for (int node = 0; node < std::ssize(parents_); ++node) {
        for (const int child : model_.nodes[node].children) {
            if (at(parents_, child, "node") >= 0) {
                throw BadFile{Text::tr("node %1 has two parents, or is in a cycle").arg(child)};
            }
            parents_[child] = node;
        }
    }
    if (const std::vector<int> cycles = oneOfEachCycle(parents_); !cycles.empty()) {
        throw BadFile{Text::tr("node %1 is its own ancestor: the nodes form a cycle").arg(cycles.front())};
    }
}

std::vector<int> GltfModel::sceneNodes() const {
    std::vector<int> roots;
    for (int node = 0; model_.scenes.empty() && node < std::ssize(parents_); ++node) {
        roots.push_back(node);
    }
    if (!model_.scenes.empty()) {
        roots = at(model_.scenes, std::max(0, model_.defaultScene), "scene").nodes;
    }
    std::vector<bool> isListed(parents_.size());
    std::vector<int> found;
    for (const int root : roots) {
        if (at(parents_, root, "node") < 0 && !isListed[root]) {
            isListed[root] = true;
            found.push_back(root);
        }
    }
    for (std::size_t next = 0; next < found.size(); ++next) {
        std::ranges::copy(model_.nodes[found[next]].children, std::back_inserter(found));
    }
    return found;
}

Placement GltfModel::placementOf(int index) const {
    const tinygltf::Node& node = model_.nodes[index];
    const auto has = [index](const std::vector<double>& numbers, std::size_t count, const char* key) {
        if (!numbers.empty() && numbers.size() != count) {
            throw BadFile{Text::tr("the %1 of node %2 must have %3 numbers").arg(key).arg(index).arg(count)};
        }
        return !numbers.empty();
    };
    Placement placement;
    if (has(node.matrix, 16, "matrix")) {
        const glm::dmat4 matrix = glm::make_mat4(node.matrix.data());
        placement = decompose({Mat3(matrix), Vec3(matrix[3])});
    }
    placement.position =
        has(node.translation, 3, "translation") ? glm::make_vec3(node.translation.data()) : placement.position;
    placement.scale = has(node.scale, 3, "scale") ? glm::make_vec3(node.scale.data()) : placement.scale;
    if (has(node.rotation, 4, "rotation") && std::isnormal(glm::length(glm::make_vec4(node.rotation.data())))) {
        placement.rotation =
            eulerAngles(rotationOf(glm::normalize(glm::make_vec4(node.rotation.data()))), placement.order);
    }
    if (!isFinite(compose(placement))) {
        throw BadFile{Text::tr("the matrix of node %1 is too large").arg(index)};
    }
    return withoutRoundoff(placement, {});
}

QByteArrayView GltfModel::bytesOf(const tinygltf::Model& model, int index) {
    const tinygltf::BufferView& view = at(model.bufferViews, index, "bufferView");
    const std::span data(at(model.buffers, view.buffer, "buffer").data);
    return view.byteOffset <= data.size() && view.byteLength <= data.size() - view.byteOffset
               ? QByteArrayView(data.subspan(view.byteOffset, view.byteLength))
               : QByteArrayView();
}

void GltfModel::readElements(int viewIndex, std::size_t offset, int componentType, bool normalized, int width,
                             std::span<double> into) const {
    using Read = double (*)(const char*, bool);
    static const std::map<int, std::pair<std::size_t, Read>> types{
        {TINYGLTF_COMPONENT_TYPE_BYTE, {1, numberAt<qint8>}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, {1, numberAt<quint8>}},
        {TINYGLTF_COMPONENT_TYPE_SHORT, {2, numberAt<qint16>}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, {2, numberAt<quint16>}},
        {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, {4, numberAt<quint32>}},
        {TINYGLTF_COMPONENT_TYPE_FLOAT, {4, numberAt<float>}}};
    if (!types.contains(componentType)) {
        throw BadFile{Text::tr("the component type %1 is not one of glTF's").arg(componentType)};
    }
    const auto [size, read] = types.at(componentType);
    const tinygltf::BufferView& view = at(model_.bufferViews, viewIndex, "bufferView");
    const QByteArrayView data = bytesOf(viewIndex);
    const std::size_t stride = view.byteStride > 0 ? view.byteStride : size * width;
    const std::size_t count = into.size() / width;
    if (std::cmp_not_equal(data.size(), view.byteLength) || offset > view.byteLength ||
        (count > 0 && (count - 1) * stride + size * width > view.byteLength - offset)) {
        throw BadFile{Text::tr("an accessor runs past the end of bufferView %1, or that past the end of its buffer")
                          .arg(viewIndex)};
    }
    for (std::size_t index = 0; index < into.size(); ++index) {
        into[index] = read(data.data() + offset + index / width * stride + index % width * size, normalized);
    }
}

std::vector<double> GltfModel::numbers(int index, int width) const {
    const tinygltf::Accessor& accessor = at(model_.accessors, index, "accessor");
    if (tinygltf::GetNumComponentsInType(accessor.type) != width) {
        throw BadFile{Text::tr("accessor %1 must have %2 numbers to an element").arg(index).arg(width)};
    }
    const std::size_t mostNumbers =
        accessor.bufferView == -1
            ? mostZeros
            : at(model_.buffers, at(model_.bufferViews, accessor.bufferView, "bufferView").buffer, "buffer")
                  .data.size();
    if (accessor.count > mostNumbers / width ||
        (accessor.sparse.isSparse && static_cast<std::size_t>(accessor.sparse.count) > accessor.count)) {
        throw BadFile{Text::tr("accessor %1 has too many elements, and runs past the end of its data").arg(index)};
    }
    std::vector<double> all(accessor.count * width);
    if (accessor.bufferView != -1) {
        readElements(accessor.bufferView, accessor.byteOffset, accessor.componentType, accessor.normalized, width, all);
    }
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        std::vector<double> places(sparse.count);
        std::vector<double> values(places.size() * width);
        readElements(sparse.indices.bufferView, sparse.indices.byteOffset, sparse.indices.componentType, false, 1,
                     places);
        readElements(sparse.values.bufferView, sparse.values.byteOffset, accessor.componentType, accessor.normalized,
                     width, values);
        for (std::size_t item = 0; item < places.size(); ++item) {
            if (!(places[item] >= 0 && places[item] < static_cast<double>(accessor.count))) {
                throw BadFile{Text::tr("a sparse index of accessor %1 is out of range").arg(index)};
            }
            std::copy_n(&values[item * width], width, &all[static_cast<std::size_t>(places[item]) * width]);
        }
    }
    if (!std::ranges::all_of(all, [](double number) { return std::isfinite(number); })) {
        throw BadFile{Text::tr("accessor %1 has a number that is not finite").arg(index)};
    }
    return all;
}

} // namespace orrery
