#include "ui/viewport/panes/pane_canvas.h"

#include "core/eval/problems.h"
#include "core/scene/node_lookup.h"
#include "ui/viewport/panes/axes_compass.h"
#include "ui/viewport/panes/gizmo_painter.h"
#include "ui/viewport/picture/picture_builder.h"

#include <QElapsedTimer>
#include <QPainter>

#include <utility>

namespace orrery {
namespace {

/// A pane that takes longer than this over a smooth picture draws rough ones while it is in motion.
constexpr qint64 affordableMilliseconds = 10;
/// How long a draft stands before the full picture is begun.
constexpr int restMilliseconds = 150;

} // namespace

PaneCanvas::PaneCanvas(PaneModel& model, QWidget* parent) : QWidget(parent), model_(model) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setMinimumSize(120, 80);
    setAccessibleName(tr("3D view"));

    refineSoon_.setSingleShot(true);
    connect(&refineSoon_, &QTimer::timeout, this, &PaneCanvas::refine);

    const auto repaint = [this] { update(); };
    Workspace& workspace = model.workspace();
    connect(&model, &PaneModel::changed, this, repaint);
    connect(&workspace.document(), &Document::changed, this, repaint);
    connect(&workspace.selection(), &Selection::changed, this, repaint);
    connect(&workspace.selection(), &Selection::pointChanged, this, repaint);
    connect(&workspace.clock(), &Clock::moved, this, repaint);
    connect(&workspace.tools(), &LiveRecord::changed, this, repaint);
    connect(&workspace.explainOptions(), &LiveRecord::changed, this, repaint);
    connect(&workspace.overlays(), &OverlayList::changed, this, repaint);
    connect(&workspace, &Workspace::otherVersionChanged, this, repaint);
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this, repaint);
}

void PaneCanvas::setOtherFrames(std::set<NodeId> frames) {
    if (frames != otherFrames_) {
        otherFrames_ = std::move(frames);
        update();
    }
}

void PaneCanvas::setActive(bool active) {
    if (std::exchange(isActive_, active) != active) {
        update();
    }
}

QString PaneCanvas::warning() const {
    const Scene& scene = model_.workspace().scene();
    const Rig& rig = model_.workspace().compiled().rig();
    if (model_.workspace().compiled().lastGuessedTick()) {
        return tr("What steers, follows or falls is only a guess until it has been worked out again.");
    }
    const Moment onFrame = Moment::atTick(std::floor(model_.workspace().clock().moment().tick), rig.fps());
    if (const std::vector<Fault> faults = faultsAt(scene, model_.workspace().compiled().evaluator(), onFrame);
        !faults.empty()) {
        return faults.front().isError ? tr("%1 It is left out here.").arg(faults.front().text) : faults.front().text;
    }
    if (!model_.workspace().compiled().shapes().problem().isEmpty()) {
        return tr("Pink placeholders stand for meshes that cannot be read. Use File ▸ Locate Missing Meshes.");
    }
    const std::vector<AnimatorProblem> problems = standingProblems(scene, rig);
    return problems.empty()
               ? QString()
               : tr("\"%1\": %2.").arg(shownName(scene, problems.front().address.node), problems.front().text);
}

void PaneCanvas::resizeEvent(QResizeEvent*) {
    model_.setSize(toVec(size()));
    emit model_.workspace().activeViewChanged();
}

void PaneCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Outcome painted = paintScene(painter);
    message_.clear();
    if (!painted) {
        painter.fillRect(rect(), Theme::current().viewport);
        message_ = painted.error();
    } else if (model_.workspace().scene().size() == 0) {
        message_ = tr("The scene is empty. Add a node with the Add menu or Shift+A, or open one of File ▸ Examples.");
    } else if (isActive_) {
        message_ = warning();
    }
    paintMessage(painter, !painted);

    painter_.renderer().hasDraft() ? refineSoon_.start(restMilliseconds) : refineSoon_.stop();
    emit this->painted();
}

/// Input is taken between any two parts.
void PaneCanvas::refine() {
    painter_.renderer().refine();
    painter_.renderer().hasDraft() ? refineSoon_.start(1) : update();
}

Outcome PaneCanvas::paintScene(QPainter& painter) {
    const bool moving = model_.workspace().clock().isPlaying() || input_.isDragging();
    const Edges edges = moving && smoothMilliseconds_ > affordableMilliseconds ? Edges::Rough : Edges::Smooth;
    QElapsedTimer stopwatch;
    stopwatch.start();
    return model_.posed().and_then([&](const PosedScene& posed) {
        const Projection projection = model_.projection();
        const AxesCompass compass(projection);
        const std::optional<Gizmo> gizmo = model_.gizmo(posed);
        std::vector<QRectF> reserved = gizmo ? roomOf(*gizmo) : std::vector<QRectF>();
        reserved.push_back(compass.rect());
        const std::vector<KeyboardInput::Entry> legend = keyLegend();
        std::ranges::transform(legend, std::back_inserter(reserved), &KeyboardInput::Entry::rect);
        // The route's hint and the legend want the same corner.
        std::ranges::copy(input_.route().layOut(posed, gizmo, isActive_ && legend.empty()),
                          std::back_inserter(reserved));
        const std::vector<Record> drawn = model_.workspace().overlays().records();
        const LessonStep* step = model_.workspace().document().lessonEditor().shown();
        const PanePainter::Options options{.theme = Theme::current(),
                                           .selection = model_.workspace().selection().ids(),
                                           .otherFrames = otherFrames_,
                                           .edges = edges,
                                           .mayDraft = true,
                                           .reserved = reserved,
                                           .underGizmo = gizmo && !gizmo->held ? gizmo->node : worldId,
                                           .drawn = drawn,
                                           .step = step ? &step->record : nullptr,
                                           .otherVersion = model_.workspace().otherVersion(),
                                           .explainOptions = &model_.workspace().explainOptions().values(),
                                           .angles = model_.workspace().tools()[tools::angles],
                                           .pointed = pointed_.id()};
        return painter_.paint(painter, posed, projection, model_.state(), options).map([&] {
            compass.paint(painter, options.theme, input_.litDirection());
            keys_.paint(painter, legend);
            input_.paint(painter, posed, gizmo);
            if (edges == Edges::Smooth) {
                // The first pictures include compiling shaders, so one slow picture only counts for a little.
                smoothMilliseconds_ = std::min<qint64>(stopwatch.elapsed(), smoothMilliseconds_ + 3);
            }
        });
    });
}

void PaneCanvas::paintMessage(QPainter& painter, bool isFailure) const {
    if (message_.isEmpty()) {
        return;
    }
    const Theme& theme = Theme::current();
    const int margin = std::max(20, (width() - 440) / 2);
    const QRect room = rect().adjusted(margin, 12, -margin, isFailure ? -12 : -44);
    const int flags = Qt::AlignHCenter | Qt::TextWordWrap | (isFailure ? Qt::AlignVCenter : Qt::AlignBottom);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(painter.boundingRect(room, flags, message_).adjusted(-12, -8, 12, 8), 6, 6);
    painter.setPen(model_.workspace().scene().size() > 0 || isFailure ? theme.warning : theme.text);
    painter.drawText(room, flags, message_);
}

} // namespace orrery
