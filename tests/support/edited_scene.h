#pragma once

#include "core/edit/reparent.h"

namespace orrery {

/// A document whose rig follows its edits, as in the editor.
struct EditedScene {
    explicit EditedScene(Scene first, double tick = 0) : moment(Moment::atTick(tick, first.settings()[settings::fps])) {
        QObject::connect(&document, &Document::changed, &document,
                         [this](const Change& change) { compiled.follow(change); });
        document.reset(std::move(first));
    }

    Reparenter reparenter() { return {document, compiled, moment}; }

    Document document;
    const Scene& scene = document.scene();
    CompiledScene compiled{scene};
    Moment moment;
};

} // namespace orrery
