#include "ui/widgets/number_field.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace orrery {
namespace {

constexpr int inset = 5;

} // namespace

NumberField::NumberField() {
    fitText();
}

void NumberField::setNumberPreview(NumberPreview preview) {
    setPreview([preview = std::move(preview)](const QString& text) -> Outcome {
        const std::optional<double> number = parseNumber(text);
        if (!number) {
            return failure(tr("\"%1\" is not a number.").arg(oneLine(text)));
        }
        return preview(*number);
    });
}

void NumberField::setValue(std::optional<double> value) {
    if (value != value_) {
        value_ = value;
        fitText();
    }
}

void NumberField::setPrefix(const QString& prefix, std::optional<int> axis) {
    prefix_ = prefix;
    axis_ = axis;
    fitText();
}

void NumberField::setSuffix(const QString& suffix) {
    if (suffix != suffix_) {
        suffix_ = suffix;
        fitText();
        update();
    }
}

/// Drops digits until the number fits, since a number that is cut off reads as another one.
void NumberField::fitText() {
    const QFontMetrics metrics = fontMetrics();
    const QMargins margins(prefix_.isEmpty() ? 0 : metrics.horizontalAdvance(prefix_) + 2, 0,
                           metrics.horizontalAdvance(suffix_), 0);
    if (margins != textMargins()) {
        setTextMargins(margins);
    }
    setPlaceholderText(value_ ? QString() : tr("mixed"));
    QString text = value_ ? significantNumber(*value_) : QString();
    const int room = width() - margins.left() - margins.right() - 2 * inset - 2;
    for (int digits = 5; value_ && digits >= 2 && metrics.horizontalAdvance(text) > room; --digits) {
        const QString shorter = QString::number(*value_, 'g', digits);
        text = shorter.size() < text.size() ? shorter : text;
    }
    setToolTip(value_ && text.toDouble() != *value_ ? QString::fromStdString(exactNumber(*value_)) : QString());
    setSettledText(text);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * 7, QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * 5, QLineEdit::minimumSizeHint().height()};
}

void NumberField::resizeEvent(QResizeEvent*) {
    if (!isTyping()) {
        fitText();
    }
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    const Theme& theme = Theme::current();
    const QRect inside = rect().adjusted(inset, 0, -inset, 0);
    QPainter painter(this);
    painter.setPen(axis_ ? theme.axes.at(*axis_) : theme.faintText);
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignLeft, prefix_);
    painter.setPen(theme.faintText);
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, suffix_);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if ((event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) || !value_ || isReadOnly()) {
        TextField::keyPressEvent(event);
        return;
    }
    const double step =
        step_ * (event->key() == Qt::Key_Up ? 1 : -1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    // Fifteen digits keep 0.1 + 0.2 at 0.3.
    tryText(QString::number(*value_ + step, 'g', 15));
    finish();
}

} // namespace orrery
