#pragma once

#include "ui/viewport/panes/gesture.h"
#include "ui/viewport/panes/pane_model.h"

namespace orrery {

/// A drag that edits the scene, as one undo step. Ctrl turns snapping round, and a number typed on the way sets the
/// amount.
class PreviewGesture : public Gesture {
public:
    ~PreviewGesture() override;

    void moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) final;
    bool takeKey(const QKeyEvent& event) final;
    bool finish() final;
    void paint(QPainter& painter) const final;

    const QString& typed() const { return typed_; }
    void setTyped(const QString& text);

protected:
    PreviewGesture(PaneModel& model, const Vec2& pixel, const std::optional<HeldView>& heldView, bool stopsTime);

    PaneModel& model() const { return model_; }

private:
    virtual QString title() const = 0;
    /// The scene is as it was at the start. `typed` may be empty.
    virtual Result<std::vector<ValueEdit>> edits(const Vec2& pixel, bool snaps, const QString& typed) = 0;
    virtual QString amountInWords() const = 0;
    virtual void paintHandles(QPainter& painter) const = 0;

    void startFromExactSteps();
    void show();

    PaneModel& model_;
    Clock::Hold hold_;
    Vec2 pixel_;
    bool invertsSnap_ = false;
    bool isExact_ = false;
    QString typed_;
    /// Why the scene does not show what was last asked for.
    Outcome outcome_;
};

} // namespace orrery
