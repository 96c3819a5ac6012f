#include "ui/viewport/panes/typed_transform.h"

#include "core/text/text.h"
#include "ui/viewport/panes/gizmo_painter.h"

#include <QCoreApplication>
#include <QWidget>

namespace orrery {
namespace {

/// A handle that only a typed amount moves.
class TypedGesture : public PreviewGesture {
public:
    TypedGesture(PaneModel& model, GizmoDrag drag)
        : PreviewGesture(model, drag.gizmo().centerPixel(), drag.heldView(), true), untouched_(drag),
          drag_(std::move(drag)) {}

private:
    QString title() const override { return drag_.title(model().workspace().scene()); }

    Result<std::vector<ValueEdit>> edits(const Vec2&, bool, const QString& typed) override {
        drag_ = untouched_;
        if (typed.isEmpty()) {
            return {};
        }
        return drag_.type(typed).and_then([&] { return drag_.edits(model().workspace().scene()); });
    }

    QString amountInWords() const override {
        if (!typed().isEmpty()) {
            return drag_.amountInWords();
        }
        const int axis = drag_.handle().axis;
        QString what = QChar(u'x' + axis) + QStringLiteral(", ");
        if (drag_.handle().kind == Handle::Kind::Center) {
            what = Text::tr("Uniform Scale");
        } else if (const std::optional<SizedShape>& sized = drag_.gizmo().sized) {
            what += translatedLabel(sized->dimension(axis)->property->label);
        } else {
            what +=
                translatedLabel(tools::axes.choices[static_cast<int>(model().workspace().tools()[tools::axes])].label);
        }
        return Text::tr("%1: type the amount, and press Enter").arg(what);
    }

    void paintHandles(QPainter& painter) const override { paintDrag(painter, drag_); }

    GizmoDrag untouched_;
    GizmoDrag drag_;
};

Result<GizmoDrag> dragToType(PaneModel& model, const PosedScene& posed, std::optional<int> axis) {
    Workspace& workspace = model.workspace();
    const std::optional<Gizmo> gizmo = model.gizmo(posed);
    if (!gizmo) {
        return failure(Text::tr("This tool has no handles on the selection in this pane."));
    }
    Handle handle = axis ? Handle{Handle::Kind::Axis, *axis, gizmo->sized ? 0 : 1} : Handle();
    Vec2 pixel = gizmo->centerPixel();
    if (gizmo->tool == Tool::Rotate) {
        handle.kind = Handle::Kind::Ring;
        pixel = gizmo->arc(handle, gizmo->frontOf(handle), gizmo->frontOf(handle)).front();
    }
    return GizmoDrag::start(*gizmo, handle, pixel, posed, workspace.selection().ids(), workspace.tools().values());
}

} // namespace

TypedTransform::TypedTransform(QWidget& canvas, PaneModel& model) : canvas_(canvas), model_(model) {
    connect(&model, &PaneModel::typingRequested, this, [this](std::optional<int> axis) { begin(axis, {}); });
    connect(&model.workspace().document(), &Document::aboutToChange, this, &TypedTransform::end);
    connect(&model.workspace().selection(), &Selection::changed, this, &TypedTransform::end);
}

TypedTransform::~TypedTransform() = default;

void TypedTransform::begin(std::optional<int> axis, const QString& typed) {
    end();
    Workspace& workspace = model_.workspace();
    workspace.document().commitPreview();
    // The scene would not hear of their release.
    workspace.take().releaseAll();
    Result<GizmoDrag> drag =
        model_.posed().and_then([&](const PosedScene& posed) { return dragToType(model_, posed, axis); });
    if (!drag) {
        emit workspace.refused(drag.error());
        return;
    }
    axis_ = axis;
    gesture_ = std::make_unique<TypedGesture>(model_, std::move(*drag));
    gesture_->setTyped(typed);
    keys_.emplace([this](const QKeyEvent& event) { takeKey(event); });
    QCoreApplication::instance()->installEventFilter(this);
    canvas_.update();
}

void TypedTransform::takeKey(const QKeyEvent& event) {
    if (event.type() != QEvent::KeyPress || (event.modifiers() & (Qt::ControlModifier | Qt::MetaModifier))) {
        return;
    }
    const int key = event.key();
    const QString typed = gesture_->typed();
    // After a letter, it is part of a name such as exp.
    const bool isAxis = key >= Qt::Key_X && key <= Qt::Key_Z && (typed.isEmpty() || !typed.back().isLetter());
    if (isAxis && !event.isAutoRepeat()) {
        LiveRecord& tools = model_.workspace().tools();
        if (axis_ == key - Qt::Key_X && tools::axes.offered(tools.values())) {
            tools.set(tools::axes, nextAxes(tools[tools::axes]));
        }
        begin(key - Qt::Key_X, typed);
    } else if (key == Qt::Key_Escape || ((key == Qt::Key_Return || key == Qt::Key_Enter) && gesture_->finish())) {
        end();
    } else if (!isAxis && gesture_) {
        gesture_->takeKey(event);
    }
    canvas_.update();
}

bool TypedTransform::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || (type == QEvent::Hide && watched == &canvas_) ||
        (type == QEvent::WindowDeactivate && watched == &canvas_)) {
        end();
    }
    // The handles are worked out for the camera as it is.
    return type == QEvent::Wheel && watched == &canvas_;
}

void TypedTransform::end() {
    if (gesture_) {
        QCoreApplication::instance()->removeEventFilter(this);
        keys_.reset();
        gesture_.reset();
        canvas_.update();
    }
}

} // namespace orrery
