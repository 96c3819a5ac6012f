#pragma once

#include "ui/forms/binding.h"
#include "ui/widgets/key_capture.h"

#include <QWidget>

namespace orrery {

/// Makes a sideways drag of a widget change a number, as one undo step. Shift is finer, Ctrl goes in whole steps, and
/// Escape cancels.
class Scrub : public QObject {
public:
    /// With no component, all of a vector's change together. A click with no drag gives `field` the focus.
    Scrub(QWidget& handle, QWidget& field, Binding& binding, std::optional<int> component);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void move(const QMouseEvent& event);
    Outcome show(double amount);
    void end(bool keep);

    QWidget& field_;
    Binding& binding_;
    std::optional<int> component_;
    /// Set from the press to the release.
    std::optional<KeyCapture> keys_;
    double lastX_ = 0;
    double steps_ = 0;
    /// The last amount that the property took. Nothing until the pointer has moved.
    std::optional<double> amount_;
};

} // namespace orrery
