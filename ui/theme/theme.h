#pragma once

#include "core/view/palette.h"

namespace orrery {

struct Theme : Palette {
    static const Theme& dark();
    static const Theme& light();
    /// The one that the application's palette was made from.
    static const Theme& current();

    /// Gives the whole application this look.
    void apply() const;
};

QColor withAlpha(QColor color, double alpha);

} // namespace orrery
