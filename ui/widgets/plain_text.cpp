#include "ui/widgets/plain_text.h"

#include "core/text/text.h"

#include <QLabel>
#include <QTextDocument>

namespace orrery {

QString menuText(const QString& text, int maximumLength) {
    return oneLine(text, maximumLength).replace(u'&', QLatin1String("&&"));
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

} // namespace orrery
