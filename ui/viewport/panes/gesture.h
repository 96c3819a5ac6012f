#pragma once

#include "core/math/affine.h"

#include <QKeyEvent>

class QPainter;

namespace orrery {

/// What the pointer does in a pane from the press of a button to its release. One that is destroyed unfinished leaves
/// the scene and the selection as they were.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) = 0;
    /// True if the key did something, so that the gesture is no click.
    virtual bool takeKey(const QKeyEvent&) { return false; }
    /// False if it cannot end like this, and has said why.
    virtual bool finish() { return true; }

    virtual void paint(QPainter&) const {}
};

} // namespace orrery
