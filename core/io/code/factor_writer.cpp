#include "core/io/code/factor_writer.h"

#include "core/animators/weight.h"
#include "core/explain/product.h"
#include "core/text/numbers.h"

#include <QRegularExpression>

namespace orrery {

namespace {

QStringList argumentsOf(const Vec3& vector) {
    return {exactText(vector.x), exactText(vector.y), exactText(vector.z)};
}

std::vector<QString> variableNames(const Scene& scene, const Rig& rig) {
    static const QRegularExpression others(QStringLiteral("[^A-Za-z0-9]+"));
    std::vector<QString> names(rig.size());
    QSet<QString> taken{QString()};
    for (Slot slot = 1; slot < rig.size(); ++slot) {
        for (const QString& word : scene.name(rig.id(slot)).left(40).split(others, Qt::SkipEmptyParts)) {
            names[slot] += word.front().toUpper() + word.mid(1);
        }
        if (taken.contains(names[slot])) {
            names[slot] += u'_' + QString::number(rig.id(slot));
        }
        taken.insert(names[slot]);
    }
    return names;
}

} // namespace

FactorWriter::FactorWriter(const Scene& scene, const Rig& rig, const BakedMotion& baked, const OutsideValues& outside,
                           Tables& tables)
    : scene_(scene), rig_(rig), baked_(baked), outside_(outside), tables_(tables), translator_(tables.translator()),
      names_(variableNames(scene, rig)) {}

QStringList FactorWriter::ownCalls(Slot slot, const Factor& factor) {
    const auto* keys = std::get_if<KeyframeChannel>(&factor.channel);
    // A turn has its one number first, whichever of the node's three that is.
    const auto part = [&](int component, const char* what) {
        const double own = factor.ownValue(0)[factor.type == Factor::Type::Turn ? 0 : component];
        return keys ? tables_.number(*keys->curve, component, names_[slot] + what + QChar(u'X' + component))
                    : outside_.number({{addressOf(rig_.id(slot), factor), factor.property}, component}, exactText(own));
    };
    const auto ofVector = [&](const char* function, const char* what) {
        return QStringList(translator_.call(function, {part(0, what), part(1, what), part(2, what)}));
    };
    switch (factor.type) {
    case Factor::Type::Quaternion:
        return {tables_.rotation(*keys->curve, names_[slot] + "Rotation")};
    case Factor::Type::Turn: {
        const QString degrees = part(factor.axis.x != 0 ? 0 : factor.axis.y != 0 ? 1 : 2, "Angle");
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
    if (const auto* joint = std::get_if<JointChannel>(&factor.channel)) {
        return drivenCalls(factor, "value", {{"value", jointValue(rig_.joints(slot)[joint->index])}});
    }
    const Address address = addressOf(rig_.id(slot), factor);
    const auto textOf = [&](const Typed<double>& property) -> QString {
        const QString own = exactText(scene_.record(address)[property]);
        const QString code = outside_.number({{address, &property}}, own);
        inputs[property.key] = code;
        return code == own ? own : property.key;
    };
    const auto* formula = std::get_if<FormulaChannel>(&factor.channel);
    const Expression expression = formula ? Expression{formula->text} : waveExpression(scene_.record(address), textOf);
    translator_.learn(expression.functions);
    if (expression.text.contains("frame", Qt::CaseInsensitive)) {
        inputs["frame"] = translator_.translate("tick(t * " + exactText(rig_.fps()) + ")");
    }
    if (factor.clock.keyCode != 0) {
        inputs["t"] = outside_.clock(factor.clock);
    }
    return drivenCalls(factor, expression.text, inputs);
}

QString FactorWriter::product(Slot slot, const Factors& factors) {
    QStringList all;
    std::ranges::for_each(factors, [&](const Factor& factor) { all << ownCalls(slot, factor); });
    return translator_.product(all);
}

QString FactorWriter::number(const FieldAddress& field, const KeyedNumber& number, const QString& name) {
    return outside_.number({field}, number.keys ? tables_.number(*number.keys, 0, name) : exactText(number.value));
}

QString FactorWriter::weight(const Address& animator, const Weight& weight) {
    const QString code = number({animator, &weight::number()}, weight, names_[rig_.slot(animator.node)] + "Weight");
    return weight.keys ? translator_.call("clamp", {code, "0", "1"}) : code;
}

QString FactorWriter::jointValue(const Joint& joint) {
    const Joint& source = rig_.joints()[joint.sourceIndex];
    const auto baked = baked_.joints.find(joint.sourceIndex);
    const std::shared_ptr<const KeyframeCurve> keys = baked == baked_.joints.end() ? source.keys : baked->second;
    // A whole number would be divided as one, and a sign could run into the one before it.
    const auto asOperand = [&](const QString& code) {
        return code.endsWith(u')')     ? code
               : code.startsWith(u'-') ? u'(' + translator_.translate(code) + u')'
                                       : translator_.translate(code);
    };
    QString formula = "value";
    if (keys && std::isfinite(source.maximum)) {
        formula = "min(" + formula + ", " + exactText(source.maximum) + ")";
    }
    if (keys && std::isfinite(source.minimum)) {
        formula = "max(" + formula + ", " + exactText(source.minimum) + ")";
    }
    const QString own =
        keys ? tables_.number(*keys, 0, names_[rig_.slot(source.address.node)] + "Joint") : exactText(source.value);
    QString code =
        outside_.number({{source.address, &joint::value}}, translator_.translate(formula, {{"value", asOperand(own)}}));
    if (joint.mimics()) {
        code = u'(' +
               translator_.translate(exactText(joint.multiplier) + " * value" + plusText(joint.offset),
                                     {{"value", code}}) +
               u')';
    }
    return code;
}

QString FactorWriter::vector(const Vec3& vector) {
    return translator_.call("vec", argumentsOf(vector));
}

} // namespace orrery
