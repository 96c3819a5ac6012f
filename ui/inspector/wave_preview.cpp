#include "ui/inspector/wave_preview.h"

#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

constexpr QSize curveSize(84, 34);

} // namespace

WavePreview::WavePreview(Page& page, Address address)
    : workspace_(page.workspace()), address_(address), summary_(plainLabel()) {
    summary_->setObjectName("summary");
    summary_->setWordWrap(true);
    summary_->setMinimumHeight(curveSize.height());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, curveSize.width() + 6, 0);
    row->addWidget(summary_);
    connect(&page, &Page::valuesChanged, this, &WavePreview::refresh);
    connect(&page, &Page::timeChanged, this, [this] { update(curveRect()); });
}

void WavePreview::refresh() {
    const Record& animator = workspace_.scene().record(address_);
    const WaveBehaviour& behaviour = kindOfWave(animator).behaviour;
    wave_.emplace(animator);
    span_ = behaviour.span(wave_->numbers);
    span_ = std::isnormal(span_) ? span_ : 1;
    enabled_ = animator[waves::enabled];
    summary_->setText(
        behaviour.summary(animator, {workspace_.scene().settings()[settings::fps], workspace_.tools()[tools::angles]}));
    summary_->setEnabled(enabled_);
    update();
}

QRect WavePreview::curveRect() const {
    return {QPoint(width() - curveSize.width(), (height() - curveSize.height()) / 2), curveSize};
}

void WavePreview::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.field);
    painter.drawRoundedRect(curveRect(), 4, 4);

    const double now = workspace_.clock().moment().seconds;
    const double start = std::floor(now / span_) * span_;
    const QRectF area = QRectF(curveRect()).adjusted(5, 5, -5, -5);
    std::vector<double> values;
    for (int pixel = 0; pixel <= area.width(); ++pixel) {
        values.push_back(wave_->valueAt(start + span_ * pixel / area.width()));
    }
    const auto [low, high] = std::ranges::minmax(values);
    const auto heightOf = [&, low = low, high = high](double value) {
        const double share = (value - low) / (high - low);
        return area.bottom() - area.height() * (std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 0.5);
    };
    QPolygonF curve;
    for (const double value : values) {
        curve << QPointF(area.left() + static_cast<double>(curve.size()), heightOf(value));
    }
    painter.setPen(QPen(enabled_ ? theme.frameColor(address_.node) : theme.border, 1.5));
    painter.drawPolyline(curve);
    if (enabled_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.text);
        painter.drawEllipse(QPointF(area.left() + area.width() * (now - start) / span_, heightOf(wave_->valueAt(now))),
                            2.5, 2.5);
    }
}

} // namespace orrery
