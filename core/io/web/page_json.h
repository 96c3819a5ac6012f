#pragma once

#include "core/math/affine.h"

#include <QString>

#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

/// The page's data. web/data.ts says what each part means.
namespace orrery {

using PageJson = nlohmann::json;

inline PageJson pageVector(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

/// Sixteen numbers by columns, as three.js has them.
inline PageJson pageMatrix(const Affine& matrix) {
    const glm::dmat4 full = fullMatrix(matrix);
    return std::vector(glm::value_ptr(full), glm::value_ptr(full) + 16);
}

} // namespace orrery

NLOHMANN_JSON_NAMESPACE_BEGIN
template <>
struct adl_serializer<QString> {
    // NOLINTNEXTLINE(readability-identifier-naming): the library calls it by this name.
    static void to_json(json& out, const QString& text) { out = text.toStdString(); }
};
NLOHMANN_JSON_NAMESPACE_END
