#include "core/animators/key_properties.h"

#include "core/animators/keyframes.h"
#include "core/text/text.h"

namespace orrery {

KeyProperties::KeyProperties(const Typed<double>* number, const Typed<QString>* clip)
    : number(number), clip(clip), times{{.key = "times", .type = ValueType::List, .initial = Numbers()}},
      values{{.key = "values", .type = ValueType::List, .initial = Numbers()}},
      interpolation{.key = "interpolation",
                    .label = QT_TRANSLATE_NOOP("Label", "Between keys"),
                    .help = QT_TRANSLATE_NOOP("Label", "How the value goes from one key to the next."),
                    .type = ValueType::Choices,
                    .initial = static_cast<int>(Interpolation::Linear),
                    .choices = {{"step", QT_TRANSLATE_NOOP("Label", "Step")},
                                {"linear", QT_TRANSLATE_NOOP("Label", "Linear")},
                                {"cubic", QT_TRANSLATE_NOOP("Label", "Cubic")},
                                {"ease", QT_TRANSLATE_NOOP("Label", "Ease"), 2},
                                {"smooth", QT_TRANSLATE_NOOP("Label", "Smooth"), 2}}} {
    for (Property* property : std::array<Property*, 3>{&times, &values, &interpolation}) {
        property->since = number ? 2 : 1;
        property->group = clip ? std::string_view() : number->key;
    }
    times.required = values.required = number && clip ? never : always;
    // The card of an animator that is more than its keys leaves their spans to the curve editor.
    interpolation.offered = number ? never : always;
}

int KeyProperties::widthIn(const Record& animator) const {
    return number ? 1 : keyframes::widthOf(animator[keyframes::property]);
}

bool KeyProperties::hasTangents(const Record& animator) const {
    const std::size_t plain = animator[times].all().size() * widthIn(animator);
    return plain > 0 && animator[values].all().size() == 3 * plain;
}

bool KeyProperties::playsIn(const Record& animator, const QString& clipName) const {
    // A step of a lesson can set one list without the other.
    return !animator.isInitial(times) && animator[animators::enabled] &&
           (!clip || animator.isInitial(*clip) || animator[*clip] == clipName) &&
           animator[values].all().size() >= animator[times].all().size() * widthIn(animator);
}

std::shared_ptr<const KeyframeCurve> KeyProperties::curveOf(const Record& animator, const QString& clipName) const {
    return playsIn(animator, clipName)
               ? std::make_shared<const KeyframeCurve>(animator[times], animator[values], animator.value(interpolation),
                                                       widthIn(animator))
               : nullptr;
}

Outcome KeyProperties::check(const Record& animator) const {
    const Numbers seconds = animator[times];
    const Numbers numbers = animator[values];
    const std::size_t count = seconds.all().size();
    if (numbers.all().size() != count * widthIn(animator) && !hasTangents(animator)) {
        return failure(
            Text::tr(
                "%1 times need %1 values of %2 numbers, or three times as many with tangents, but there are %3 numbers")
                .arg(count)
                .arg(widthIn(animator))
                .arg(numbers.all().size()));
    }
    const std::size_t spans = std::max<std::size_t>(count, 1) - 1;
    if (const auto* list = std::get_if<Numbers>(&animator.value(interpolation)); list && list->all().size() != spans) {
        return failure(
            Text::tr("\"interpolation\" needs one name for each span between two keys (names: %1, spans: %2)")
                .arg(list->all().size())
                .arg(spans));
    }
    const auto isFiniteNumber = [](double each) { return std::isfinite(each); };
    if (!std::ranges::all_of(seconds.all(), isFiniteNumber) || !std::ranges::all_of(numbers.all(), isFiniteNumber)) {
        return failure(Text::tr("a key is not a finite number"));
    }
    return std::ranges::is_sorted(seconds.all()) ? Outcome()
                                                 : failure(Text::tr("the times of the keys must not go backwards"));
}

} // namespace orrery
