#include "core/scene/script_keys.h"

#include "core/math/roundoff.h"
#include "core/text/text.h"

#include <glm/gtc/type_ptr.hpp>

namespace orrery {

const Typed<Numbers> nodes::quaternion{
    {.key = "quaternion", .type = ValueType::List, .initial = Numbers(), .since = 2, .offered = never}};
const Typed<Numbers> nodes::matrix{
    {.key = "matrix", .type = ValueType::List, .initial = Numbers(), .since = 2, .offered = never}};

Outcome resolveScriptKeys(Node& node) {
    Record& values = node.values;
    if (values.isInitial(nodes::quaternion) && values.isInitial(nodes::matrix)) {
        return {};
    }
    const bool isMatrix = !values.isInitial(nodes::matrix);
    const Typed<Numbers>& given = isMatrix ? nodes::matrix : nodes::quaternion;
    for (const Property* other : std::initializer_list<const Property*>{
             &nodes::rotation, &nodes::quaternion, &nodes::position, &nodes::scale, &nodes::shear}) {
        if (!values.isInitial(*other) && (isMatrix || other == &nodes::rotation)) {
            return failure(
                Text::tr("\"%1\" stands in for \"%2\", so give only one of them").arg(given.key, other->key));
        }
    }
    const Numbers numbers = values[given];
    values.set(given, {});
    if (!isMatrix) {
        const glm::dvec4 quaternion = numbers.all().size() == 4 ? glm::make_vec4(numbers.all().data()) : glm::dvec4(0);
        if (!std::isnormal(glm::length(quaternion))) {
            return failure(Text::tr("\"quaternion\" must be four numbers, [x, y, z, w], and not all zero"));
        }
        values.set(nodes::rotation,
                   withoutRoundoff(eulerAngles(rotationOf(glm::normalize(quaternion)), values[nodes::rotationOrder]),
                                   Vec3(0)));
        return {};
    }
    const glm::dmat4 rows = numbers.all().size() == 16 ? glm::make_mat4(numbers.all().data()) : glm::dmat4(0);
    const Affine whole{glm::transpose(Mat3(rows)), {rows[0].w, rows[1].w, rows[2].w}};
    const Placement placement = withoutRoundoff(decompose(whole, node.placement()), node.placement());
    if (rows[3] != glm::dvec4(0, 0, 0, 1) || !isFinite(compose(placement))) {
        return failure(Text::tr("\"matrix\" must be four rows of four numbers, and the last row [0, 0, 0, 1]"));
    }
    node.setPlacement(placement);
    return {};
}

} // namespace orrery
