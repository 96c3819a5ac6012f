#include "core/animators/kinds.h"
#include "core/eval/rig.h"
#include "core/files/tree_check.h"
#include "core/io/code/translator.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>
#include <QSet>

namespace orrery {

namespace {

QString exact(double number) {
    return QString::fromStdString(exactNumber(number));
}

QString exact(const Vec3& vector) {
    return exact(vector.x) + ", " + exact(vector.y) + ", " + exact(vector.z);
}

/// " + 3", " - 3" or nothing.
QString plus(double number) {
    return number == 0 ? QString() : (number < 0 ? " - " : " + ") + exact(std::abs(number));
}

QString formulaOf(const Record& animator) {
    const Schema* kind = &animator.schema();
    if (kind == &formulas::kind) {
        return animator[formulas::expression];
    }
    QString curve = exact(animator[linear::rate]) + " * t";
    if (kind == &bounce::kind) {
        const QString ball = exact(animator[bounce::speed]) + ", " + exact(animator[bounce::gravity]);
        const double flight = 2 * animator[bounce::speed] / animator[bounce::gravity];
        curve = animator[bounce::restitution] == 1 && flight > 0
                    ? QStringLiteral("flight(mod(t, %1), %2)").arg(exact(flight), ball)
                    : QStringLiteral("bounce(t, %1, %2)").arg(ball, exact(animator[bounce::restitution]));
    } else if (kind != &linear::kind) {
        curve = QStringLiteral("%1 * %2(360 * t / %3%4)")
                    .arg(exact(animator[periodic::amplitude]), kind == &periodic::sine ? "sind" : "triangle",
                         exact(animator[periodic::period]), plus(animator[periodic::phase]));
    }
    return curve + plus(animator[waves::offset]);
}

class CodeWriter {
public:
    CodeWriter(const Scene& scene, const Dialect& dialect)
        : scene_(scene), rig_(scene), dialect_(dialect), translator_(dialect), variables_(rig_.size()) {}

    Writing write() {
        QString body;
        QString list;
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            const Node& node = scene_.node(rig_.id(slot));
            variables_[slot] = variableFor(node);
            body += QString(dialect_.declaration).arg(variables_[slot], product(factorsOf(node, slot)));
            list += QString(dialect_.entry).arg(dialect_.literal(node.values[nodes::name]), variables_[slot]);
        }
        const Placement change = decompose({scene_.convention().into(dialect_.convention)});
        QStringList axes;
        addTurnsAndStretch(axes, change, {});
        const QString axesText = product(axes);
        QString definitions;
        for (const QString& name : used_) {
            definitions += dialect_.matrixFunctions.at(name);
        }
        return {QString(dialect_.file).arg(definitions + translator_.definitions(), body, list, axesText).toUtf8(),
                warnings_};
    }

private:
    /// The prefix keeps it from being a keyword, and only ASCII letters and digits get in.
    QString variableFor(const Node& node) {
        static const QRegularExpression others(QStringLiteral("[^A-Za-z0-9]+"));
        QString name = "worldFrom";
        for (const QString& word : node.values[nodes::name].left(40).split(others, Qt::SkipEmptyParts)) {
            name += word.front().toUpper() + word.mid(1);
        }
        if (name == u"worldFrom" || taken_.contains(name)) {
            name += u'_' + QString::number(node.id);
        }
        taken_.insert(name);
        return name;
    }

    QString call(const QString& function, const QString& arguments) {
        used_.insert(function);
        return function + u'(' + arguments + u')';
    }

    QString product(const QStringList& factors) {
        if (dialect_.product && !factors.isEmpty()) {
            used_.insert("product");
            return QString(dialect_.product).arg(factors.join(", "));
        }
        return factors.isEmpty() ? dialect_.identity : factors.join(" * ");
    }

    void addShift(QStringList& factors, const Vec3& shift) {
        if (shift != Vec3(0)) {
            factors << call("translate", exact(shift));
        }
    }

    void addTurnsAndStretch(QStringList& factors, const Placement& placement, const QStringList& between) {
        const std::array<int, 3> axes = axesOf(placement.order);
        for (const int axis : {axes[2], axes[1], axes[0]}) {
            if (placement.rotation[axis] != 0) {
                factors << call("rotate", exact(placement.rotation[axis]) + ", " + exact(unitAxis(axis)));
            }
        }
        factors << between;
        if (placement.shear != Vec3(0)) {
            factors << call("shear", exact(placement.shear));
        }
        if (placement.scale != Vec3(1)) {
            factors << call("scale", exact(placement.scale));
        }
    }

    void warn(const Node& node, const QString& text) {
        warnings_ << nodeInWords(node.id, node.values[nodes::name]) + ": " + text;
    }

    void addWave(QStringList& factors, const Node& node, const Rig::PlacedWave& placed) {
        const Wave& wave = placed.wave;
        const Record& animator = node.animators[wave.index];
        std::map<QString, QString> variables;
        if (animator[formulas::expression].contains("frame", Qt::CaseInsensitive)) {
            variables["frame"] = translator_.translate("tick(t * " + exact(scene_.settings()[settings::fps]) + ")");
        }
        if (wave.track >= 0) {
            const bool runs = animator[waves::keyboardMode] == KeyboardMode::Toggle && animator[waves::startsOn];
            warn(node, (runs ? Text::tr("the code takes no keys, so the animator on %1 always runs")
                             : Text::tr("the code takes no keys, so the animator on %1 stands still"))
                           .arg(chordName(animator[waves::keyCode])));
            variables["t"] = runs ? "t" : "0.0";
        }
        const QString formula = &animator.schema() == &joint::kind ? exact(placed.value) : formulaOf(animator);
        QStringList parts;
        for (int axis = 0; axis < 3; ++axis) {
            const double along = wave.channel == Channel::Scale && wave.axis[axis] != 0 ? 1 : wave.axis[axis];
            const QString unmoved = wave.channel == Channel::Scale ? "1" : "0";
            parts << (along == 0 ? unmoved
                                 : translator_.translate(along == 1 ? formula : exact(along) + " * (" + formula + ")",
                                                         variables));
        }
        if (wave.channel == Channel::Rotate) {
            addShift(factors, wave.center);
            factors << call("rotate", translator_.translate(formula, variables) + ", " + exact(wave.axis));
            addShift(factors, -wave.center);
        } else if (wave.channel == Channel::Scale && parts.count(parts.front()) == 3) {
            used_.insert("scale");
            factors << call("uniformScale", parts.front());
        } else {
            factors << call(wave.channel == Channel::Move ? "translate" : "scale", parts.join(", "));
        }
    }

    QStringList factorsOf(const Node& node, Slot slot) {
        for (const Record& animator : node.animators) {
            if (!kindOfAnimator(animator).isWave && animator[animators::enabled]) {
                warn(node, Text::tr("its \"%1\" animator cannot be written as a function of time, and is left out")
                               .arg(animator.schema().key));
            }
        }
        QStringList factors(node.parent == worldId ? 0 : 1, variables_[rig_.parent(slot)]);
        QStringList own;
        QStringList scales;
        for (const Rig::PlacedWave& placed : rig_.wavesOf(slot, {})) {
            addWave(placed.wave.channel == Channel::Scale             ? scales
                    : actsInParent(node.animators[placed.wave.index]) ? factors
                                                                      : own,
                    node, placed);
        }
        addShift(factors, node.values[nodes::position]);
        addTurnsAndStretch(factors, node.placement(), own);
        return factors + scales;
    }

    const Scene& scene_;
    Rig rig_;
    const Dialect& dialect_;
    Translator translator_;
    /// By slot.
    std::vector<QString> variables_;
    QSet<QString> taken_;
    std::set<QString> used_;
    QStringList warnings_;
};

} // namespace

Writing writeCode(const Scene& scene, const Dialect& dialect) {
    return CodeWriter(scene, dialect).write();
}

} // namespace orrery
