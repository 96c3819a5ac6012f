#include "core/animators/animator.h"

#include "core/animators/keyframes.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

const Typed<bool> animators::enabled{{
    .key = "enabled",
    .label = QT_TRANSLATE_NOOP("Label", "On"),
    .help = QT_TRANSLATE_NOOP("Label", "An animator that is off has no effect."),
    .type = ValueType::Flag,
    .initial = true,
}};

const Record* activeAnimator(const Node& node, const AnimatorKind& kind) {
    const auto found = std::ranges::find_if(node.animators, [&](const Record& animator) {
        return &animator.schema() == &kind && animator[animators::enabled];
    });
    return found == node.animators.end() ? nullptr : &*found;
}

Record AnimatorPreset::make(const Node& node, const Convention& convention) const {
    Record animator(*kind);
    if (setUp) {
        setUp(animator, node, convention);
    }
    return animator;
}

Outcome checkAnimator(const Record& animator) {
    const AnimatorKind& kind = kindOfAnimator(animator);
    for (const KeyProperties* keys : kind.keys) {
        if (const Outcome sound = keys->check(animator); !sound) {
            const QString group = QString::fromStdString(std::string(keys->times.group));
            return group.isEmpty() ? sound : failure(Text::tr("\"%1\": %2").arg(group, sound.error()));
        }
    }
    return kind.check ? kind.check(animator) : Outcome();
}

std::vector<const Property*> inseparableFrom(const Record& animator, const Property& property) {
    for (const KeyProperties* keys : kindOfAnimator(animator).keys) {
        std::vector<const Property*> lists{&keys->times, &keys->values, &keys->interpolation};
        if (!keys->number) {
            lists.push_back(&keyframes::property);
        }
        const bool fitsAnyKeys =
            &property == &keys->interpolation && std::holds_alternative<int>(animator.value(property));
        if (std::ranges::count(lists, &property) > 0 && !fitsAnyKeys) {
            return lists;
        }
    }
    const auto isOfFormula = [](const Property& each) { return each.variables || each.items; };
    std::vector<const Property*> found;
    std::ranges::copy_if(animator.schema().properties, std::back_inserter(found), [&](const Property* other) {
        return other == &property || (property.isColumn && other->isColumn) ||
               (isOfFormula(property) && isOfFormula(*other) && !animator.isInitial(*other));
    });
    return found;
}

bool keepsPlaces(const Node& node) {
    return std::ranges::any_of(node.animators,
                               [](const Record& animator) { return kindOfAnimator(animator).keepsPlaces; });
}

bool hasRoomFor(std::span<const Record> animators, const Record& animator) {
    return !kindOfAnimator(animator).isOnePerNode ||
           std::ranges::none_of(animators, [&](const Record& other) { return &other.schema() == &animator.schema(); });
}

QString directionInWords(const Vec3& direction) {
    for (int axis = 0; axis < 3; ++axis) {
        if (direction * unitAxis(axis) == direction) {
            return QString(direction[axis] < 0 ? "-" : "") + QChar(u'x' + axis);
        }
    }
    return u'(' + roundedVector(direction, 2) + u')';
}

} // namespace orrery
