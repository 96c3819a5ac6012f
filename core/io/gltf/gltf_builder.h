#pragma once

#include "core/shapes/mesh.h"

#include <nlohmann/json.hpp>

#include <span>

namespace orrery {

/// A glTF file in the making, with its one buffer.
class GltfBuilder {
public:
    GltfBuilder();

    /// Appends to one of the file's lists, and returns the item's index.
    int add(const char* list, nlohmann::json item);
    /// `target` is that of its buffer view, or 0.
    int addFloats(std::span<const float> numbers, int width, int target = 0);
    /// With no colour and no texture, it has no material.
    nlohmann::json primitive(const Mesh& mesh, std::optional<int> color, bool withSkin);
    QByteArray bytes(bool binary);

    nlohmann::json file;

private:
    int addView(QByteArrayView bytes, int target);
    int material(int color, const QImage& texture);

    QByteArray buffer_;
    std::map<std::pair<int, qint64>, int> materials_;
};

} // namespace orrery
