#include "ui/explain/step_slider.h"

#include "ui/widgets/icon_button.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QSlider>

namespace orrery {

namespace {

constexpr int notchesPerFactor = 100;

} // namespace

StepSlider::StepSlider(LiveRecord& options) : options_(options), slider_(new QSlider(Qt::Horizontal)) {
    slider_->setObjectName("step");
    slider_->setAccessibleName(tr("Factors applied"));
    slider_->setSingleStep(notchesPerFactor / 10);
    slider_->setPageStep(notchesPerFactor);
    QToolButton* back = iconButton("back", tr("Take back one factor"));
    QToolButton* forward = iconButton("forward", tr("Apply the next factor"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(back);
    row->addWidget(slider_, 1);
    row->addWidget(forward);
    glide_.setDuration(700);
    glide_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& step) {
        if (glide_.state() == QAbstractAnimation::Running) {
            options_.set(explainOptions::step, step.toDouble());
        }
    });
    connect(back, &QToolButton::clicked, this, [this] { glide(-1); });
    connect(forward, &QToolButton::clicked, this, [this] { glide(1); });
    connect(slider_, &QSlider::valueChanged, this, [this](int notch) {
        glide_.stop();
        options_.set(explainOptions::step, static_cast<double>(notch) / notchesPerFactor);
        options_.set(explainOptions::stepping, true);
    });
}

void StepSlider::glide(int direction) {
    const double now = std::min<double>(options_[explainOptions::step], count_);
    const double from = glide_.state() == QAbstractAnimation::Running ? glide_.endValue().toDouble() : now;
    glide_.stop();
    options_.set(explainOptions::stepping, true);
    glide_.setStartValue(now);
    glide_.setEndValue(std::clamp<double>((direction > 0 ? std::floor(from) : std::ceil(from)) + direction, 0, count_));
    glide_.start();
}

void StepSlider::refresh(int factorCount) {
    const QSignalBlocker quiet(slider_);
    count_ = factorCount;
    slider_->setMaximum(factorCount * notchesPerFactor);
    slider_->setValue(qRound(options_[explainOptions::step] * notchesPerFactor));
}

/// The page keys would otherwise start the lesson.
bool StepSlider::event(QEvent* event) {
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

} // namespace orrery
