#include "core/meshes/gltf_draco.h"

#include "core/meshes/gltf_model.h"

#include <draco/compression/decode.h>

namespace orrery {

namespace {

/// Returns the index of a new accessor, whose numbers lie in a buffer of their own.
template <class Number>
int addDecoded(tinygltf::Model& model, const std::vector<Number>& numbers, int width) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(numbers.data());
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = static_cast<int>(model.buffers.size());
    view.byteLength = numbers.size() * sizeof(Number);
    model.buffers.emplace_back().data.assign(bytes, bytes + view.byteLength);

    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView = static_cast<int>(model.bufferViews.size()) - 1;
    accessor.componentType =
        std::is_integral_v<Number> ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
    // The code of a vector type is its width.
    accessor.type = width == 1 ? TINYGLTF_TYPE_SCALAR : width;
    accessor.count = numbers.size() / width;
    return static_cast<int>(model.accessors.size()) - 1;
}

void decodePrimitive(tinygltf::Model& model, tinygltf::Primitive& primitive, const tinygltf::Value& extension) {
    const int view = extension.Get("bufferView").GetNumberAsInt();
    const auto damaged = [view](const QString& cause) {
        return BadFile{Text::tr("the Draco mesh in bufferView %1 is truncated or damaged (%2)").arg(view).arg(cause)};
    };
    const QByteArrayView bytes = GltfModel::bytesOf(model, view);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        throw damaged(oneLine(decoded.status().error_msg()));
    }
    draco::Mesh& mesh = *decoded.value();

    std::vector<std::uint32_t> indices;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        std::ranges::transform(mesh.face(face), std::back_inserter(indices), &draco::PointIndex::value);
    }
    primitive.indices = addDecoded(model, indices, 1);
    primitive.mode = TINYGLTF_MODE_TRIANGLES;

    const tinygltf::Value& ids = extension.Get("attributes");
    for (auto& [name, accessor] : primitive.attributes) {
        if (!ids.Has(name)) {
            continue;
        }
        const int index = mesh.GetAttributeIdByUniqueId(ids.Get(name).GetNumberAsInt());
        draco::PointAttribute* attribute = index < 0 ? nullptr : mesh.attribute(index);
        if (!attribute || attribute->num_components() > 4) {
            throw damaged(oneLine(QString::fromStdString(name)));
        }
        // The accessor says whether integers stand for fractions, and not every encoder tells Draco too.
        attribute->set_normalized(GltfModel::at(model.accessors, accessor, "accessor").normalized);
        const int width = attribute->num_components();
        std::vector<float> numbers(std::size_t(width) * mesh.num_points());
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
            attribute->ConvertValue(attribute->mapped_index(point), &numbers[std::size_t(width) * point.value()]);
        }
        accessor = addDecoded(model, numbers, width);
    }
}

} // namespace

void decodeDraco(tinygltf::Model& model) {
    for (tinygltf::Mesh& mesh : model.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            const auto found = primitive.extensions.find("KHR_draco_mesh_compression");
            if (found != primitive.extensions.end() && found->second.Has("bufferView") &&
                found->second.Has("attributes")) {
                decodePrimitive(model, primitive, found->second);
            }
        }
    }
}

} // namespace orrery
