#include "ui/joints/joint_row.h"

#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "ui/forms/editors.h"
#include "ui/forms/key_button.h"
#include "ui/forms/scene_binding.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/jump_slider.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/plain_text.h"

#include <QGridLayout>
#include <QLabel>

namespace orrery {

namespace {

constexpr int sliderSteps = 3600;

} // namespace

JointRow::JointRow(Workspace& workspace, const Joint& joint)
    : workspace_(workspace), owner_{joint.address.node},
      binding_(new SceneBinding(workspace, owner_, owner_, Part::Animator, joint.address.index, joint::value, this)),
      name_(plainLabel()), number_(static_cast<NumberField*>(newEditor(*binding_))), slider_(new JumpSlider),
      reset_(iconButton("reset", tr("Reset the joint"))) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    number_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 8);
    slider_->setObjectName("slider");
    slider_->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 360);
    slider_->setPageStep(sliderSteps / 24);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 2, 4, 2);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(3);
    grid->addWidget(name_, 0, 0, 1, 3);
    grid->addWidget(slider_, 1, 0);
    auto* keyed = new QWidget;
    auto* line = new QHBoxLayout(keyed);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(1);
    line->addWidget(number_);
    addKeyButton(*binding_, *keyed);
    grid->addWidget(keyed, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->addWidget(reset_, 1, 2);

    connect(reset_, &QToolButton::clicked, this,
            [this] { binding_->set(joint::withinLimits(binding_->firstRecord(), 0)); });
    connect(slider_, &QSlider::valueChanged, this, &JointRow::slide);
    connect(slider_, &QSlider::sliderReleased, binding_, &Binding::commit);
    connect(slider_, &QSlider::sliderPressed, binding_, [this] { binding_->setBusy(true); });
    connect(slider_, &QSlider::sliderReleased, binding_, [this] { binding_->setBusy(false); });
    connect(binding_, &Binding::problemChanged, &workspace, &Workspace::refused);
    refresh(joint);
}

void JointRow::slide(int position) {
    const double value = std::lerp(low_, high_, static_cast<double>(position) / sliderSteps);
    const bool isAtEnd = position == 0 || position == sliderSteps;
    binding_->preview(
        Value(std::clamp(isAtEnd ? value : roundedBelow(value, (high_ - low_) / sliderSteps), low_, high_)));
    if (!slider_->isSliderDown()) {
        binding_->commit();
    }
}

void JointRow::refresh(const Joint& joint) {
    const Scene& scene = workspace_.scene();
    const Record& record = scene.record(joint.address);
    const QString name = joint::shownName(scene, joint.address);
    setObjectName(name);
    const Evaluator& evaluator = workspace_.compiled().evaluator();
    const Moment moment = workspace_.clock().moment();
    const bool hasData = evaluator.hasDataAt(moment.tick);
    const double value = hasData ? evaluator.jointValue(joint, moment) : evaluator.ownJointValue(joint, moment);
    const std::optional<Slot> reaching =
        hasData && !joint.mimics() ? evaluator.reachingNode(joint, moment) : std::nullopt;
    setEnabled(!joint.mimics() && record[animators::enabled]);
    const Rig& rig = evaluator.rig();
    const bool isRecorded = joint.recorded || rig.recordedEdge(rig.slot(joint.address.node));
    for (QWidget* control : std::array<QWidget*, 3>{slider_, number_, reset_}) {
        control->setEnabled(!reaching && !isRecorded);
    }
    const QString title = isRecorded       ? name
                          : joint.mimics() ? tr("%1 ← %2").arg(name, joint::shownName(scene, joint.source))
                          : reaching ? tr("%1 ← reach of %2").arg(name, shownName(scene, evaluator.rig().id(*reaching)))
                                     : name;
    name_->setText(fontMetrics().elidedText(title, Qt::ElideMiddle, width() - 16));
    name_->setToolTip(plainToolTip((isRecorded ? tr("%1 ← recording").arg(name) : title) + u'\n' +
                                   shortPath(scene, joint.address.node)));
    slider_->setAccessibleName(name);
    number_->setAccessibleName(name);
    emit binding_->changed();
    number_->setValue(value);
    if (!slider_->isSliderDown()) {
        // Where there is no limit, the slider ends at a round number past the value.
        const double usual = record[waves::drive] == Drive::Rotate ? 180 : 1;
        const double reach = usual * (std::floor(std::abs(value) / usual) + 1);
        low_ = joint.mimics() || record.isInitial(joint::minimum) ? -reach : record[joint::minimum];
        high_ = std::max(low_, joint.mimics() || record.isInitial(joint::maximum) ? reach : record[joint::maximum]);
        const QSignalBlocker quiet(slider_);
        slider_->setValue(high_ > low_ ? qRound(sliderSteps * std::clamp((value - low_) / (high_ - low_), 0.0, 1.0))
                                       : 0);
    }
}

} // namespace orrery
