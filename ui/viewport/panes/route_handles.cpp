#include "ui/viewport/panes/route_handles.h"

#include "core/text/text.h"
#include "ui/viewport/panes/axes_compass.h"
#include "ui/viewport/panes/edit_gestures.h"
#include "ui/viewport/panes/gizmo_painter.h"
#include "ui/viewport/panes/route_painter.h"
#include "ui/viewport/picture/picture_builder.h"
#include "ui/widgets/command.h"
#include "ui/workspace/chosen_point.h"

#include <QMenu>
#include <QPainter>

namespace orrery {
namespace {

/// Drags a point by the middle of its handles. A new one is added by the same undo step.
class PointGesture : public Gesture {
public:
    PointGesture(PaneModel& model, const PosedScene& posed, const GizmoDrag& drag, const Vec2& pixel)
        : selection_(model.workspace().selection()), index_(drag.gizmo().held->point.index),
          drag_(model, posed, drag, pixel) {}

    void moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) override { drag_.moveTo(pixel, modifiers); }
    bool takeKey(const QKeyEvent& event) override { return drag_.takeKey(event); }
    void paint(QPainter& painter) const override { drag_.paint(painter); }

    bool finish() override {
        const bool isDone = drag_.finish();
        if (isDone) {
            selection_.choosePoint(index_);
        }
        return isDone;
    }

private:
    Selection& selection_;
    int index_;
    HandleGesture drag_;
};

QString hintFor(const Route& route, bool hasChosen) {
    if (route.isPath()) {
        return hasChosen ? Text::tr("Delete removes the point. Escape goes back to the node.")
                         : Text::tr("Drag a point. To add one, click the curve or a +.");
    }
    return hasChosen ? Text::tr("Delete removes the key. Escape goes back to the node.")
                     : Text::tr("Drag a key to move it.");
}

} // namespace

std::vector<QRectF> RouteHandles::layOut(const PosedScene& posed, const std::optional<Gizmo>& gizmo, bool withHint) {
    Workspace& workspace = model_.workspace();
    const bool isBusy =
        workspace.tools()[tools::tool] == Tool::Attach || workspace.explainOptions()[explainOptions::stepping];
    marks_ = isBusy ? std::nullopt : RouteMarks::of(posed, model_.projection(), workspace.selection().current());
    gizmo_ = gizmo;
    shownTick_ = posed.moment.tick;
    pointed_ = pointer_ ? markAt(*pointer_) : std::nullopt;
    hint_ = marks_ && withHint ? hintFor(marks_->route, chosenPoint(workspace).has_value()) : QString();

    std::vector<QRectF> room = marks_ ? roomOf(*marks_) : std::vector<QRectF>();
    if (!hint_.isEmpty()) {
        room.push_back(hintRect());
    }
    return room;
}

QRectF RouteHandles::hintRect() const {
    const QRect room(12, 10, static_cast<int>(AxesCompass(model_.projection()).rect().left()) - 20, canvas_.height());
    return canvas_.fontMetrics().boundingRect(room, Qt::TextWordWrap, hint_).adjusted(-4, -2, 6, 2);
}

void RouteHandles::paint(QPainter& painter, bool isDragging) const {
    if (!marks_) {
        return;
    }
    const Theme& theme = Theme::current();
    paintRouteMarks(painter, *marks_, !isDragging);
    if (gizmo_ && gizmo_->held) {
        paintRouteMark(painter, {gizmo_->held->point, gizmo_->centerPixel()}, true);
    }
    if (!hint_.isEmpty()) {
        painter.fillRect(hintRect(), withAlpha(theme.viewport, 0.75));
        painter.setPen(theme.text);
        painter.drawText(hintRect().adjusted(4, 2, -4, 0), Qt::TextWordWrap, hint_);
    }
}

void RouteHandles::paintPointed(QPainter& painter) const {
    if (pointed_) {
        const RoutePoint& point = pointed_->point;
        paintRouteMark(painter, *pointed_, true);
        paintNote(painter, pointed_->pixel, point.isNew ? Text::tr("Add a point") : point.inWords(point.place),
                  model_.projection().size());
    }
}

std::optional<RouteMarks::Mark> RouteHandles::markAt(const Vec2& pixel) const {
    if (!marks_) {
        return std::nullopt;
    }
    const std::optional<Handle> handle = gizmo_ ? gizmo_->handleAt(pixel) : std::nullopt;
    const bool isOnMiddle = handle.value_or(Handle{Handle::Kind::Axis}) == Handle();
    // A node rests on its last key, and dragging it there has to set a new one.
    if (!marks_->route.isPath() && isOnMiddle && !gizmo_->held) {
        return std::nullopt;
    }
    const std::optional<RouteMarks::Mark> mark = marks_->markAt(pixel);
    if (isOnMiddle && gizmo_->held) {
        // Of points that lie on one another, it is the chosen one.
        return RouteMarks::Mark{gizmo_->held->point, gizmo_->centerPixel()};
    }
    return mark || handle ? mark : marks_->curveAt(pixel);
}

void RouteHandles::hover(const std::optional<Vec2>& pixel) {
    pointer_ = pixel;
    if (const bool wasPointed = std::exchange(pointed_, pixel ? markAt(*pixel) : std::nullopt).has_value();
        wasPointed || pointed_) {
        canvas_.update();
    }
}

std::optional<RoutePoint> RouteHandles::pointAt(const Vec2& pixel) {
    Workspace& workspace = model_.workspace();
    if (workspace.clock().isPlaying() && markAt(pixel)) {
        // The clock has run on since the picture that was aimed at.
        workspace.clock().seek(shownTick_);
    }
    const Result<PosedScene> posed = model_.posed();
    if (!posed) {
        return std::nullopt;
    }
    layOut(*posed, model_.gizmo(*posed), !hint_.isEmpty());
    const std::optional<RouteMarks::Mark> mark = markAt(pixel);
    return mark ? std::optional(mark->point) : std::nullopt;
}

std::unique_ptr<Gesture> RouteHandles::grab(const QMouseEvent& press) {
    Workspace& workspace = model_.workspace();
    const Vec2 pixel = toVec(press.position());
    grabbed_ = press.modifiers().testFlag(Qt::ShiftModifier) ? std::nullopt : pointAt(pixel);
    // The first click of two may have selected the node by this very curve.
    if (!grabbed_ || (grabbed_->isNew && press.type() == QEvent::MouseButtonDblClick)) {
        grabbed_.reset();
        return nullptr;
    }
    workspace.document().commitPreview();
    const PosedScene posed = model_.posed().value();
    const Record& tools = workspace.tools().values();
    const std::optional<Gizmo> gizmo = Gizmo::on(*grabbed_, posed, model_.projection(), tools);
    if (!gizmo) {
        emit workspace.refused(Text::tr("The point cannot be placed from here: a node above has a zero scale."));
        grabbed_.reset();
        return nullptr;
    }
    workspace.selection().choosePoint(grabbed_->isNew ? std::nullopt : std::optional(grabbed_->index));
    return std::make_unique<PointGesture>(model_, posed, GizmoDrag::start(*gizmo, {}, pixel, posed, {}, tools).value(),
                                          pixel);
}

bool RouteHandles::click(const QMouseEvent& release, bool isOnHandle) {
    std::optional<RoutePoint> point;
    if (release.button() == Qt::RightButton) {
        point = pointAt(toVec(release.position()));
    } else if (isOnHandle) {
        point = grabbed_;
    }
    if (point && release.button() == Qt::RightButton) {
        openMenu(*point, release.globalPosition().toPoint());
    } else if (point && point->isNew) {
        addPoint(model_.workspace(), *point);
    } else if (!point && !isOnHandle) {
        model_.workspace().selection().choosePoint(std::nullopt);
    }
    return point.has_value();
}

void RouteHandles::openMenu(const RoutePoint& point, const QPoint& globalPosition) {
    Workspace& workspace = model_.workspace();
    auto* menu = new QMenu(&canvas_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    if (point.isNew) {
        addCommand(*menu, {"add-point-here", Text::tr("Add a Point Here"), Text::tr("Add a point to the path")},
                   [&workspace, point] { addPoint(workspace, point); });
        // A file may be loaded again while the menu is open.
        QObject::connect(&workspace.document(), &Document::changed, menu, &QWidget::close);
    } else {
        workspace.selection().choosePoint(point.index);
        for (const char* name : {"add-point", "remove-point"}) {
            menu->addActions(canvas_.window()->findChildren<QAction*>(name));
        }
    }
    menu->popup(globalPosition);
}

} // namespace orrery
