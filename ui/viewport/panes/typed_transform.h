#pragma once

#include "ui/viewport/panes/preview_gesture.h"
#include "ui/widgets/key_capture.h"

namespace orrery {

/// Works the present tool by keyboard alone. From the axis's key to Enter it takes every key, so that a digit is
/// neither a view key nor one of a playing scene. The focus stays where it is.
class TypedTransform : public QObject {
public:
    TypedTransform(QWidget& canvas, PaneModel& model);
    ~TypedTransform() override;

    bool isActive() const { return gesture_ != nullptr; }
    void paint(QPainter& painter) const { gesture_->paint(painter); }

protected:
    /// Whatever the user turns to instead cancels it.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin(std::optional<int> axis, const QString& typed);
    void takeKey(const QKeyEvent& event);
    void end();

    QWidget& canvas_;
    PaneModel& model_;
    std::optional<int> axis_;
    std::unique_ptr<PreviewGesture> gesture_;
    std::optional<KeyCapture> keys_;
};

} // namespace orrery
