#include "ui/inspector/animator_preview.h"

#include "core/eval/problems.h"
#include "core/scene/input.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

constexpr QSize curveSize(84, 34);
constexpr int mostWarnings = 3;

} // namespace

AnimatorPreview::AnimatorPreview(Page& page, int index)
    : workspace_(page.workspace()), address_{page.ids().back(), Part::Animator, index}, summary_(plainLabel()),
      problem_(plainLabel({}, "warning")) {
    summary_->setObjectName("summary");
    summary_->setWordWrap(true);
    problem_->setObjectName("problem");
    problem_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(summary_);
    column->addWidget(problem_);
    connect(&page, &Page::valuesChanged, this, [this, &page] {
        address_.node = page.ids().back();
        refresh();
    });
    connect(&page, &Page::timeChanged, this, [this] { update(curveRect()); });
}

void AnimatorPreview::refresh() {
    const Record& animator = workspace_.scene().record(address_);
    if (const auto preview = kindOfAnimator(animator).preview) {
        curve_ = preview(animator);
        curve_->span = std::isnormal(curve_->span) ? curve_->span : 1;
    }
    const bool curved = curve_ && curve_->valueAt;
    summary_->setMinimumHeight(curved ? curveSize.height() : 0);
    layout()->setContentsMargins(0, 0, curved ? curveSize.width() + 6 : 0, 0);
    enabled_ = animator[animators::enabled];
    QString sentence =
        kindOfAnimator(animator).summary(animator, {workspace_.scene(), workspace_.tools()[tools::angles]});
    if (curve_ && animator[waves::keyCode] != 0) {
        sentence = (animator[waves::keyboardMode] == KeyboardMode::Hold ? tr("%1, while %2 is held")
                                                                        : tr("%1. %2 starts and stops it"))
                       .arg(sentence, shownKey(animator[waves::keyCode]));
    }
    summary_->setText(sentence);
    QStringList warnings;
    for (const auto& [address, text] : standingProblems(workspace_.scene(), workspace_.compiled().rig())) {
        if (address == address_ && warnings.size() < mostWarnings) {
            warnings << tr("Warning: %1.").arg(text);
        }
    }
    problem_->setText(warnings.join(u'\n'));
    problem_->setVisible(!warnings.isEmpty());
    summary_->setEnabled(enabled_);
    update();
}

QRect AnimatorPreview::curveRect() const {
    return {QPoint(width() - curveSize.width(), (height() - curveSize.height()) / 2), curveSize};
}

double AnimatorPreview::ownSeconds() const {
    const Evaluator& evaluator = workspace_.compiled().evaluator();
    for (const Factor& factor : evaluator.rig().factors(evaluator.rig().slot(address_.node))) {
        if (factor.animator == address_.index) {
            return evaluator.secondsOf(factor, workspace_.clock().moment());
        }
    }
    return 0;
}

void AnimatorPreview::paintEvent(QPaintEvent*) {
    if (!curve_ || !curve_->valueAt || !workspace_.scene().contains(address_)) {
        return;
    }
    const auto valueAt = [this, fps = workspace_.scene().settings()[settings::fps]](double seconds) {
        const double value = curve_->valueAt(seconds, seconds * fps);
        return std::isfinite(value) ? value : 0;
    };
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.field);
    painter.drawRoundedRect(curveRect(), 4, 4);

    const double now = ownSeconds();
    const double start = std::floor(now / curve_->span) * curve_->span;
    const QRectF area = QRectF(curveRect()).adjusted(5, 5, -5, -5);
    std::vector<double> values;
    for (int pixel = 0; pixel <= area.width(); ++pixel) {
        values.push_back(valueAt(start + curve_->span * pixel / area.width()));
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
        painter.drawEllipse(QPointF(area.left() + area.width() * (now - start) / curve_->span, heightOf(valueAt(now))),
                            2.5, 2.5);
    }
}

} // namespace orrery
