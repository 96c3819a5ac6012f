#pragma once

#include "core/animators/animator.h"

/// How far a constraint acts. Several kinds share it.
namespace orrery::weight {

const Typed<double>& number();
const KeyProperties& keys();

/// These properties of a kind, and then the weight's and whether it is on.
std::vector<const Property*> after(std::vector<const Property*> properties);
Weight of(const Record& animator);

} // namespace orrery::weight
