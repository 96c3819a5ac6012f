#include "core/explain/term.h"

#include "core/animators/joint.h"
#include "core/shapes/shape.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace {

QString brief(Vec3 vector) {
    // Makers' files have specks such as 2e-11 beside a length.
    vector = glm::mix(vector, Vec3(0), glm::lessThan(glm::abs(vector), Vec3(1e-9 * magnitude(vector))));
    return briefNumber(vector.x) + ", " + briefNumber(vector.y) + ", " + briefNumber(vector.z);
}

} // namespace

Term Term::translation(const Vec3& shift) {
    return {.kind = Kind::Translate, .vector = shift, .matrix = {.origin = shift}};
}

Term Term::rotation(const Vec3& unitDirection, double degrees) {
    return {Kind::Rotate, unitDirection, degrees, {rotationAbout(unitDirection, degrees)}};
}

Term Term::shear(const Vec3& leans) {
    return {.kind = Kind::Shear, .vector = leans, .matrix = {shearing(leans)}};
}

Term Term::scale(const Vec3& factors) {
    return {.kind = Kind::Scale, .vector = factors, .matrix = {scaling(factors)}};
}

QString Term::symbol(AngleUnit angles) const {
    switch (kind) {
    case Kind::Translate:
        return "T(" + brief(vector) + ")";
    case Kind::Shear:
        return "H(" + brief(vector) + ")";
    case Kind::Scale:
        return "S(" + (vector == Vec3(vector.x) ? briefNumber(vector.x) : brief(vector)) + ")";
    case Kind::Rotate:
        for (int axis = 0; axis < 3; ++axis) {
            if (std::abs(vector[axis]) == 1) {
                return QStringLiteral("R%1(%2)").arg(
                    QChar(u'x' + axis), briefNumber(Notation::angle(angles).shown(degrees * vector[axis])));
            }
        }
        return "R((" + brief(vector) + "), " + briefNumber(Notation::angle(angles).shown(degrees)) + ")";
    default:
        return name;
    }
}

QString Term::source(const Scene& scene) const {
    const QString kindLabel = translatedLabel(scene.record(address).schema().label);
    if (address.part == Part::Animator) {
        const QString which = scene.record(address).schema().has(joint::value)
                                  ? Text::tr("joint \"%1\"").arg(joint::shownName(scene, address))
                                  : Text::tr("animator %1, %2").arg(QString::number(address.index + 1), kindLabel);
        if (property == &waves::center) {
            return Text::tr("%1, its centre").arg(which);
        }
        return detail.isEmpty() ? which : Text::tr("%1, %2").arg(which, detail);
    }
    if (property == &nodes::correctionShift || property == &nodes::correctionTurn) {
        return Text::tr("correction");
    }
    if (!detail.isEmpty()) {
        return detail;
    }
    const QString own =
        property == &nodes::position ? Text::tr("attach position") : translatedLabel(property->label).toLower();
    return address.part == Part::Shape ? Text::tr("shape's %1").arg(own) : own;
}

Affine Term::partly(double share) const {
    if (kind == Kind::Rotate) {
        return {rotationAbout(vector, degrees * (isInverse ? -share : share))};
    }
    if (kind != Kind::Other) {
        return {Mat3(1.0) + (matrix.linear - Mat3(1.0)) * share, matrix.origin * share};
    }
    const Placement whole = decompose(matrix);
    return compose({whole.position * share, whole.rotation * share, whole.order, whole.shear * share,
                    glm::mix(Vec3(1), whole.scale, share)});
}

Affine productOf(std::span<const Term> terms) {
    Affine product;
    for (const Term& term : terms) {
        product = product * term.matrix;
    }
    return product;
}

Affine productSoFar(std::span<const Term> terms, double step) {
    Affine product;
    for (auto term = terms.rbegin(); term != terms.rend() && step > 0; ++term, --step) {
        product = (step >= 1 ? term->matrix : term->partly(step)) * product;
    }
    return product;
}

} // namespace orrery
