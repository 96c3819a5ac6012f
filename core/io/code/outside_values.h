#pragma once

#include "core/eval/rig.h"
#include "core/lesson/sliders.h"

namespace orrery {

/// What code takes from its surroundings. An export takes nothing, and has every value in it as a number.
class OutsideValues {
public:
    virtual ~OutsideValues() = default;

    /// Code for one of the scene's numbers, which would otherwise be `own`. It needs no brackets if that needs none.
    virtual QString number(const NumberAddress&, const QString& own) const { return own; }
    /// Code for the seconds on the clock that a key runs.
    virtual QString clock(const KeyboardControl& control) const { return control.startsOn ? "t" : "0.0"; }
    /// Code for the offset at which a node rides with its holder after this time, if that is not a fixed one.
    virtual std::optional<QString> handover(double /*seconds*/, Slot /*holder*/, Slot /*node*/) const {
        return std::nullopt;
    }
};

} // namespace orrery
