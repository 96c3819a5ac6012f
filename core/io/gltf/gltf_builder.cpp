#include "core/io/gltf/gltf_builder.h"

#include <QtEndian>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_precision.hpp>

namespace orrery {

namespace {

constexpr int vertexData = 34962;
constexpr int indexData = 34963;
constexpr int unsignedShort = 5123;
constexpr int unsignedInt = 5125;
constexpr int floatType = 5126;

template <class Item>
QByteArrayView bytesOf(std::span<const Item> items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

void pad(QByteArray& bytes, char filler) {
    bytes.append((4 - bytes.size() % 4) % 4, filler);
}

} // namespace

GltfBuilder::GltfBuilder()
    : file{{"asset", {{"version", "2.0"}, {"generator", "Orrery"}}},
           {"scene", 0},
           {"scenes", {nlohmann::json::object()}}} {}

int GltfBuilder::add(const char* list, nlohmann::json item) {
    file[list].push_back(std::move(item));
    return static_cast<int>(file[list].size()) - 1;
}

int GltfBuilder::addOnce(const char* list, nlohmann::json item) {
    const auto [entry, isNew] = addedOnce_.try_emplace(list + item.dump());
    return entry->second = isNew ? add(list, std::move(item)) : entry->second;
}

int GltfBuilder::addNode(std::optional<int> parent, const QString& name) {
    const int index = add("nodes", {{"name", name.toStdString()}});
    (parent ? file["nodes"][*parent]["children"] : file["scenes"][0]["nodes"]).push_back(index);
    return index;
}

int GltfBuilder::addView(QByteArrayView bytes, int target) {
    nlohmann::json view{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
    if (target != 0) {
        view["target"] = target;
    }
    pad(buffer_.append(bytes), '\0');
    return add("bufferViews", view);
}

int GltfBuilder::addFloats(std::span<const float> numbers, int width, int target) {
    std::vector<float> low(numbers.begin(), numbers.begin() + width);
    std::vector<float> high = low;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        low[index % width] = std::min(low[index % width], numbers[index]);
        high[index % width] = std::max(high[index % width], numbers[index]);
    }
    const std::string type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + std::to_string(width);
    return add("accessors", {{"bufferView", addView(bytesOf(numbers), target)},
                             {"componentType", floatType},
                             {"count", numbers.size() / width},
                             {"type", type},
                             {"min", low},
                             {"max", high}});
}

int GltfBuilder::addTimes(std::span<const double> seconds) {
    const std::vector<float> numbers(seconds.begin(), seconds.end());
    const QByteArray key = bytesOf<float>(numbers).toByteArray();
    if (!times_.contains(key)) {
        times_[key] = addFloats(numbers, 1);
    }
    return times_[key];
}

nlohmann::json GltfBuilder::primitive(const Mesh& mesh, std::optional<int> color, float opacity, bool withSkin) {
    const Material& material = mesh.material;
    const auto anyVertex = [&](const auto& test) { return std::ranges::any_of(mesh.vertices, test); };
    nlohmann::json result;
    const auto addAttribute = [&](const char* name, const auto& items, const auto& read) {
        std::vector<float> numbers;
        for (const auto& item : items) {
            const auto vector = read(item);
            numbers.insert(numbers.end(), &vector.x, &vector.x + vector.length());
        }
        result["attributes"][name] = addFloats(numbers, static_cast<int>(numbers.size() / items.size()), vertexData);
    };
    addAttribute("POSITION", mesh.vertices, [](const Vertex& vertex) { return vertex.position; });
    addAttribute("NORMAL", mesh.vertices, [](const Vertex& vertex) {
        return glm::length(vertex.normal) > 0 ? glm::normalize(vertex.normal) : glm::vec3(0, 1, 0);
    });
    const bool hasTexture = !material.texture.isNull() || !material.emissiveTexture.isNull();
    if (hasTexture) {
        addAttribute("TEXCOORD_0", mesh.vertices,
                     [&](const Vertex& vertex) { return material.texture.isNull() ? vertex.emissiveUv : vertex.uv; });
    }
    const bool hasSecondUv = !material.texture.isNull() && !material.emissiveTexture.isNull() &&
                             anyVertex([](const Vertex& vertex) { return vertex.emissiveUv != vertex.uv; });
    if (hasSecondUv) {
        addAttribute("TEXCOORD_1", mesh.vertices, [](const Vertex& vertex) { return vertex.emissiveUv; });
    }
    const auto linearTint = [](const Vertex& vertex) {
        return glm::clamp(glm::convertSRGBToLinear(vertex.tint), 0.0F, 1.0F);
    };
    if (material.alpha != Material::Alpha::Opaque &&
        anyVertex([](const Vertex& vertex) { return vertex.tint.a < 1; })) {
        addAttribute("COLOR_0", mesh.vertices, linearTint);
    } else if (anyVertex([](const Vertex& vertex) { return glm::vec3(vertex.tint) != glm::vec3(1); })) {
        addAttribute("COLOR_0", mesh.vertices, [&](const Vertex& vertex) { return glm::vec3(linearTint(vertex)); });
    }
    if (withSkin && !mesh.skin.empty()) {
        std::vector<glm::u16vec4> joints;
        for (const Influence& influence : mesh.skin) {
            joints.emplace_back(influence.joints * glm::ivec4(glm::greaterThan(influence.weights, glm::vec4(0))));
        }
        addAttribute("WEIGHTS_0", mesh.skin, [](const Influence& influence) { return influence.weights; });
        result["attributes"]["JOINTS_0"] =
            add("accessors", {{"bufferView", addView(bytesOf<glm::u16vec4>(joints), vertexData)},
                              {"componentType", unsignedShort},
                              {"count", joints.size()},
                              {"type", "VEC4"}});
    }
    result["indices"] = add("accessors", {{"bufferView", addView(bytesOf<std::uint32_t>(mesh.indices), indexData)},
                                          {"componentType", unsignedInt},
                                          {"count", mesh.indices.size()},
                                          {"type", "SCALAR"}});
    if (color || opacity < 1 || !material.isPlain()) {
        result["material"] = addMaterial(material, color.value_or(0xffffff), opacity, hasSecondUv ? 1 : 0);
    }
    return result;
}

QByteArray GltfBuilder::bytes(bool binary) {
    if (!buffer_.isEmpty()) {
        add("buffers", {{"byteLength", buffer_.size()}});
        if (!binary) {
            file["buffers"][0]["uri"] = "data:application/octet-stream;base64," + buffer_.toBase64().toStdString();
        }
    }
    QByteArray text =
        QByteArray::fromStdString(file.dump(binary ? -1 : 1, ' ', false, nlohmann::json::error_handler_t::replace));
    if (!binary) {
        return text + '\n';
    }
    pad(text, ' ');
    const auto word = [](qsizetype number) {
        QByteArray four(4, '\0');
        qToLittleEndian(static_cast<quint32>(number), four.data());
        return four;
    };
    const QByteArray chunks =
        word(text.size()) + "JSON" + text +
        (buffer_.isEmpty() ? QByteArray() : word(buffer_.size()) + QByteArray("BIN\0", 4) + buffer_);
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

} // namespace orrery
