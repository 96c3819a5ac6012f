#include "core/eval/rig.h"
#include "core/files/tree_check.h"
#include "core/io/code/translator.h"
#include "core/io/common/left_out.h"
#include "core/scene/input.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>
#include <QSet>

namespace orrery {

namespace {

QString argumentsOf(const Vec3& vector) {
    return exactText(vector.x) + ", " + exactText(vector.y) + ", " + exactText(vector.z);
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
            body += QString(dialect_.declaration).arg(variables_[slot], product(callsFor(node, slot)));
            list += QString(dialect_.entry).arg(dialect_.literal(node.values[nodes::name]), variables_[slot]);
        }
        const Placement change = decompose({scene_.convention().into(dialect_.convention)});
        QStringList axes;
        std::ranges::for_each(factorsOf(change), [&](const Factor& factor) { addConstant(axes, factor); });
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

    void addShift(QStringList& calls, const Vec3& shift) {
        if (shift != Vec3(0)) {
            calls << call("translate", argumentsOf(shift));
        }
    }

    void addConstant(QStringList& calls, const Factor& factor) {
        const Vec3 value = std::get<ConstantChannel>(factor.channel).value;
        if (factor.type == Factor::Type::Turn) {
            calls << call("rotate", exactText(value.x) + ", " + argumentsOf(factor.axis));
        } else {
            calls << call(factor.type == Factor::Type::Translation ? "translate"
                          : factor.type == Factor::Type::Shear     ? "shear"
                                                                   : "scale",
                          argumentsOf(value));
        }
    }

    void warn(const Node& node, const QString& text) {
        warnings_ << nodeInWords(node.id, node.values[nodes::name]) + ": " + text;
    }

    void addDriven(QStringList& calls, const Node& node, const Factor& factor, const Expression& expression) {
        const QString& formula = expression.text;
        translator_.learn(expression.functions);
        std::map<QString, QString> variables;
        if (formula.contains("frame", Qt::CaseInsensitive)) {
            variables["frame"] = translator_.translate("tick(t * " + exactText(rig_.fps()) + ")");
        }
        if (const KeyboardControl& clock = factor.clock; clock.keyCode != 0) {
            warn(node, (clock.startsOn ? Text::tr("the code takes no keys, so the animator on %1 always runs")
                                       : Text::tr("the code takes no keys, so the animator on %1 stands still"))
                           .arg(chordName(clock.keyCode)));
            variables["t"] = clock.startsOn ? "t" : "0.0";
        }
        if (factor.type == Factor::Type::Turn) {
            addShift(calls, factor.center);
            calls << call("rotate", translator_.translate(formula, variables) + ", " + argumentsOf(factor.axis));
            addShift(calls, -factor.center);
            return;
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
            used_.insert("scale");
            calls << call("uniformScale", parts.front());
        } else {
            calls << call(scales ? "scale" : "translate", parts.join(", "));
        }
    }

    QStringList callsFor(const Node& node, Slot slot) {
        QStringList calls(node.parent == worldId ? 0 : 1, variables_[rig_.parent(slot)]);
        std::set<int> written;
        for (const Factor& factor : rig_.factors(slot)) {
            if (factor.isFedBy<ConstantChannel>()) {
                addConstant(calls, factor);
            } else if (const std::optional<Expression> expression = rig_.expressionOf(slot, factor)) {
                addDriven(calls, node, factor, *expression);
                written.insert(factor.animator);
            } else {
                // What stands in for one of the node's own values leaves that value behind.
                const Factors own = factorsOf(node.placement());
                std::ranges::for_each(withRoles(own, factor.role, factor.role),
                                      [&](const Factor& each) { addConstant(calls, each); });
            }
        }
        for (int index = 0; index < std::ssize(node.animators); ++index) {
            if (node.animators[index][animators::enabled] && !written.contains(index)) {
                warn(node, Text::tr("its \"%1\" animator cannot be written as a function of time, and is left out")
                               .arg(node.animators[index].schema().key));
            }
        }
        return calls;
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

Writing writeCode(const Project& project, const Dialect& dialect) {
    const Scene& scene = project.scene;
    Writing writing = CodeWriter(scene, dialect).write();
    writing.warnings << warningAbout(scene, Text::tr("the code has only matrices, so shapes are left out: %1"),
                                     [](const Node& node) { return !node.shapes.empty(); })
                     << warningAbout(scene, Text::tr("the code has only matrices, so cameras lose their lenses: %1"),
                                     &Node::isCamera)
                     << leftOutOfAnyExport(project);
    writing.warnings.removeDuplicates();
    return writing;
}

} // namespace orrery
