#include "ui/widgets/number_field.h"

#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "ui/theme/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace orrery {
namespace {

constexpr int inset = 5;

} // namespace

NumberField::NumberField() : prefixHandle_(new QWidget(this)) {
    setPreview([this](const QString& text) -> Outcome {
        if (valueWhenEmpty_ && text.trimmed().isEmpty()) {
            return numberPreview_([this](double) { return *valueWhenEmpty_; });
        }
        static const QRegularExpression relative(QStringLiteral(R"(^\s*([-+*/])=)"));
        if (const auto match = relative.match(text.normalized(QString::NormalizationForm_KC)); match.hasMatch()) {
            return previewRelative(match.captured(1).front(), text.mid(match.capturedEnd()));
        }
        if (const auto numbers = listIn(text)) {
            return listPreview_(*numbers);
        }
        if (listPreview_ && notation_.readList(text, 2) && text.contains(u'(')) {
            return failure(tr("A whole vector has %1 numbers.").arg(listCount_));
        }
        return read(text).and_then(
            [this](double number) { return numberPreview_([number](double) { return number; }); });
    });
    // A pasted vector is whole, and has no room to stay in one component's field.
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (listIn(text) && text.simplified().contains(QGuiApplication::clipboard()->text().simplified()) &&
            listIn(QGuiApplication::clipboard()->text())) {
            finishOrExplain();
        }
    });
    fitText();
}

Result<double> NumberField::read(const QString& text) const {
    const bool repeatsPer = !per_.isEmpty() && text.endsWith(per_);
    return notation_.read(text.chopped(repeatsPer ? per_.size() : 0));
}

Outcome NumberField::previewRelative(QChar operation, const QString& amount) {
    const bool adds = operation == u'+' || operation == u'-';
    // A factor has no unit, so it is the same in degrees and in radians.
    return (adds ? read(amount) : Notation().read(amount)).and_then([&](double number) -> Outcome {
        if (operation == u'/' && number == 0) {
            return failure(tr("A value cannot be divided by zero."));
        }
        return numberPreview_([&](double old) {
            if (!std::isfinite(old)) {
                return old;
            }
            const double result = adds                ? old + (operation == u'+' ? number : -number)
                                  : operation == u'*' ? old * number
                                                      : old / number;
            const double typical = adds ? std::abs(old) + std::abs(number) : std::abs(result);
            return std::isfinite(typical) ? withoutRoundoff(result, old, typical) : result;
        });
    });
}

void NumberField::setListPreview(int count, ListPreview preview) {
    listCount_ = count;
    listPreview_ = std::move(preview);
}

std::optional<std::vector<double>> NumberField::listIn(const QString& text) const {
    return listPreview_ ? notation_.readList(text, listCount_) : std::nullopt;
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

void NumberField::setNotation(const Notation& notation, const QString& per) {
    if (const QString suffix = notation.unit().trimmed() + per; notation != notation_ || suffix != suffix_) {
        notation_ = notation;
        suffix_ = suffix;
        per_ = per;
        fitText();
        update();
    }
}

/// A unit of several letters is set smaller, to leave room for the number.
QFont NumberField::suffixFont() const {
    QFont smaller = font();
    smaller.setPointSizeF(smaller.pointSizeF() * (suffix_.size() > 2 ? 0.8 : 1));
    return smaller;
}

/// Drops digits until the number fits, since a number that is cut off reads as another one.
void NumberField::fitText() {
    const QFontMetrics metrics = fontMetrics();
    const QMargins margins(prefix_.isEmpty() ? 0 : metrics.horizontalAdvance(prefix_) + 2, 0,
                           QFontMetrics(suffixFont()).horizontalAdvance(suffix_), 0);
    prefixHandle_->setGeometry(0, 0, prefix_.isEmpty() ? 0 : inset + margins.left(), height());
    if (margins != textMargins()) {
        setTextMargins(margins);
    }
    setPlaceholderText(!value_ ? tr("mixed") : valueWhenEmpty_ ? tr("none") : QString());
    if (value_ && value_ == valueWhenEmpty_) {
        setSettledText({});
        return;
    }
    const double shown = notation_.shown(value_.value_or(0));
    QString text = value_ ? significantNumber(shown) : QString();
    const int room = width() - margins.left() - margins.right() - 2 * inset - 2;
    for (int digits = 5; value_ && digits >= 2 && metrics.horizontalAdvance(text) > room; --digits) {
        const QString shorter = QString::number(shown, 'g', digits);
        text = shorter.size() < text.size() ? shorter : text;
    }
    setToolTip(value_ && text.toDouble() != shown ? QString::fromStdString(exactNumber(shown)) : QString());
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
    painter.setFont(suffixFont());
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, suffix_);
}

void NumberField::nudge(int steps, Qt::KeyboardModifiers modifiers) {
    const double amount = step_ * steps * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1);
    finish();
    attempt([&] {
        return numberPreview_(
            [amount](double old) { return withoutRoundoff(old + amount, old, std::abs(old) + std::abs(amount)); });
    });
    finish();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && !isResting()) {
        nudge(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else {
        TextField::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event) {
    event->setAccepted(hasFocus() && !isResting());
    if (event->isAccepted()) {
        const auto [notches, rest] = std::div(wheelAngle_ + event->angleDelta().y(), QWheelEvent::DefaultDeltasPerStep);
        wheelAngle_ = rest;
        if (notches != 0) {
            nudge(notches, event->modifiers());
        }
    }
}

} // namespace orrery
