#pragma once

#include "core/shapes/mesh.h"

#include <QHash>
#include <QStringList>

#include <nlohmann/json.hpp>

#include <span>

namespace orrery {

/// A glTF file in the making, with its one buffer.
class GltfBuilder {
public:
    GltfBuilder();

    /// Appends to one of the file's lists, and returns the item's index.
    int add(const char* list, nlohmann::json item);
    /// With no parent, it goes at the top of the scene.
    int addNode(std::optional<int> parent, const QString& name);
    /// `target` is that of its buffer view, or 0.
    int addFloats(std::span<const float> numbers, int width, int target = 0);
    /// Animations that have the same times share them.
    int addTimes(std::span<const double> seconds);
    /// `color` takes the place of the material's, and `opacity` thins it whatever its alpha mode. With no colour and
    /// nothing else to say, it has no material.
    nlohmann::json primitive(const Mesh& mesh, std::optional<int> color, float opacity, bool withSkin);
    QByteArray bytes(bool binary);

    nlohmann::json file;
    QStringList warnings;

private:
    /// The same, unless the list has that item already.
    int addOnce(const char* list, nlohmann::json item);
    int addView(QByteArrayView bytes, int target);
    int addMaterial(const Material& material, int color, float opacity, int emissiveUvSet);
    /// With a threshold, a pixel is opaque if its alpha reaches that, and otherwise clear. It adds none if the
    /// texture is null or cannot be encoded.
    std::optional<int> addTexture(const Texture& texture, std::optional<float> threshold = std::nullopt);
    std::optional<int> addImage(const Texture& texture, std::optional<float> threshold);

    QByteArray buffer_;
    std::map<std::string, int> addedOnce_;
    QHash<QByteArray, int> times_;
    QHash<QByteArray, int> imagesByBytes_;
    std::map<std::pair<qint64, std::optional<float>>, std::optional<int>> imagesByPixels_;
};

} // namespace orrery
