#include "ui/timeline/curves/key_fields.h"

#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/timeline/curves/curve_drags.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/plain_text.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>

#include <map>
#include <set>

namespace orrery {

std::vector<Easing> easings() {
    return {
        {Interpolation::Step, "step", Text::tr("Step"), Text::tr("Hold the value until the next key")},
        {Interpolation::Linear, "linear", Text::tr("Linear"), Text::tr("Go to the next key at a steady rate")},
        {Interpolation::Ease, "ease", Text::tr("Ease"), Text::tr("Start from rest, and come to rest at the next key")},
        {Interpolation::Smooth, "smooth", Text::tr("Smooth"),
         Text::tr("Flow through the keys, with no stutter and no overshoot")},
        {Interpolation::Cubic, "cubic", Text::tr("Cubic"), Text::tr("Follow the tangents, as they are dragged")}};
}

std::optional<Interpolation> chosenEasing(const CurveModel& model) {
    std::optional<Interpolation> common;
    for (const auto& [track, chosen] : model.choice()) {
        const KeyframeCurve& curve = model.find(track)->curve;
        for (const std::size_t span : chosenSpans(curve.times.all(), chosen)) {
            if (common && common != curve.interpolationAfter(span)) {
                return std::nullopt;
            }
            common = curve.interpolationAfter(span);
        }
    }
    return common;
}

void setChosenEasing(CurveModel& model, Interpolation easing) {
    model.apply(Text::tr("Set the easing"),
                [easing](KeyList& list, KeySet& chosen) { setEasing(list, chosen, easing); });
}

KeyFields::KeyFields(CurveModel& model)
    : model_(model), first_(newField("key-frame", tr("Frame of the first chosen key"))), to_(plainLabel(tr("to"))),
      last_(newField("key-last-frame", tr("Frame of the last chosen key"))),
      value_(newField("key-value", tr("Value of the chosen keys"))), easing_(new ChoiceBox) {
    for (NumberField* field : {first_, last_}) {
        field->setStep(1);
        field->setFixedWidth(field->sizeHint().width());
        field->setNumberPreview(
            [this, field](const NumberField::Update& update) { return previewFrame(update, field == last_); });
    }
    value_->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 10);
    value_->setNumberPreview([this](const NumberField::Update& update) { return previewValue(update); });
    easing_->setObjectName("easing");
    easing_->setAccessibleName(tr("Easing"));
    easing_->setToolTip(tr("How the value goes between the chosen keys, or from one to the next"));
    easing_->setMinimumContentsLength(6);
    easing_->setPlaceholderText(tr("mixed"));
    for (const Easing& easing : easings()) {
        easing_->addItem(easing.name, static_cast<int>(easing.interpolation));
        easing_->setItemData(easing_->count() - 1, easing.help, Qt::ToolTipRole);
    }
    connect(easing_, &QComboBox::activated, this,
            [this](int index) { setChosenEasing(model_, easings().at(index).interpolation); });

    addWidget(plainLabel(tr("Click a key or drag a box. A double-click adds a key."), "hint"));
    widget(0)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(new QWidget);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(widget(1));
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    for (QWidget* part :
         std::initializer_list<QWidget*>{plainLabel(tr("Frame")), first_, to_, last_, nullptr, plainLabel(tr("Value")),
                                         value_, nullptr, plainLabel(tr("Easing")), easing_}) {
        part ? row->addWidget(part) : row->addSpacing(8);
    }
    row->addStretch();
    // A burst of changes is shown once.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &KeyFields::refresh);
    connect(&model, &CurveModel::changed, soon, qOverload<>(&QTimer::start));
    refresh();
}

NumberField* KeyFields::newField(const char* name, const QString& accessibleName) {
    auto* field = new NumberField;
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    connect(field, &TextField::committed, this, [this] {
        model_.commit();
        refresh();
    });
    connect(field, &TextField::cancelled, &model_, &CurveModel::cancel);
    connect(field, &TextField::problemChanged, &model_.workspace(), &Workspace::refused);
    connect(field, &TextField::dropped, &model_.workspace(), &Workspace::refused);
    return field;
}

Outcome KeyFields::previewFrame(const std::function<double(double)>& update, bool isLast) {
    if (!model_.isPreviewing()) {
        ticks_ = model_.chosenTicks().value_or(TickSpan());
    }
    const double tick = std::round(update(isLast ? ticks_.last : ticks_.first));
    const TickSpan wanted = isLast ? TickSpan{ticks_.first, tick} : TickSpan{tick, tick + ticks_.length()};
    if (tick < 0 || wanted.last > settings::length.range.maximum) {
        return failure(tr("Keys go from frame 0 to %1.").arg(roundedNumber(settings::length.range.maximum, 0)));
    }
    if (isLast && wanted.length() <= 0) {
        return failure(tr("The last key must come after the first."));
    }
    return previewKeysOver(model_, ticks_, wanted);
}

Outcome KeyFields::previewValue(const std::function<double(double)>& update) {
    std::map<KeyTrack, std::pair<QString, Range>, TrackOrder> limits;
    for (const PlottedTrack& track : model_.tracks()) {
        limits[track.track] = {track.name, track.curve.width == 4 ? Range{-1, 1} : track.limits};
    }
    QString problem;
    const Outcome outcome = model_.preview(tr("Set the value of keys"), [&](KeyList& list, KeySet& chosen) {
        const QString& name = limits[list.track].first;
        const Range& range = limits[list.track].second;
        revalueKeys(list, chosen, [&](double old) {
            const double value = update(old);
            if (value < range.minimum || value > range.maximum) {
                problem = tr("\"%1\" stops at its limit, %2.")
                              .arg(name, significantNumber(value < range.minimum ? range.minimum : range.maximum));
            }
            return value;
        });
    });
    return problem.isEmpty() ? outcome : failure(problem);
}

void KeyFields::refresh() {
    if (first_->isTyping() || last_->isTyping() || value_->isTyping()) {
        return;
    }
    const std::optional<TickSpan> ticks = model_.chosenTicks();
    if (!ticks && isAncestorOf(QApplication::focusWidget())) {
        parentWidget()->setFocus();
    }
    setCurrentIndex(ticks ? 1 : 0);
    widget(0)->setVisible(!ticks && !model_.tracks().empty());
    if (!ticks) {
        return;
    }
    to_->setVisible(ticks->length() >= 0.5);
    last_->setVisible(ticks->length() >= 0.5);
    first_->setValue(roundedBelow(ticks->first, 0.01));
    last_->setValue(roundedBelow(ticks->last, 0.01));
    showValue();
    const std::optional<Interpolation> easing = chosenEasing(model_);
    easing_->setCurrentIndex(easing ? easing_->findData(static_cast<int>(*easing)) : -1);
}

void KeyFields::showValue() {
    std::set<double> values;
    std::optional<Notation> notation;
    for (const auto& [id, chosen] : model_.choice()) {
        const PlottedTrack& track = *model_.find(id);
        const std::span<const double> times = track.curve.times.all();
        notation = notation.value_or(track.notation) == track.notation ? track.notation : Notation();
        for (auto key = chosen.begin(); key != chosen.end() && values.size() < 2; ++key) {
            const glm::dvec4 value = track.curve.row(std::ranges::lower_bound(times, key->first) - times.begin());
            for (int part = 0; part < track.curve.width; ++part) {
                if (key->second >> part & 1) {
                    values.insert(value[part]);
                }
            }
        }
    }
    value_->setNotation(notation.value_or(Notation()));
    value_->setStep(notation && notation->measure == Notation::Measure::Angle ? 1 : 0.1);
    value_->setValue(values.size() == 1 ? std::optional(*values.begin()) : std::nullopt);
}

} // namespace orrery
