#include "core/meshes/gltf_source.h"

#include "core/meshes/gltf_model.h"

namespace orrery {

namespace {

QStringList unreadPartsOf(const GltfModel& model) {
    using Look = const tinygltf::Material&;
    QStringList parts;
    const auto add = [&](const QString& part, const auto& hasIt) {
        if (std::ranges::any_of(model->materials, hasIt)) {
            parts << part;
        }
    };
    add(Text::tr("normal maps"), [](Look look) { return look.normalTexture.index >= 0; });
    add(Text::tr("occlusion maps"), [](Look look) { return look.occlusionTexture.index >= 0; });
    add(Text::tr("metal and roughness maps"),
        [](Look look) { return look.pbrMetallicRoughness.metallicRoughnessTexture.index >= 0; });
    add(Text::tr("specular colours and glossiness"),
        [](Look look) { return look.extensions.contains("KHR_materials_pbrSpecularGlossiness"); });
    add(Text::tr("transmission (plain transparency stands for it)"),
        [](Look look) { return look.extensions.contains("KHR_materials_transmission"); });
    add(Text::tr("emission brighter than white"),
        [](Look look) { return look.extensions.contains("KHR_materials_emissive_strength"); });
    const auto haveExtras = [](const auto&... lists) {
        return (std::ranges::any_of(lists, [](const auto& item) { return item.extras.Size() > 0; }) || ...);
    };
    if (haveExtras(model->scenes, model->nodes, model->meshes, model->materials, model->animations)) {
        parts << Text::tr("custom properties (extras)");
    }
    return parts;
}

} // namespace

GltfSource gltfSourceOf(const GltfModel& model) {
    return {QString::fromStdString(model->asset.copyright), unreadPartsOf(model)};
}

} // namespace orrery
