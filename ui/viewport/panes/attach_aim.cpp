#include "ui/viewport/panes/attach_aim.h"

#include "core/gizmo/attach_spot.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/viewport/panes/gizmo_painter.h"
#include "ui/viewport/picture/picture_builder.h"

#include <QPainter>

namespace orrery {

bool AttachAim::isActive() const {
    return model_.workspace().tools()[tools::tool] == Tool::Attach && !model_.workspace().selection().isEmpty();
}

void AttachAim::aimAt(const std::optional<Vec2>& pixel, Qt::KeyboardModifiers modifiers) {
    pixel_ = pixel;
    invertsSnap_ = modifiers.testFlag(Qt::ControlModifier);
}

void AttachAim::aimBy(const Vec2& pixels, Qt::KeyboardModifiers modifiers) {
    const Vec2 size = model_.projection().size();
    aimAt(glm::clamp(pixel_.value_or(size / 2.0) + pixels, Vec2(0), size), modifiers);
}

std::optional<Reparenter::AttachPoint> AttachAim::spot(const PosedScene& posed) const {
    if (!pixel_) {
        return std::nullopt;
    }
    const LiveRecord& tools = model_.workspace().tools();
    return attachSpotAt(posed, model_.projection(), *pixel_, model_.workspace().selection().ids(),
                        tools[tools::snap] != invertsSnap_ ? std::optional(tools[tools::gridStep]) : std::nullopt);
}

void AttachAim::attach() {
    Workspace& workspace = model_.workspace();
    const Result<PosedScene> posed = model_.posed();
    const std::optional<Reparenter::AttachPoint> found = posed ? spot(*posed) : std::nullopt;
    if (!found) {
        workspace.report(
            Outcome(failure(Text::tr("There is no surface here. Aim at the shape of another node, or press Escape."))));
        return;
    }
    const NormalAxis axis = workspace.tools()[tools::normalAxis];
    const std::optional<int> index = axis == NormalAxis::None
                                         ? std::nullopt
                                         : std::optional(static_cast<int>(axis) - static_cast<int>(NormalAxis::X));
    workspace.report(workspace.reparenter().attach(workspace.selection().ids(), *found, index));
    workspace.tools().set(tools::tool, Tool::Move);
}

void AttachAim::paint(QPainter& painter, const PosedScene& posed) const {
    if (!isActive() || !pixel_) {
        return;
    }
    const Projection projection = model_.projection();
    if (const std::optional<Reparenter::AttachPoint> found = spot(posed)) {
        paintSpot(painter, *found, posed, projection);
        paintNote(painter, *pixel_,
                  Text::tr("Attach to %1 at (%2)")
                      .arg(shownName(posed.scene, found->node, 30), roundedVector(found->point, 3)),
                  projection.size());
    }
    painter.setPen(Theme::current().text);
    for (const Vec2 arm : {Vec2(6, 0), Vec2(0, 6)}) {
        painter.drawLine(toPoint(*pixel_ - arm), toPoint(*pixel_ + arm));
    }
}

} // namespace orrery
