#pragma once

#include "ui/forms/binding.h"

#include <QFrame>

#include <array>

class QSlider;

namespace orrery {

/// The scene's own colours, some common ones, and sliders for any other. What it shows becomes one undo step when it
/// closes, unless that is by Escape. It then deletes itself.
class ColorPopup : public QFrame {
    Q_OBJECT

public:
    ColorPopup(Binding& binding, QWidget& field);

    /// Below the field or else above it, and so over the field's own panel and not over a pane.
    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* newSwatches(const QString& name, const std::vector<int>& colors);
    QLayout* newSliders();
    /// With one slider moved to this share of its length, if one is given.
    QColor mixed(const QSlider* moved = nullptr, float share = 0) const;
    void paintGrooves();

    Binding& binding_;
    /// Hue, saturation and brightness.
    std::array<QSlider*, 3> sliders_{};
};

} // namespace orrery
