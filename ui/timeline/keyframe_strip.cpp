#include "ui/timeline/keyframe_strip.h"

#include "core/edit/keying.h"
#include "core/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/command.h"
#include "ui/widgets/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

namespace orrery {

namespace {

constexpr int laneHeight = 11;
constexpr std::array allKeyed{Keyed::Position, Keyed::Rotation, Keyed::Scale};

void deleteKeysNow(Workspace& workspace) {
    std::vector<ValueEdit> edits;
    for (const NodeId id : workspace.selection().ids()) {
        for (const Keyed keyed : allKeyed) {
            if (const auto index = keyframes::playing(workspace.scene().node(id), keyed, workspace.scene().clip())) {
                std::ranges::move(keyMoved(workspace.scene(), {id, Part::Animator, *index},
                                           workspace.clock().moment().seconds, std::nullopt),
                                  std::back_inserter(edits));
            }
        }
    }
    workspace.document().setValues(Text::tr("Delete keys"), std::move(edits));
}

void chooseClip(Workspace& workspace, int index) {
    const Scene& scene = workspace.scene();
    const QString name = scene.settings()[settings::clips].value(index);
    workspace.document().setValues(Text::tr("Play the clip \"%1\"").arg(oneLine(name)),
                                   {{{worldId}, &settings::clip, index == 0 ? QString() : name},
                                    {{worldId}, &settings::length, keyframes::lengthOnSwitchTo(scene, name)}});
}

} // namespace

KeyframeStrip::KeyframeStrip(Workspace& workspace, const Scrubber& scrubber)
    : workspace_(workspace), scrubber_(scrubber) {
    setAccessibleName(tr("Keyframes"));
    setToolTip(tr("Keys of position, rotation and scale. Drag one to move it, and right-click to delete it"));
    setFocusPolicy(Qt::ClickFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&workspace.clock(), &Clock::moved, this, [this] { update(); });
    connect(&workspace.document(), &Document::changed, this, [this] { update(); });
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        chosen_.reset();
        update();
    });
}

QSize KeyframeStrip::sizeHint() const {
    return {120, 3 * laneHeight};
}

QPointF KeyframeStrip::pointOf(Keyed keyed, double seconds) const {
    return {scrubber_.xOfTick(seconds * workspace_.scene().settings()[settings::fps]),
            (static_cast<int>(keyed) + 0.5) * laneHeight};
}

std::optional<Address> KeyframeStrip::trackOf(Keyed keyed) const {
    const NodeId id = workspace_.selection().current();
    const std::optional<int> index = keyframes::playing(workspace_.scene().node(id), keyed, workspace_.scene().clip());
    return index ? std::optional(Address{id, Part::Animator, *index}) : std::nullopt;
}

std::optional<KeyframeStrip::Key> KeyframeStrip::keyAt(const QPointF& point) const {
    const Keyed keyed = allKeyed.at(std::clamp(static_cast<int>(point.y()) / laneHeight, 0, 2));
    const std::optional<Address> track = trackOf(keyed);
    if (!track) {
        return std::nullopt;
    }
    const auto distanceTo = [&](double seconds) { return std::abs(pointOf(keyed, seconds).x() - point.x()); };
    const Numbers times = workspace_.scene().record(*track)[keyframes::times];
    const double nearest = std::ranges::min(times.all(), {}, distanceTo);
    return distanceTo(nearest) < 7 ? std::optional(Key{keyed, nearest}) : std::nullopt;
}

void KeyframeStrip::moveKey(const Key& key, std::optional<double> to) {
    Document& document = workspace_.document();
    const QString title = to ? tr("Move a key") : tr("Delete a key");
    document.preview(title, [&] {
        const std::optional<Address> track = trackOf(key.keyed);
        return track ? document.setValues(title, keyMoved(document.scene(), *track, key.seconds, to)) : Outcome();
    });
}

bool KeyframeStrip::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || key->key() != Qt::Key_Delete) {
        return QWidget::event(event);
    }
    if (event->type() == QEvent::KeyPress && chosen_) {
        moveKey(*std::exchange(chosen_, std::nullopt), std::nullopt);
        workspace_.document().commitPreview();
    }
    event->accept();
    return true;
}

void KeyframeStrip::mousePressEvent(QMouseEvent* event) {
    workspace_.document().commitPreview();
    chosen_ = keyAt(event->position());
    pressedX_ = event->position().x();
    if (chosen_ && event->button() == Qt::RightButton) {
        moveKey(*std::exchange(chosen_, std::nullopt), std::nullopt);
    } else if (chosen_) {
        workspace_.clock().setPlaying(false);
        workspace_.clock().seek(std::round(chosen_->seconds * workspace_.scene().settings()[settings::fps]));
    }
    update();
}

void KeyframeStrip::mouseMoveEvent(QMouseEvent* event) {
    if (chosen_ && (draggedTo_ || std::abs(event->position().x() - pressedX_) > 3)) {
        const double tick =
            std::round((event->position().x() - scrubber_.xOfTick(0)) / (scrubber_.xOfTick(1) - scrubber_.xOfTick(0)));
        draggedTo_ = std::clamp(tick, 0.0, workspace_.clock().length()) / workspace_.scene().settings()[settings::fps];
        moveKey(*chosen_, draggedTo_);
    }
}

void KeyframeStrip::mouseReleaseEvent(QMouseEvent*) {
    workspace_.document().commitPreview();
    if (const std::optional<double> to = std::exchange(draggedTo_, std::nullopt); to && chosen_) {
        chosen_->seconds = *to;
    }
}

void KeyframeStrip::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    QFont font = painter.font();
    font.setPixelSize(laneHeight - 2);
    painter.setFont(font);
    painter.fillRect(
        QRectF(QPointF(scrubber_.xOfTick(0), 0), QPointF(scrubber_.xOfTick(workspace_.clock().length()), height())),
        theme.field);
    painter.fillRect(QRectF(scrubber_.xOfTick(workspace_.clock().moment().tick), 0, 1, height()), theme.faintText);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Keyed keyed : allKeyed) {
        painter.setPen(theme.faintText);
        painter.drawText(QPointF(1, pointOf(keyed, 0).y() + 3), std::array{"T", "R", "S"}.at(static_cast<int>(keyed)));
        const std::optional<Address> track = trackOf(keyed);
        const Numbers times = track ? workspace_.scene().record(*track)[keyframes::times] : Numbers();
        painter.setPen(theme.field);
        double lastX = -10;
        for (const double seconds : times.all()) {
            if (const QPointF at = pointOf(keyed, seconds); at.x() >= lastX + 2 && at.x() < width()) {
                const bool isChosen =
                    chosen_ && chosen_->keyed == keyed && seconds == draggedTo_.value_or(chosen_->seconds);
                painter.setBrush(isChosen ? theme.outline : theme.frameColor(track->node));
                painter.drawPolygon(QPolygonF({{5, 0}, {0, 5}, {-5, 0}, {0, -5}}).translated(at));
                lastX = at.x();
            }
        }
    }
}

QWidget* newKeyframeControls(Workspace& workspace, QMenu& menu, KeyframeStrip& strip) {
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(3);
    auto* clips = new ChoiceBox;
    clips->setObjectName("clips");
    clips->setAccessibleName(Text::tr("Clip"));
    clips->setToolTip(Text::tr("The clip that plays"));
    QObject::connect(clips, &QComboBox::activated, controls, [&workspace](int index) { chooseClip(workspace, index); });
    row->addWidget(clips, 1);
    row->addStretch();
    row->addWidget(plainLabel(Text::tr("Key"), "hint"));

    menu.addSeparator();
    QList<QAction*> actions;
    const auto addKeying = [&](const QString& name, const QString& text, const QList<QKeySequence>& keys,
                               const std::vector<Keyed>& properties) {
        return actions.emplace_back(addCommand(
            menu, {name, text, Text::tr("Set a key for the selection at this frame"), keys}, [&workspace, properties] {
                workspace.clock().setPlaying(false);
                keyNodes(workspace.document(), workspace.compiled().rig(), workspace.clock().moment(),
                         workspace.selection().ids(), properties);
            }));
    };
    addKeying("key-all", Text::tr("Key Position, Rotation and Scale"), {Qt::Key_I}, {allKeyed.begin(), allKeyed.end()});
    const std::array names{Text::tr("Position"), Text::tr("Rotation"), Text::tr("Scale")};
    for (const Keyed keyed : allKeyed) {
        const auto index = static_cast<int>(keyed);
        auto* button = new QToolButton;
        button->setDefaultAction(addKeying(
            QStringLiteral("key-") + keyframes::property.choices[index].key, Text::tr("Key %1").arg(names.at(index)),
            {Qt::SHIFT | std::array{Qt::Key_W, Qt::Key_E, Qt::Key_R}.at(index)}, {keyed}));
        button->defaultAction()->setIconText(names.at(index));
        button->setProperty("role", "button");
        row->addWidget(button);
    }
    actions << addCommand(menu,
                          {"delete-keys",
                           Text::tr("Delete the Keys at This Frame"),
                           Text::tr("Take away the selection's keys here"),
                           {Qt::ALT | Qt::Key_I}},
                          [&workspace] { deleteKeysNow(workspace); });

    const auto refresh = [=, &workspace, &strip] {
        const QStringList all = workspace.scene().settings()[settings::clips];
        clips->clear();
        std::ranges::for_each(all, [clips](const QString& name) { clips->addItem(oneLine(name)); });
        clips->setCurrentIndex(static_cast<int>(all.indexOf(workspace.scene().clip())));
        clips->setVisible(!all.isEmpty());
        std::ranges::for_each(actions, [&](QAction* action) { action->setEnabled(!workspace.selection().isEmpty()); });
        const bool isNeeded = !all.isEmpty() || workspace.compiled().rig().hasKeyframes();
        controls->setVisible(isNeeded);
        strip.setVisible(isNeeded);
    };
    auto* soon = new QTimer(controls);
    soon->setSingleShot(true);
    QObject::connect(soon, &QTimer::timeout, controls, refresh);
    QObject::connect(&workspace.document(), &Document::changed, soon, qOverload<>(&QTimer::start));
    QObject::connect(&workspace.selection(), &Selection::changed, soon, qOverload<>(&QTimer::start));
    refresh();
    return controls;
}

} // namespace orrery
