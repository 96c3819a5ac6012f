#pragma once

#include "core/scene/node.h"
#include "core/text/colors.h"

#include <QColor>

#include <array>

namespace orrery {

struct Theme {
    QColor window;
    QColor panel;
    QColor card;
    QColor field;
    QColor border;
    QColor text;
    QColor faintText;
    QColor accent;
    QColor selectedRow;
    QColor error;
    QColor warning;
    QColor viewport;
    QColor outline;
    /// x, y and z.
    std::array<QColor, 3> axes;
    QColor worldFrame;
    std::array<QColor, 8> nodeFrames;

    /// A frame has one colour wherever it shows.
    QColor frameColor(NodeId id) const;

    static const Theme& dark();
    static const Theme& light();
    /// The one that the application's palette was made from.
    static const Theme& current();

    /// Gives the whole application this look.
    void apply() const;
};

QColor withAlpha(QColor color, double alpha);

} // namespace orrery
