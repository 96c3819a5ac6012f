#pragma once

#include "core/scene/node.h"
#include "core/text/colors.h"

#include <array>

namespace orrery {

/// The colours of a theme, in the editor and on the web page.
struct Palette {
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
    QColor success;
    QColor viewport;
    QColor outline;
    /// x, y and z.
    std::array<QColor, 3> axes;
    QColor worldFrame;
    std::array<QColor, 8> nodeFrames;

    /// A frame has one colour wherever it shows.
    QColor frameColor(NodeId id) const;

    /// By the names that the style sheets use.
    std::vector<std::pair<const char*, QColor>> named() const;

    static Palette dark();
    static Palette light();
};

} // namespace orrery
