#include "core/meshes/gltf_json.h"

#include "core/files/files.h"
#include "core/files/json.h"
#include "core/limits.h"
#include "core/text/text.h"

#include <QtEndian>

#include <set>

namespace orrery {

namespace {

/// The glTF parser would pass over these mistakes in silence.
void checkMembers(const Json& value) {
    static const std::vector<std::string_view> numeric{"translation",
                                                       "rotation",
                                                       "scale",
                                                       "matrix",
                                                       "children",
                                                       "mesh",
                                                       "skin",
                                                       "camera",
                                                       "scene",
                                                       "nodes",
                                                       "node",
                                                       "joints",
                                                       "inverseBindMatrices",
                                                       "byteOffset",
                                                       "byteStride",
                                                       "bufferView",
                                                       "indices",
                                                       "material",
                                                       "mode",
                                                       "sampler",
                                                       "source",
                                                       "index",
                                                       "baseColorFactor",
                                                       "zfar"};
    const auto isText = [](const Json& item) { return item.type == Json::Type::String; };
    std::set<std::string_view> keys;
    for (const Json& member : value.children) {
        const auto refuse = [&](const QString& rest) {
            throw BadFile{oneLine(QString::fromStdString(jsonString(member.key))) + u' ' + rest, member.line};
        };
        if (value.type == Json::Type::Object && !keys.insert(member.key).second) {
            refuse(Text::tr("is given twice"));
        }
        const auto known =
            std::ranges::find_if(numeric, [&](std::string_view key) { return isSameWord(member.key, key); });
        if (known != numeric.end() && *known != member.key) {
            refuse(Text::tr("must be spelled \"%1\"").arg(known->data()));
        }
        if (known != numeric.end() && (isText(member) || std::ranges::any_of(member.children, [&](const Json& item) {
                                           return item.key.empty() && isText(item);
                                       }))) {
            refuse(Text::tr("takes numbers without quotes"));
        }
        if (member.key != "extras" && member.key != "extensions") {
            checkMembers(member);
        }
    }
}

/// A model keeps its shape without an extension of its materials, textures or lights.
void checkRequirements(const Json& root) {
    for (const Json& member : root.children) {
        for (const Json& item : member.children) {
            const QString name = QString::fromStdString(item.text);
            if (member.key == "extensionsRequired" && !isSupportedGltfExtension(item.text) &&
                !name.contains(u"_materials_") && !name.contains(u"_texture_") && !name.contains(u"_lights_")) {
                throw BadFile{Text::tr("it requires the extension %1, which is not supported").arg(oneLine(name))};
            }
            if (member.key == "asset" && item.key == "version" && !name.startsWith(u"2.")) {
                throw BadFile{Text::tr("it is glTF %1, and only glTF 2 is supported").arg(oneLine(name))};
            }
        }
    }
}

Json* memberOf(Json* object, std::string_view key) {
    if (!object) {
        return nullptr;
    }
    const auto found = std::ranges::find(object->children, key, &Json::key);
    return found == object->children.end() ? nullptr : &*found;
}

std::span<Json> itemsOf(Json& object, std::string_view key) {
    Json* list = memberOf(&object, key);
    return list ? list->children : std::span<Json>();
}

/// The parser takes embedded data of a type that it does not know, such as WebP, for the name of a file.
void dropMediaTypes(std::span<Json> buffersOrImages) {
    for (Json& item : buffersOrImages) {
        if (Json* uri = memberOf(&item, "uri"); uri && uri->text.starts_with("data:")) {
            if (const std::size_t end = uri->text.find(";base64,"); end != std::string::npos) {
                uri->text.replace(0, end, "data:application/octet-stream");
            }
        }
    }
}

/// The parser refuses indices that have no view, so those of a Draco mesh get its view until they are decoded.
void lendDracoViews(Json& root) {
    const std::span<Json> accessors = itemsOf(root, "accessors");
    for (Json& mesh : itemsOf(root, "meshes")) {
        for (Json& primitive : itemsOf(mesh, "primitives")) {
            const Json* indices = memberOf(&primitive, "indices");
            const Json* view =
                memberOf(memberOf(memberOf(&primitive, "extensions"), "KHR_draco_mesh_compression"), "bufferView");
            if (view && indices && indices->number >= 0 && indices->number < static_cast<double>(accessors.size())) {
                if (Json& accessor = accessors[static_cast<std::size_t>(indices->number)];
                    !memberOf(&accessor, "bufferView")) {
                    accessor.children.push_back(*view);
                }
            }
        }
    }
}

/// Our own parser names the place of bad JSON and bounds its depth. It also writes 1.0 as 1, which alone the glTF
/// parser takes for an index.
QByteArray checkedJson(const QByteArray& text) {
    if (countObjectsIn(text, "nodes", mostNodes) > mostNodes) {
        throw BadFile{tooManyNodes()};
    }
    auto root = parseJson(text, {}, [](const Json&) {});
    if (!root) {
        throw BadFile{root.error().text, root.error().line};
    }
    checkMembers(*root);
    checkRequirements(*root);
    dropMediaTypes(itemsOf(*root, "buffers"));
    dropMediaTypes(itemsOf(*root, "images"));
    lendDracoViews(*root);
    return QByteArray::fromStdString(jsonText(*root));
}

} // namespace

QByteArray checkedGltf(const QByteArray& bytes) {
    if (!bytes.startsWith("glTF")) {
        return checkedJson(bytes);
    }
    constexpr qsizetype fileLengthAt = 8;
    constexpr qsizetype jsonLengthAt = 12;
    constexpr qsizetype jsonAt = 20;
    const auto lengthAt = [&](qsizetype place) -> qsizetype {
        return qFromLittleEndian<quint32>(bytes.data() + place);
    };
    if (bytes.size() < jsonAt || lengthAt(fileLengthAt) > bytes.size() ||
        jsonAt + lengthAt(jsonLengthAt) > lengthAt(fileLengthAt)) {
        throw BadFile{Text::tr("the file is truncated: it is shorter than its header says")};
    }
    QByteArray json = checkedJson(bytes.mid(jsonAt, lengthAt(jsonLengthAt)));
    json.append(-json.size() & 3, ' ');
    QByteArray glb = bytes.first(lengthAt(fileLengthAt)).replace(jsonAt, lengthAt(jsonLengthAt), json);
    qToLittleEndian<quint32>(glb.size(), glb.data() + fileLengthAt);
    qToLittleEndian<quint32>(json.size(), glb.data() + jsonLengthAt);
    return glb;
}

bool isSupportedGltfExtension(std::string_view name) {
    static const std::set<std::string_view> supported{"EXT_texture_webp",
                                                      "KHR_draco_mesh_compression",
                                                      "KHR_materials_emissive_strength",
                                                      "KHR_materials_pbrSpecularGlossiness",
                                                      "KHR_materials_transmission",
                                                      "KHR_materials_unlit",
                                                      "KHR_mesh_quantization",
                                                      "KHR_texture_transform"};
    return supported.contains(name);
}

} // namespace orrery
