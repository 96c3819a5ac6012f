#pragma once

#include "core/animators/keyframes.h"
#include "ui/timeline/scrubber.h"
#include "ui/workspace/workspace.h"

namespace orrery {

/// The current node's keys as diamonds under the scrubber, in one lane each for position, rotation and scale. A click
/// goes to a key, a drag moves it, and a right-click or Delete removes it.
class KeyframeStrip : public QWidget {
    Q_OBJECT

public:
    KeyframeStrip(Workspace& workspace, const Scrubber& scrubber);

    QPointF pointOf(KeyframeTarget keyed, double seconds) const;
    std::optional<Address> animatorOf(KeyframeTarget keyed) const;
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Key {
        KeyframeTarget keyed;
        double seconds;
    };

    std::optional<Key> keyAt(const QPointF& point) const;
    void moveKey(const Key& key, std::optional<double> to);

    Workspace& workspace_;
    const Scrubber& scrubber_;
    std::optional<Key> chosen_;
    /// Set while the chosen key is being dragged.
    std::optional<double> draggedTo_;
    double pressedX_ = 0;
};

} // namespace orrery
