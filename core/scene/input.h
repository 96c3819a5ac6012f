#pragma once

#include "core/scene/record.h"

#include <optional>

namespace orrery {

/// One recorded key press: the key is down from its first frame to its last.
namespace presses {
extern const Typed<int> keyCode;
extern const Typed<std::int64_t> first;
extern const Typed<std::int64_t> last;
extern const Schema schema;
} // namespace presses

inline constexpr std::int64_t lastPossibleTick = 1'000'000'000'000'000;

Record newPress(int key, bool withShift, std::int64_t first, std::int64_t last);
/// The key of a press, without Shift.
inline int keyCodeOf(const Record& press) {
    return press[presses::keyCode] & ~Qt::SHIFT;
}
inline bool hasShift(const Record& press) {
    return press[presses::keyCode] != keyCodeOf(press);
}

/// "J", "Space" or "Shift+L", in any letter case.
std::optional<int> chordNamed(const QString& name);
/// The name that files and the command line use.
QString chordName(int chord);
/// The name that people see: an arrow key is an arrow.
QString shownKey(int chord);

} // namespace orrery
