#include "core/io/xacro/yaml_values.h"

#include "core/files/problem.h"
#include "core/io/xacro/python_evaluator.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

#include <numbers>

namespace orrery::python {
namespace {

Value plainScalar(const QString& text) {
    static const QRegularExpression truth(QStringLiteral("^(?:(true|yes|on)|false|no|off)$"),
                                          QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = truth.match(text); match.hasMatch()) {
        return match.hasCaptured(1);
    }
    if (text.endsWith(u".inf") && text.size() <= 5) {
        return text.startsWith(u'-') ? -HUGE_VAL : HUGE_VAL;
    }
    return text.isEmpty() || text.front().isLetter() ? text : numberIn(text).value_or(text);
}

Value scalarValue(const YAML::Node& node, const Names& names, Heap& heap) {
    static const std::map<std::string, double> units{{"!radians", 1},   {"!degrees", std::numbers::pi / 180},
                                                     {"!meters", 1},    {"!millimeters", 0.001},
                                                     {"!foot", 0.3048}, {"!inches", 0.0254}};
    const QString text = heap.text(QString::fromStdString(node.Scalar()));
    if (units.contains(node.Tag())) {
        heap.spend(10 * text.size());
        return numberOf(evaluate(parse(text), names, heap)) * units.at(node.Tag());
    }
    if (node.Tag().size() > 1 && node.Tag().front() == '!') {
        fail(onLine(node.Mark().line + 1,
                    Text::tr("the tag %1 is not a unit of xacro's").arg(oneLine(QString::fromStdString(node.Tag())))));
    }
    return node.Tag() == "!" || node.Tag().ends_with(":str") ? text : plainScalar(text);
}

Value valueOfNode(const YAML::Node& node, const Names& names, Heap& heap) {
    const Heap::Level level(heap);
    heap.spend(20);
    if (node.IsSequence()) {
        Values items;
        for (const YAML::Node& item : node) {
            items.push_back(valueOfNode(item, names, heap));
        }
        return heap.list(std::move(items));
    }
    if (!node.IsMap()) {
        return node.IsScalar() ? scalarValue(node, names, heap) : Value();
    }
    Dict* dict = heap.dict();
    for (const auto& entry : node) {
        const Value key = valueOfNode(entry.first, names, heap);
        const Value value = valueOfNode(entry.second, names, heap);
        if (key != Value(QStringLiteral("<<"))) {
            heap.set(*dict, key, value);
            continue;
        }
        for (const Value& merged : entry.second.IsMap() ? Values{value} : heap.itemsOf(value)) {
            if (!std::holds_alternative<Dict*>(merged)) {
                failForType("dict", merged);
            }
            for (const auto& [otherKey, otherValue] : std::get<Dict*>(merged)->items) {
                if (!heap.find(*dict, otherKey)) {
                    heap.set(*dict, otherKey, otherValue);
                }
            }
        }
    }
    return dict;
}

} // namespace

Value yamlValue(const QByteArray& text, const Names& names, Heap& heap) {
    heap.spend(20 * text.size());
    try {
        return valueOfNode(YAML::Load(text.toStdString()), names, heap);
    } catch (const YAML::Exception& error) {
        fail(onLine(error.mark.line + 1, Text::tr("not valid YAML: %1").arg(oneLine(error.msg.c_str(), 200))));
    }
}

} // namespace orrery::python
