#include "core/io/code/factor_writer.h"

#include "core/text/numbers.h"

namespace orrery {

namespace {

QStringList argumentsOf(const Vec3& vector) {
    return {exactText(vector.x), exactText(vector.y), exactText(vector.z)};
}

} // namespace

QStringList FactorWriter::ownCalls(Slot slot, const Factor& factor) {
    const auto* keys = std::get_if<KeyframeChannel>(&factor.channel);
    const auto part = [&](int index, const char* what) {
        return keys ? tables_.number(*keys->curve, index, names_[slot] + what + QChar(u'X' + index))
                    : exactText(factor.ownValue(0)[index]);
    };
    const auto ofVector = [&](const char* function, const char* what) {
        return QStringList(translator_.call(function, {part(0, what), part(1, what), part(2, what)}));
    };
    switch (factor.type) {
    case Factor::Type::Quaternion:
        return {tables_.rotation(*keys->curve, names_[slot] + "Rotation")};
    case Factor::Type::Turn: {
        const QString degrees = part(keys ? keys->component.value() : 0, "Angle");
        return degrees == u"0"
                   ? QStringList()
                   : QStringList(translator_.call("rotate", QStringList(degrees) + argumentsOf(factor.axis)));
    }
    case Factor::Type::Translation:
        return ofVector("translate", "Position");
    case Factor::Type::Shear:
        return ofVector("shear", "Shear");
    default:
        return ofVector("scale", "Scale");
    }
}

QStringList FactorWriter::drivenCalls(const Factor& factor, const QString& formula,
                                      const std::map<QString, QString>& variables) {
    if (factor.type == Factor::Type::Turn) {
        const QString turn = translator_.call("rotate", QStringList(translator_.translate(formula, variables)) +
                                                            argumentsOf(factor.axis));
        return factor.center == Vec3(0) ? QStringList(turn)
                                        : QStringList{translator_.call("translate", argumentsOf(factor.center)), turn,
                                                      translator_.call("translate", argumentsOf(-factor.center))};
    }
    const bool scales = factor.type == Factor::Type::AxisScale;
    QStringList parts;
    for (int axis = 0; axis < 3; ++axis) {
        const double along = factor.axis[axis];
        parts << (along == 0
                      ? QString(scales ? "1" : "0")
                      : translator_.translate(
                            scales || along == 1 ? formula : exactText(along) + " * (" + formula + ")", variables));
    }
    if (scales && parts.count(parts.front()) == 3) {
        // The one is defined by the other.
        translator_.call("scale", {});
        return {translator_.call("uniformScale", {parts.front()})};
    }
    return {translator_.call(scales ? "scale" : "translate", parts)};
}

QStringList FactorWriter::calls(Slot slot, const Factor& factor, std::map<QString, QString> inputs) {
    if (factor.isFedBy<ConstantChannel>() || factor.isFedBy<KeyframeChannel>()) {
        return ownCalls(slot, factor);
    }
    const std::optional<Expression> known = rig_.expressionOf(slot, factor);
    if (const auto* joint = std::get_if<JointChannel>(&factor.channel); joint && !known) {
        return drivenCalls(factor, "value", {{"value", jointValue(rig_.joints(slot)[joint->index])}});
    }
    const Expression expression = known ? *known : Expression{std::get<FormulaChannel>(factor.channel).text};
    translator_.learn(expression.functions);
    if (expression.text.contains("frame", Qt::CaseInsensitive)) {
        inputs["frame"] = translator_.translate("tick(t * " + exactText(rig_.fps()) + ")");
    }
    if (factor.clock.keyCode != 0 && !factor.clock.startsOn) {
        inputs["t"] = "0.0";
    }
    return drivenCalls(factor, expression.text, inputs);
}

QString FactorWriter::product(Slot slot, const Factors& factors) {
    QStringList all;
    std::ranges::for_each(factors, [&](const Factor& factor) { all << ownCalls(slot, factor); });
    return translator_.product(all);
}

QString FactorWriter::number(const KeyedNumber& number, const QString& name) {
    return number.keys ? tables_.number(*number.keys, 0, name) : exactText(number.value);
}

QString FactorWriter::weight(Slot slot, const Weight& weight) {
    return weight.keys ? translator_.call("clamp", {number(weight, names_[slot] + "Weight"), "0", "1"})
                       : exactText(weight.at(0));
}

QString FactorWriter::jointValue(const Joint& joint) {
    const Joint& source = rig_.joints()[joint.sourceIndex];
    const auto baked = baked_.joints.find(joint.sourceIndex);
    const KeyedNumber own{source.value, baked == baked_.joints.end() ? source.keys : baked->second};
    QString formula = "value";
    if (own.keys && std::isfinite(source.maximum)) {
        formula = "min(" + formula + ", " + exactText(source.maximum) + ")";
    }
    if (own.keys && std::isfinite(source.minimum)) {
        formula = "max(" + formula + ", " + exactText(source.minimum) + ")";
    }
    if (joint.mimics()) {
        formula = exactText(joint.multiplier) + " * " + formula + plusText(joint.offset);
    }
    const QString value = number(own, names_[rig_.slot(source.address.node)] + "Joint");
    // A whole number would be divided as one, and a sign could run into the one before it.
    const QString code = translator_.translate(
        formula, {{"value", value.endsWith(u')') ? value : u'(' + translator_.translate(value) + u')'}});
    return joint.mimics() ? u'(' + code + u')' : code;
}

QString FactorWriter::vector(const Vec3& vector) {
    return translator_.call("vec", argumentsOf(vector));
}

} // namespace orrery
