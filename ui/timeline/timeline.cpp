#include "ui/timeline/timeline.h"

#include "core/recordings/playing.h"
#include "core/text/numbers.h"
#include "ui/theme/icons.h"
#include "ui/timeline/flip_watch.h"
#include "ui/timeline/handover_strip.h"
#include "ui/timeline/keyframe_controls.h"
#include "ui/timeline/keying_commands.h"
#include "ui/timeline/scrubber.h"
#include "ui/timeline/take_controls.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/command.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QTimeZone>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace orrery {
namespace {

constexpr std::array speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

QString speedText(double speed) {
    return QChar(u'×') + significantNumber(speed);
}

/// The recording's own clock. It shows only while there is one.
QLabel* newStampLabel(Workspace& workspace) {
    QLabel* label = plainLabel({}, "hint");
    label->setObjectName("stamp");
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->hide();
    const auto refresh = [label, &workspace] {
        const PlayedRecording* played = clockOf(workspace.scene());
        label->setVisible(played != nullptr);
        if (!played) {
            return;
        }
        const Stamp stamp =
            played->zero + std::llround(std::min(workspace.clock().moment().seconds, 4e9) * stampsPerSecond);
        const QDateTime date = QDateTime::fromMSecsSinceEpoch(stamp / 1'000'000, QTimeZone::utc());
        label->setText(stampText(stamp + (stamp < 0 ? -500'000 : 500'000), 3));
        label->setFixedWidth(label->fontMetrics().horizontalAdvance(stampText(played->recording->end, 3) + "00"));
        label->setToolTip(Timeline::tr("The recording's own clock: %1").arg(stampText(stamp)) +
                          (date.date().year() > 1980 ? date.toString("\nyyyy-MM-dd HH:mm:ss.zzz 'UTC'") : QString()));
    };
    QObject::connect(&workspace.clock(), &Clock::moved, label, refresh);
    QObject::connect(&workspace.findings(), &FindingList::changed, label, refresh);
    return label;
}

void markFindings(Workspace& workspace, Scrubber& scrubber) {
    const double fps = workspace.scene().settings()[settings::fps];
    std::vector<Scrubber::Warning> marks;
    for (const Finding& finding : workspace.findings().all()) {
        if (finding.seconds) {
            marks.push_back({*finding.seconds * fps, finding.message});
        }
    }
    scrubber.setFindings(std::move(marks), workspace.scene().replay() ? std::optional(fps) : std::nullopt);
}

QToolButton* timelineButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({20, 20});
    return button;
}

} // namespace

Timeline::Timeline(Workspace& workspace, QWidget* parent)
    : QWidget(parent), clock_(workspace.clock()), range_(&workspace.timeRange()),
      tracks_(new SelectedTracks(workspace)), menu_(new QMenu(tr("&Play"), this)),
      keysMenu_(new QMenu(tr("&Keys"), this)), buttons_(new QHBoxLayout), tick_(new NumberField),
      length_(plainLabel({}, "hint")), seconds_(plainLabel()), speed_(new ChoiceBox) {
    addCommands();
    tick_->setObjectName("frame");
    tick_->setAccessibleName(tr("Frame"));
    tick_->setStep(1);
    tick_->setNumberPreview([this](const NumberField::Update& update) -> Outcome {
        const double tick = update(std::floor(tickBeforeTyping_.value_or(clock_.moment().tick)));
        if (tick < 0 || tick > clock_.length()) {
            return failure(tr("The timeline runs from frame 0 to %1.").arg(roundedNumber(clock_.length(), 0)));
        }
        clock_.setPlaying(false);
        tickBeforeTyping_ = tickBeforeTyping_.value_or(clock_.moment().tick);
        clock_.seek(std::round(tick));
        return {};
    });
    connect(tick_, &TextField::committed, this, [this] { tickBeforeTyping_.reset(); });
    connect(tick_, &TextField::cancelled, this, [this] {
        if (const std::optional<double> tick = std::exchange(tickBeforeTyping_, std::nullopt)) {
            clock_.seek(*tick);
        }
    });
    connect(tick_, &TextField::problemChanged, this, &Timeline::refused);
    seconds_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Playback speed"));
    speed_->setToolTip(tr("Playback speed"));
    for (const double speed : speeds) {
        speed_->addItem(speedText(speed));
    }
    connect(speed_, &QComboBox::activated, this, [this](int index) { clock_.setSpeed(speeds.at(index)); });

    auto* scrubber = new Scrubber(clock_, *range_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 6, 2);
    grid->setSpacing(0);
    grid->addLayout(newTransport(), 3, 0);
    grid->addWidget(scrubber, 3, 1);
    grid->addLayout(buttons_, 3, 2);
    buttons_->addWidget(newStampLabel(workspace));
    grid->setColumnStretch(1, 1);
    addZoomCommands();
    addKeyingCommands(*keysMenu_, workspace, *tracks_);

    auto* bars = new KeyBars(workspace, *scrubber);
    QWidget* takeControls = newTakeControls(workspace, *menu_, *bars);
    auto* keys = new KeyframeStrip(workspace, *scrubber, *tracks_);
    QWidget* keyControls = newKeyframeControls(workspace, *keysMenu_, *tracks_, *keys);
    // They take what room the transport leaves them, so that the ruler holds still too.
    for (QWidget* controls : {takeControls, keyControls}) {
        controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    grid->addWidget(takeControls, 0, 0);
    grid->addWidget(bars, 0, 1);
    grid->addWidget(new HandoverStrip(workspace, *scrubber), 1, 0, 1, 2);
    grid->addWidget(keys, 2, 0, 1, 2);
    grid->addWidget(keyControls, 2, 0);
    new FlipWatch(workspace, *scrubber);
    const auto mark = [&workspace, scrubber] { markFindings(workspace, *scrubber); };
    connect(&workspace.findings(), &FindingList::changed, scrubber, mark);
    connect(&clock_, &Clock::stateChanged, scrubber, mark);

    connect(tracks_, &SelectedTracks::settled, this, [this] { range_->setKeyedTicks(tracks_->keyedTicks()); });
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            range_->show(range_->whole());
        }
    });
    connect(&clock_, &Clock::moved, this, &Timeline::showPosition);
    connect(&clock_, &Clock::stateChanged, this, &Timeline::showState);
    showState();
}

QLayout* Timeline::newTransport() {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (QAction* action : menu_->actions()) {
        if (!action->icon().isNull()) {
            row->addWidget(timelineButton(action));
        }
    }
    row->addWidget(speed_);
    row->addSpacing(10);
    row->addWidget(plainLabel(tr("Frame")));
    row->addWidget(tick_);
    row->addWidget(length_);
    row->addWidget(seconds_);
    row->addSpacing(6);
    return row;
}

void Timeline::addButton(QAction* action) {
    buttons_->addWidget(timelineButton(action));
}

void Timeline::addZoomCommands() {
    menu_->addSeparator();
    const auto zoom = [this](double factor) {
        const TickSpan shown = range_->shown();
        const double playhead = clock_.moment().tick;
        range_->zoom(shown.contains(playhead) ? playhead : shown.first + shown.length() / 2, factor);
    };
    addCommand(*menu_, {"zoom-timeline-in", tr("Zoom the Timeline &In"), tr("Show fewer frames, around the playhead")},
               [zoom] { zoom(0.5); });
    const std::array whenZoomed{addCommand(*menu_,
                                           {"zoom-timeline-out", tr("Zoom the Timeline O&ut"), tr("Show more frames")},
                                           [zoom] { zoom(2); }),
                                addCommand(*menu_,
                                           {"whole-timeline",
                                            tr("Show the &Whole Timeline"),
                                            tr("Show every frame again"),
                                            {Qt::SHIFT | Qt::Key_F},
                                            "whole"},
                                           [this] { range_->show(range_->whole()); })};
    for (QAction* action : whenZoomed) {
        action->setEnabled(false);
        connect(range_, &TimeRange::changed, action, [this, action] { action->setEnabled(range_->isZoomed()); });
    }
    addButton(whenZoomed.back());
}

void Timeline::addCommands() {
    addCommand(*menu_, {"start", tr("Go to &Start"), tr("Go to frame 0"), {Qt::SHIFT | Qt::Key_Left}, "start"},
               [this] { clock_.seek(0); });
    addCommand(*menu_, {"back", tr("Step &Back"), tr("Go back one frame"), {Qt::Key_Comma}, "back"},
               [this] { clock_.step(-1); });
    play_ = addCommand(*menu_, {"play", tr("&Play"), tr("Play or pause"), {Qt::Key_Space}, "play"},
                       [this] { clock_.setPlaying(!clock_.isPlaying()); });
    addCommand(*menu_, {"forward", tr("Step &Forward"), tr("Go on one frame"), {Qt::Key_Period}, "forward"},
               [this] { clock_.step(1); });
    addCommand(*menu_, {"end", tr("Go to &End"), tr("Go to the last frame"), {Qt::SHIFT | Qt::Key_Right}, "end"},
               [this] {
                   clock_.setPlaying(false);
                   clock_.seek(clock_.length());
               });
    menu_->addSeparator();
    loop_ = addToggle(*menu_, {"loop", tr("&Loop"), tr("Start again at the end"), {}, "loop"},
                      [this](bool on) { clock_.setLooping(on); });
    slower_ = addCommand(*menu_, {"slower", tr("Sl&ower"), tr("Play more slowly"), {Qt::Key_BracketLeft}},
                         [this] { changeSpeed(-1); });
    faster_ = addCommand(*menu_, {"faster", tr("F&aster"), tr("Play faster"), {Qt::Key_BracketRight}},
                         [this] { changeSpeed(1); });
}

void Timeline::changeSpeed(int steps) {
    const auto* next = steps < 0 ? std::ranges::lower_bound(speeds, clock_.speed()) - 1
                                 : std::ranges::upper_bound(speeds, clock_.speed());
    clock_.setSpeed(*next);
}

void Timeline::showPosition() {
    const Moment moment = clock_.moment();
    length_->setText(tr("/ %1").arg(roundedNumber(clock_.length(), 0)));
    tick_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * static_cast<int>(length_->text().size() + 2));
    tick_->setValue(std::floor(moment.tick));
    seconds_->setText(tr("%1 s").arg(moment.seconds, 0, 'f', 2));
    // It only ever widens, so that the ruler beside it holds still.
    seconds_->setFixedWidth(std::max(seconds_->minimumWidth(), fontMetrics().horizontalAdvance(u'0') *
                                                                   static_cast<int>(seconds_->text().size() + 1)));
}

void Timeline::showState() {
    play_->setText(clock_.isPlaying() ? tr("&Pause") : tr("&Play"));
    play_->setIcon(icon(clock_.isPlaying() ? "pause" : "play"));
    seconds_->setMinimumWidth(0);
    showPosition();
    loop_->setChecked(clock_.loops());
    slower_->setEnabled(clock_.speed() > speeds.front());
    faster_->setEnabled(clock_.speed() < speeds.back());

    speed_->setPlaceholderText(speedText(clock_.speed()));
    speed_->setCurrentIndex(speed_->findText(speedText(clock_.speed())));
}

} // namespace orrery
