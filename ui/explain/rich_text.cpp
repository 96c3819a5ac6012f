#include "ui/explain/rich_text.h"

#include "core/explain/explain_options.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"

#include <QLabel>

namespace orrery {

QLabel* newRichLabel(const char* name, const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QString coloredHtml(const QString& text, NodeId id, bool isLit) {
    return QStringLiteral("<span style='color: %1; background: %2'>%3</span>")
        .arg(Theme::current().frameColor(id).name(), isLit ? Theme::current().selectedRow.name() : "transparent",
             text.toHtmlEscaped());
}

QString factorHtml(QString label, NodeId id, bool isLit) {
    return coloredHtml(label.replace("^-1", "⁻¹").replace(u' ', QChar::Nbsp).replace(u'-', u'−'), id, isLit);
}

int litFactor(const Record& options, std::size_t count) {
    const auto all = static_cast<double>(count);
    return options[explainOptions::stepping]
               ? static_cast<int>(all - std::ceil(std::min<double>(options[explainOptions::step], all)))
               : -1;
}

QString productHtml(const Terms& factors, const Record& options, AngleUnit angles) {
    const auto count = static_cast<int>(factors.size());
    QStringList terms;
    for (int place = 0; place < std::min(count, mostShownFactors); ++place) {
        const int index = options[explainOptions::vectors] == Vectors::Rows ? count - 1 - place : place;
        terms << factorHtml(factors[index].label(angles), factors[index].address.node,
                            index == litFactor(options, factors.size()));
    }
    if (count > mostShownFactors) {
        terms << Text::tr("%1 more").arg(count - mostShownFactors);
    }
    return count > 0 ? terms.join(" * ") : Text::tr("The identity");
}

QString spacesHtml(const Result<Spaces>& spaces) {
    if (!spaces) {
        return spaces.error().toHtmlEscaped();
    }
    const Theme& theme = Theme::current();
    QString html = QStringLiteral("<table width='100%'>");
    for (const auto& [name, numbers, frame] : spaces->rows) {
        html += QStringLiteral("<tr><td width='32%' style='color: %1'>%2</td>")
                    .arg((frame ? theme.frameColor(*frame) : theme.faintText).name(), name.toHtmlEscaped());
        for (const double number : numbers) {
            html += QStringLiteral("<td width='17%' align='right'>%1</td>")
                        .arg(roundedNumber(number, std::abs(number) >= 100 ? 1 : 3));
        }
        html += numbers.empty() ? QStringLiteral("<td colspan='4'>%1</td></tr>")
                                      .arg(frame ? Text::tr("no inverse") : Text::tr("behind the camera"))
                                : "</tr>";
    }
    return html + "</table>";
}

} // namespace orrery
