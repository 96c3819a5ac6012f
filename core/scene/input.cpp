#include "core/scene/input.h"

#include <QKeySequence>

namespace orrery {

namespace presses {

constexpr Range anyTick{0, lastPossibleTick};
const Typed<int> keyCode{{.key = "key", .type = ValueType::Chord, .initial = 0, .required = always}};
const Typed<std::int64_t> first{{.key = "first", .type = ValueType::Integer, .range = anyTick, .required = always}};
const Typed<std::int64_t> last{{.key = "last", .type = ValueType::Integer, .range = anyTick, .required = always}};
const Schema schema{.properties = {&keyCode, &first, &last}};

} // namespace presses

Record newPress(int key, bool withShift, std::int64_t first, std::int64_t last) {
    return Record(presses::schema)
        .set(presses::keyCode, withShift ? key | static_cast<int>(Qt::SHIFT) : key)
        .set(presses::first, first)
        .set(presses::last, last);
}

std::optional<int> chordNamed(const QString& name) {
    const QKeySequence sequence = QKeySequence::fromString(name.trimmed());
    const QKeyCombination chord = sequence[0];
    const bool isKey = sequence.count() == 1 && chord.key() != Qt::Key_unknown &&
                       (chord.key() < Qt::Key_Shift || chord.key() > Qt::Key_Alt);
    return isKey && !(chord.keyboardModifiers() & ~Qt::ShiftModifier) ? std::optional(chord.toCombined())
                                                                      : std::nullopt;
}

QString chordName(int chord) {
    return QKeySequence(QKeyCombination::fromCombined(chord)).toString();
}

QString shownKey(int chord) {
    if (chord >= Qt::Key_Left && chord <= Qt::Key_Down) {
        return QChar(u'←' + chord - Qt::Key_Left);
    }
    return QKeySequence(QKeyCombination::fromCombined(chord)).toString(QKeySequence::NativeText);
}

} // namespace orrery
