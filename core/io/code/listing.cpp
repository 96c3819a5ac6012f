#include "core/io/code/listing.h"

#include "core/explain/product.h"
#include "core/io/code/factor_writer.h"

#include <QRegularExpression>

namespace orrery {
namespace {

constexpr std::size_t mostListedLines = 200;

/// In each, %1 is the variable.
struct ListingStyle {
    Dialect dialect;
    const char* start;
    const char* copy;
    const char* multiply;
    /// %2 is the frame's matrix, and %3 the node's.
    const char* relative;
    /// A whole number or a double is not taken everywhere.
    const char* number = "(?!)";
    const char* mended = "";
};

ListingStyle styleOf(CodeLanguage language) {
    if (language == CodeLanguage::Glm) {
        ListingStyle glm{glmDialect(),
                         "dmat4 %1(1);",
                         "dmat4 %1 = %2;",
                         "%1 *= %2;",
                         "dmat4 %1 = inverse(%2) * %3;",
                         R"(radians\((-?\d+)\))",
                         "radians(\\1.0)"};
        glm.dialect.spelledOut = {{"translate", "translate(dvec3(%1, %2, %3))"},
                                  {"rotate", "rotate(radians(%1), dvec3(%2, %3, %4))"},
                                  {"scale", "scale(dvec3(%1, %2, %3))"},
                                  {"uniformScale", "scale(dvec3(%1))"},
                                  {"sind", "sin(radians(%1))"},
                                  {"cosd", "cos(radians(%1))"}};
        return glm;
    }
    if (language == CodeLanguage::Three) {
        ListingStyle three{threeDialect(), "const %1 = new Matrix4();", "const %1 = %2.clone();", "%1.multiply(%2);",
                           "const %1 = %2.clone().invert().multiply(%3);"};
        three.dialect.spelledOut = {
            {"translate", "new Matrix4().makeTranslation(%1, %2, %3)"},
            {"rotate", "new Matrix4().makeRotationAxis(new Vector3(%2, %3, %4), MathUtils.degToRad(%1))"},
            {"scale", "new Matrix4().makeScale(%1, %2, %3)"},
            {"uniformScale", "new Matrix4().scale(new Vector3().setScalar(%1))"},
            {"sind", "Math.sin(MathUtils.degToRad(%1))"},
            {"cosd", "Math.cos(MathUtils.degToRad(%1))"}};
        return three;
    }
    ListingStyle unity{unityDialect(), "var %1 = Matrix4x4.identity;", "var %1 = %2;",
                       "%1 *= %2;",    "var %1 = %2.inverse * %3;",    R"(\b(\d+\.\d+(e[-+]\d+)?|\d+e[-+]\d+))",
                       "\\1f"};
    unity.dialect.spelledOut = {{"translate", "Matrix4x4.Translate(new Vector3(%1, %2, %3))"},
                                {"rotate", "Matrix4x4.Rotate(Quaternion.AngleAxis(%1, new Vector3(%2, %3, %4)))"},
                                {"scale", "Matrix4x4.Scale(new Vector3(%1, %2, %3))"},
                                {"uniformScale", "Matrix4x4.Scale(Vector3.one * (%1))"},
                                {"sind", "Mathf.Sin(Mathf.Deg2Rad * (%1))"},
                                {"cosd", "Mathf.Cos(Mathf.Deg2Rad * (%1))"}};
    unity.dialect.mathName = [](const QString& name) {
        return unityDialect().mathName(name).replace("Math.", "Mathf.").replace("Ceiling", "Ceil");
    };
    return unity;
}

QString identifierFor(QString name, const QString& otherwise) {
    name.remove(QRegularExpression("[^A-Za-z0-9_]"));
    return name.isEmpty() || name.front().isDigit() ? otherwise + name : name;
}

class NamedVariables : public OutsideValues {
public:
    NamedVariables(const Scene& scene, std::vector<Slider> allowed) : scene_(scene), sliders_(std::move(allowed)) {}

    QString number(const NumberAddress& address, const QString& own) const override {
        const auto slider = std::ranges::find(sliders_, address, &Slider::number);
        const Property& property = *address.field.property;
        const QString usual =
            &property == &joint::value           ? identifierFor(jointName(scene_, address.field.address), "joint")
            : property.type == ValueType::Vector ? QString(property.key) + QChar(u'X' + address.component)
                                                 : QString(property.key);
        if (slider == sliders_.end() && &property != &joint::value) {
            return own;
        }
        const QString wanted =
            slider == sliders_.end() || slider->name.isEmpty() ? usual : identifierFor(slider->name, usual);
        std::vector<NumberAddress>& namesakes = named_[wanted];
        const auto place = std::ranges::find(namesakes, address) - namesakes.begin();
        if (place == std::ssize(namesakes)) {
            namesakes.push_back(address);
        }
        return place == 0 ? wanted : wanted + u'_' + QString::number(place + 1);
    }

    QString clock(const KeyboardControl& control) const override {
        return "time" + identifierFor(chordName(control.keyCode), "Key");
    }

private:
    const Scene& scene_;
    std::vector<Slider> sliders_;
    mutable std::map<QString, std::vector<NumberAddress>> named_;
};

std::vector<CodeLine> linesOf(const Scene& own, const LessonStep& step, CodeLanguage language) {
    const NodeId id = step.record[board::node];
    const NodeId frame = step.record[board::frame];
    if (id == worldId || !own.contains(id) || !own.contains(frame)) {
        return {};
    }
    Scene scene = step.appliedTo(own);
    const NamedVariables variables(scene, slidersOf(scene, step.record));
    bringIntoPlay(scene, slidersOf(scene, step.record));
    const Evaluator evaluator(scene);
    const Rig& rig = evaluator.rig();
    const ListingStyle style = styleOf(language);
    Translator translator(style.dialect);
    Tables tables(translator);
    const BakedMotion nothingBaked;
    FactorWriter writer(scene, rig, nothingBaked, variables, tables);
    const auto variableOf = [&](Slot slot) -> QString { return u'm' + writer.nameOf(slot); };
    const QRegularExpression number(style.number);

    std::vector<CodeLine> lines;
    std::set<Slot> listed;
    for (const NodeId end : {frame, id}) {
        Slot above = worldSlot;
        for (const Slot slot : Chain(evaluator, end, worldId, step.momentIn(scene)).down) {
            const QString variable = variableOf(slot);
            const Slot carrier = std::exchange(above, slot);
            if (!listed.insert(slot).second || lines.size() > mostListedLines) {
                continue;
            }
            lines.push_back({carrier == worldSlot ? QString(style.start).arg(variable)
                                                  : QString(style.copy).arg(variable, variableOf(carrier)),
                             rig.id(slot)});
            for (const Factor& factor : rig.factors(slot)) {
                const Address address = addressOf(rig.id(slot), factor);
                const bool isWorkedOut = factor.isFedBy<ConstraintChannel>() || factor.isFedBy<MeasuredChannel>();
                const QString part = factor.role == Factor::Role::Position   ? "Shift"
                                     : factor.role == Factor::Role::Rotation ? "Turn"
                                                                             : "";
                for (QString call : isWorkedOut ? QStringList(scene.record(address).schema().key + part)
                                                : writer.calls(slot, factor)) {
                    lines.push_back({QString(style.multiply).arg(variable, call.replace(number, style.mended)),
                                     address.node, address, factor.property});
                    if (factor.role == Factor::Role::Rotation && factor.type == Factor::Type::Turn) {
                        lines.back().axis = factor.axis.x != 0 ? 0 : factor.axis.y != 0 ? 1 : 2;
                    }
                }
            }
        }
    }
    if (lines.size() > mostListedLines) {
        lines.push_back({"// ...", id});
    } else if (frame != worldId) {
        lines.push_back(
            {QString(style.relative).arg("seen", variableOf(rig.slot(frame)), variableOf(rig.slot(id))), frame});
    }
    return lines;
}

} // namespace

bool CodeLine::applies(const Term& term) const {
    // A turn about a centre is three terms and three lines, which are lit together.
    return property && address == term.address && (property == term.property || term.property == &waves::center) &&
           (!axis || term.vector[*axis] != 0);
}

std::vector<CodeLine> listingOf(const Scene& scene, const std::vector<LessonStep>& steps, std::size_t index) {
    const CodeLanguage language = steps[index].record[board::code];
    if (language == CodeLanguage::None) {
        return {};
    }
    std::vector<CodeLine> lines = linesOf(scene, steps[index], language);
    const std::vector<CodeLine> before =
        index > 0 ? linesOf(scene, steps[index - 1], language) : std::vector<CodeLine>();
    for (CodeLine& line : lines) {
        line.isAdded = std::ranges::count(before, line.text, &CodeLine::text) == 0;
    }
    return lines;
}

} // namespace orrery
