#pragma once

#include "core/animators/key_tracks.h"
#include "core/lesson/lesson.h"

namespace orrery {

/// One item of a step's list of sliders.
namespace sliders {
extern const Typed<NodeId> node;
/// The index of one of the node's animators, or -1 for its own values.
extern const Typed<double> animator;
extern const Typed<QString> key;
extern const Typed<int> axis;
extern const Typed<double> minimum;
extern const Typed<double> maximum;
extern const Typed<QString> name;
extern const Typed<QString> label;
extern const Schema schema;
} // namespace sliders

/// One number of a scene.
struct NumberAddress {
    FieldAddress field;
    int component = 0;

    double valueIn(const Scene& scene) const;
    ValueEdit editTo(const Scene& scene, double number) const;
    /// "Arm: Attach at x", or a joint's name.
    QString labelIn(const Scene& scene) const;
    bool isAngleIn(const Scene& scene) const;

    bool operator==(const NumberAddress&) const = default;
};

/// A number that a student may change. It stops at round values, the same ones in the editor and on the web page.
struct Slider {
    double valueAt(double notch) const;
    /// The value of the notch that is nearest.
    double nearest(double value) const;

    NumberAddress number;
    QString label;
    /// What formulas call it. It may be empty.
    QString name;
    double step;
    double firstNotch;
    double lastNotch;

    bool operator==(const Slider&) const = default;
};

/// The node's numbers that can have a slider: those of its transform and its animators that no keys stand in for.
std::vector<NumberAddress> slidableNumbers(const Scene& scene, NodeId id);

/// A failure is the rest of a sentence about the slider.
Result<Slider> sliderOver(const Scene& scene, const NumberAddress& number, double least, double most);
Result<Slider> sliderFor(const Scene& scene, const Record& item);
/// Those of the step that work in this scene, which has the step's values.
std::vector<Slider> slidersOf(const Scene& scene, const Record& step);
/// With a range about its present value.
Record newSlider(const Scene& scene, const NumberAddress& number);

/// A node has no factor for a value that does nothing. This moves each slider by a speck, so that
/// the scene compiles to every factor that a slider can bring about.
void bringIntoPlay(Scene& scene, const std::vector<Slider>& allowed);

/// What is left of these edits when each number that has no slider stays, and each that has one keeps to its range.
std::vector<ValueEdit> allowedBy(const std::vector<Slider>& allowed, const Scene& scene,
                                 const std::vector<ValueEdit>& edits);

} // namespace orrery
