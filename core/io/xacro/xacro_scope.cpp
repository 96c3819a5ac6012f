#include "core/io/xacro/xacro_scope.h"

#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {

std::vector<XacroScope::Parameter> macroParameters(const QString& text) {
    static const QRegularExpression parameter(
        QStringLiteral(R"(([^\s:=]++)(?:\s*+:?=\s*+(\^\|?)?((?:\$\{[^}]*+\}|\$\([^)]*+\)|'[^']*+'|"[^"]*+"|\S)*+))?)"));
    std::vector<XacroScope::Parameter> parameters;
    for (const QRegularExpressionMatch& match : parameter.globalMatch(text)) {
        parameters.push_back({match.captured(1), match.capturedLength(2) > 0,
                              match.capturedLength(3) > 0 ? std::optional(match.captured(3)) : std::nullopt});
    }
    return parameters;
}

python::Value xacroLiteral(const python::Value& value) {
    const auto* text = std::get_if<QString>(&value);
    if (!text) {
        return value;
    }
    if (text->size() >= 2 && text->front() == u'\'' && text->back() == u'\'') {
        return text->mid(1, text->size() - 2);
    }
    if (*text == u"true" || *text == u"True" || *text == u"false" || *text == u"False") {
        return text->size() == 4;
    }
    return python::numberIn(*text).value_or(value);
}

bool xacroTruth(const python::Value& value) {
    const python::Value literal = xacroLiteral(value);
    if (const auto* text = std::get_if<QString>(&literal)) {
        python::fail(Text::tr("\"%1\" is neither true nor false").arg(oneLine(*text)));
    }
    return python::isTrue(literal);
}

} // namespace orrery
