#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>

namespace orrery {

const Theme& Theme::dark() {
    static const Theme theme{Palette::dark()};
    return theme;
}

const Theme& Theme::light() {
    static const Theme theme{Palette::light()};
    return theme;
}

const Theme& Theme::current() {
    return QGuiApplication::palette().color(QPalette::Window) == light().panel ? light() : dark();
}

void Theme::apply() const {
    QPalette palette(card, panel);
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::Highlight, selectedRow);
    palette.setColor(QPalette::PlaceholderText, faintText);
    palette.setColor(QPalette::Link, accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(faintText, panel, 0.4));
    }

    QFile file(QStringLiteral(":/style.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] : named()) {
        sheet.replace(u'@' + QString(name), color.name());
    }

    QFont font = QApplication::font();
    if (font.family() != u"Inter") {
        font.setFamilies({QStringLiteral("Inter"), font.family(), QStringLiteral("Noto Sans CJK JP")});
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setStyle(QStringLiteral("Fusion"));
        QApplication::setFont(font);
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

} // namespace orrery
