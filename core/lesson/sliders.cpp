#include "core/lesson/sliders.h"

#include "core/animators/joint.h"
#include "core/animators/presets.h"
#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {

namespace sliders {

const Typed<NodeId> node{{
    .key = "node",
    .label = QT_TRANSLATE_NOOP("Label", "Node"),
    .help = QT_TRANSLATE_NOOP("Label", "The node whose value it sets."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .required = always,
}};

const Typed<double> animator{{
    .key = "animator",
    .label = QT_TRANSLATE_NOOP("Label", "Animator"),
    .help = QT_TRANSLATE_NOOP("Label", "The index, from 0, of the node's animator that has the value."),
    .type = ValueType::Integer,
    .initial = -1.0,
    .range = {-1, 1e9},
}};

const Typed<QString> key{{
    .key = "key",
    .label = QT_TRANSLATE_NOOP("Label", "Key"),
    .help = QT_TRANSLATE_NOOP("Label", "The key of the value, such as position or rate."),
    .type = ValueType::Line,
    .initial = QString(),
    .required = always,
}};

const Typed<int> axis{{
    .key = "axis",
    .label = QT_TRANSLATE_NOOP("Label", "Axis"),
    .help = QT_TRANSLATE_NOOP("Label", "Which of the three numbers of a vector it sets."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"x", QT_TRANSLATE_NOOP("Label", "x")},
                {"y", QT_TRANSLATE_NOOP("Label", "y")},
                {"z", QT_TRANSLATE_NOOP("Label", "z")}},
}};

const Typed<double> minimum{{
    .key = "min",
    .label = QT_TRANSLATE_NOOP("Label", "Least"),
    .help = QT_TRANSLATE_NOOP("Label", "The value at the left end of the slider."),
    .range = {-1e12, 1e12},
    .required = always,
}};

const Typed<double> maximum{{
    .key = "max",
    .label = QT_TRANSLATE_NOOP("Label", "Most"),
    .help = QT_TRANSLATE_NOOP("Label", "The value at the right end of the slider."),
    .range = {-1e12, 1e12},
    .required = always,
}};

const Typed<QString> name{{
    .key = "name",
    .label = QT_TRANSLATE_NOOP("Label", "Name"),
    .help = QT_TRANSLATE_NOOP("Label", "What the caption and the goal's formula call its value."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Typed<QString> label{{
    .key = "label",
    .label = QT_TRANSLATE_NOOP("Label", "Label"),
    .help = QT_TRANSLATE_NOOP("Label", "What stands over the slider, in place of the field's own name."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Schema schema{.label = QT_TRANSLATE_NOOP("Label", "slider %1"),
                    .properties = {&node, &animator, &key, &axis, &minimum, &maximum, &name, &label}};

} // namespace sliders

namespace {

constexpr double mostNotches = 400;

/// What the number's property and, for a joint, its limits leave of all numbers.
Range rangeOf(const Scene& scene, const FieldAddress& field) {
    const Record& record = scene.record(field.address);
    return field.property == &joint::value ? Range{record[joint::minimum], record[joint::maximum]}
                                           : field.property->range;
}

} // namespace

double NumberAddress::valueIn(const Scene& scene) const {
    const Record& record = scene.record(field.address);
    Value value = record.value(*field.property);
    const double number = numbersIn(value)[component];
    return field.property == &joint::value ? joint::withinLimits(record, number) : number;
}

ValueEdit NumberAddress::editTo(const Scene& scene, double number) const {
    ValueEdit edit{field.address, field.property, scene.record(field.address).value(*field.property)};
    numbersIn(edit.value)[component] = number;
    return edit;
}

QString NumberAddress::labelIn(const Scene& scene) const {
    const auto [address, property] = field;
    if (property == &joint::value) {
        return joint::shownName(scene, address);
    }
    QString what = translatedLabel(property->label);
    if (address.part == Part::Animator) {
        what = Text::tr("%1 (%2)").arg(what, animatorName(scene.record(address)));
    } else {
        what += u' ' + (property->components.empty() ? QString(QChar(u'x' + component))
                                                     : QString(property->components[component]));
    }
    return Text::tr("%1: %2").arg(shownName(scene, address.node, 24), what);
}

bool NumberAddress::isAngleIn(const Scene& scene) const {
    const Unit unit = field.property->unit;
    return unit == Unit::Degrees ||
           (unit == Unit::Driven && scene.record(field.address)[waves::drive] == Drive::Rotate);
}

double Slider::valueAt(double notch) const {
    return withoutRoundoff(notch * step);
}

double Slider::nearest(double value) const {
    return valueAt(std::clamp(std::round(value / step), firstNotch, lastNotch));
}

std::vector<NumberAddress> slidableNumbers(const Scene& scene, NodeId id) {
    std::vector<NumberAddress> numbers;
    const std::vector<Record>& all = scene.node(id).animators;
    for (int index = 0; index < std::ssize(all); ++index) {
        for (const Property* property : all[index].schema().properties) {
            if (const FieldAddress field{{id, Part::Animator, index}, property};
                property->type == ValueType::Number && !property->isOptional() && property->group.empty() &&
                property->offered(all[index]) && all[index][animators::enabled] && !trackOf(scene, field)) {
                numbers.push_back({field});
            }
        }
    }
    for (const Property* property : {&nodes::position, &nodes::rotation, &nodes::scale, &nodes::shear}) {
        for (int component = 0; component < 3 && id != worldId && !trackOf(scene, {{id}, property}); ++component) {
            numbers.push_back({{{id}, property}, component});
        }
    }
    return numbers;
}

Result<Slider> sliderOver(const Scene& scene, const NumberAddress& number, double least, double most) {
    const Range range = rangeOf(scene, number.field);
    const double low = std::max(least, range.minimum);
    const double high = std::min(most, range.maximum);
    if (!(high - low > 1e-9 * std::max(1.0, std::abs(high)))) {
        return failure(Text::tr("its greatest value must be above its least, within the field's own limits"));
    }
    const double step = roundStep((high - low) / mostNotches);
    const double first = std::ceil(withoutRoundoff(low / step));
    return Slider{.number = number,
                  .label = number.labelIn(scene),
                  .name = {},
                  .step = step,
                  .firstNotch = range.excludesMinimum && first * step <= range.minimum ? first + 1 : first,
                  .lastNotch = std::floor(withoutRoundoff(high / step))};
}

Result<Slider> sliderFor(const Scene& scene, const Record& item) {
    const NodeId id = item[sliders::node];
    if (!scene.contains(id)) {
        return failure(Text::tr("its node #%1 is gone").arg(id));
    }
    const std::vector<NumberAddress> numbers = slidableNumbers(scene, id);
    const auto found = std::ranges::find_if(numbers, [&](const NumberAddress& number) {
        const auto [address, property] = number.field;
        return (address.part == Part::Node ? -1 : address.index) == item[sliders::animator] &&
               item[sliders::key] == property->key && number.component == item[sliders::axis];
    });
    if (found == numbers.end()) {
        return failure(Text::tr("\"%1\" has no number \"%2\" there that is on and has no keys")
                           .arg(shownName(scene, id), oneLine(item[sliders::key])));
    }
    return sliderOver(scene, *found, item[sliders::minimum], item[sliders::maximum]).map([&](Slider slider) {
        slider.label = item[sliders::label].trimmed().isEmpty() ? slider.label : oneLine(item[sliders::label]);
        slider.name = item[sliders::name];
        return slider;
    });
}

std::vector<Slider> slidersOf(const Scene& scene, const Record& step) {
    const Records items = step[lesson::sliders];
    std::vector<Slider> found;
    for (const Record& item : items.all()) {
        if (const Result<Slider> slider = sliderFor(scene, item)) {
            found.push_back(*slider);
        }
    }
    return found;
}

Record newSlider(const Scene& scene, const NumberAddress& number) {
    const auto [address, property] = number.field;
    const double size = std::abs(number.valueIn(scene));
    const double usual =
        property == &nodes::position ? magnitude(scene.node(address.node).values[nodes::position]) : size;
    const double reach =
        number.isAngleIn(scene) ? 180 * std::max(1.0, std::ceil(size / 180)) : roundStep(usual > 0 ? 1.5 * usual : 5);
    const Range range = rangeOf(scene, number.field);
    return Record(sliders::schema)
        .set(sliders::node, address.node)
        .set(sliders::animator, address.part == Part::Node ? -1 : address.index)
        .set(sliders::key, property->key)
        .set(sliders::axis, number.component)
        .set(sliders::minimum, std::max(property == &nodes::scale ? 0 : -reach, range.minimum))
        .set(sliders::maximum, std::min(reach, range.maximum));
}

void bringIntoPlay(Scene& scene, const std::vector<Slider>& allowed) {
    for (const Slider& slider : allowed) {
        const double now = slider.number.valueIn(scene);
        const auto [address, property, value] = slider.number.editTo(scene, now == 0 ? 1e-100 : std::nextafter(now, 0));
        scene.editRecord(address).setValue(*property, value);
    }
}

std::vector<ValueEdit> allowedBy(const std::vector<Slider>& allowed, const Scene& scene,
                                 const std::vector<ValueEdit>& edits) {
    std::vector<ValueEdit> kept;
    for (ValueEdit edit : allowed.empty() ? std::span<const ValueEdit>() : edits) {
        const Value& before = scene.record(edit.address).value(*edit.property);
        Value after = before;
        for (const Slider& slider : allowed) {
            if (const int component = slider.number.component;
                slider.number.field == FieldAddress{edit.address, edit.property} &&
                numbersIn(edit.value)[component] != numbersIn(after)[component]) {
                numbersIn(after)[component] =
                    std::clamp(numbersIn(edit.value)[component], slider.valueAt(slider.firstNotch),
                               slider.valueAt(slider.lastNotch));
            }
        }
        if (after != before) {
            kept.push_back({edit.address, edit.property, after});
        }
    }
    return kept;
}

} // namespace orrery
