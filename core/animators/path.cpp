#include "core/animators/path.h"

#include "core/animators/facing.h"
#include "core/animators/look_at.h"
#include "core/animators/weight.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery::paths {

const Typed<Numbers> points{{
    .key = "points",
    .label = QT_TRANSLATE_NOOP("Label", "Points"),
    .help = QT_TRANSLATE_NOOP("Label", "The curve goes through these points of the parent's frame."),
    .type = ValueType::List,
    .initial = Numbers(),
    .components = {"x", "y", "z"},
    .required = always,
}};

const Typed<bool> closed{{
    .key = "closed",
    .label = QT_TRANSLATE_NOOP("Label", "Closed"),
    .help = QT_TRANSLATE_NOOP("Label", "The curve comes back to its first point, and the node goes round and round."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<double> speed{{
    .key = "speed",
    .label = QT_TRANSLATE_NOOP("Label", "Speed"),
    .help =
        QT_TRANSLATE_NOOP("Label", "How far it goes along the curve in a second. At 0, only the distance moves it."),
    .initial = 1.0,
    .unit = Unit::PerSecond,
}};

const Typed<double> distance{{
    .key = "distance",
    .label = QT_TRANSLATE_NOOP("Label", "Distance"),
    .help = QT_TRANSLATE_NOOP("Label", "How far along the curve it is, before the speed adds to that."),
}};

const Typed<Vec3> axis{{
    .key = "axis",
    .label = QT_TRANSLATE_NOOP("Label", "Faces with"),
    .help = QT_TRANSLATE_NOOP("Label", "The direction of its own that turns along the curve. With all zeros, it keeps "
                                       "its own rotation."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
}};

namespace {

const KeyProperties distanceKeys(&distance, nullptr);

constexpr int positionNumbers = 3;
constexpr int quaternionNumbers = 4;

class Path : public Constraint {
public:
    explicit Path(PathDescription path) : Constraint(Aspect::Origin) {
        measures = positionNumbers + quaternionNumbers;
        needsFrame = path.look.has_value();
        description = std::move(path);
    }

    void measure(const ConstraintContext& context, std::span<double> numbers) const override {
        const auto& path = std::get<PathDescription>(description);
        const auto own = [&](const Factors& factors) {
            return productOf(factors,
                             [&](const Factor& factor) { return factor.matrixFor(factor.ownValue(context.seconds)); });
        };
        const double share = path.weight.at(context.seconds);
        const auto [onCurve, direction] = path.curve->at(path.distanceAt(context.seconds));
        const Vec3 position = share == 1 ? onCurve : glm::mix(own(path.ownPosition).origin, onCurve, share);
        glm::dvec4 turn(0, 0, 0, 1);
        if (path.look) {
            const Mat3 parentFromWorld = inverted(context.node.worldFromParent.linear).value_or(Mat3(1.0));
            turn = quaternionOf(path.look->turn(path.stretch, direction, parentFromWorld));
            turn = share == 1 ? turn : slerp(quaternionOf(own(path.ownRotation).linear), turn, share);
        }
        std::ranges::copy(std::array{position.x, position.y, position.z, turn.x, turn.y, turn.z, turn.w},
                          numbers.begin());
    }
};

PathCurve curveOf(const Record& animator) {
    const std::vector<Vec3> list = pointsOf(animator);
    return {list.empty() ? std::vector{Vec3(0)} : list, animator[closed]};
}

void compile(const Record& animator, MotionBuilder& motion) {
    using Role = Factor::Role;
    const auto factorsWith = [&](Role role) {
        const std::span<const Factor> found = withRoles(motion.factors, role, role);
        return Factors(found.begin(), found.end());
    };
    const Placement own = motion.node().placement();
    PathDescription path{std::make_shared<const PathCurve>(curveOf(animator)),
                         animator[speed],
                         distanceKeys.numberOf(animator),
                         weight::of(animator),
                         std::nullopt,
                         shearing(own.shear) * scaling(own.scale),
                         factorsWith(Role::Position),
                         factorsWith(Role::Rotation)};
    motion.standIn({.role = Role::Position,
                    .type = Factor::Type::Translation,
                    .property = &speed,
                    .channel = MeasuredChannel{0, positionNumbers}});
    if (!animator.isInitial(axis)) {
        path.look = lookAlong(animator[axis], motion.convention.up(), motion);
        motion.standIn({.role = Role::Rotation,
                        .type = Factor::Type::Quaternion,
                        .property = &axis,
                        .channel = MeasuredChannel{positionNumbers, quaternionNumbers}});
    }
    motion.add(std::make_shared<Path>(std::move(path)));
}

QString summary(const Record& animator, const SummaryContext&) {
    const double length = curveOf(animator).length();
    const QString sentence =
        (animator[closed] ? Text::tr("Rides round a closed curve, %1 long") : Text::tr("Rides along a curve, %1 long"))
            .arg(roundedNumber(length, 3));
    return animator[speed] == 0 || !animator.isInitial(distanceKeys.times)
               ? sentence
               : Text::tr("%1, in %2\u00a0s").arg(sentence, roundedNumber(length / std::abs(animator[speed]), 2));
}

void mapPoints(Record& animator, const Affine& map) {
    std::vector<Vec3> list = pointsOf(animator);
    std::ranges::for_each(list, [&](Vec3& point) { point = withoutRoundoff(map * point, point); });
    animator.set(points, numbersOf(list));
}

void mirror(Record& animator, const Vec3& signs) {
    mapPoints(animator, {scaling(signs)});
    animator.set(axis, animator[axis] * signs);
}

Outcome check(const Record& animator) {
    const Numbers numbers = animator[points];
    if (numbers.all().size() % 3 != 0 || (numbers.width() != 1 && numbers.width() != 3)) {
        return failure(Text::tr("each of a path's points must be a list of 3 numbers"));
    }
    if (!std::ranges::all_of(pointsOf(animator), [](const Vec3& point) { return isFinite(point); })) {
        return failure(Text::tr("a point of the path is not finite"));
    }
    return numbers.all().size() < 6
               ? failure(Text::tr("a path needs at least two points, but has %1").arg(numbers.all().size() / 3))
               : Outcome();
}

/// The panes ask for these at every frame, so the curve is not measured here.
QStringList warnings(const Record& animator, NodeId, const Scene&) {
    constexpr double farthest = 1e150;
    const std::vector<Vec3> list = pointsOf(animator);
    if (std::ranges::any_of(list, [](const Vec3& point) { return magnitude(point) > farthest; })) {
        return {Text::tr("the points of its path are too far out to measure the curve")};
    }
    return std::ranges::all_of(list, [&](const Vec3& point) { return point == list.front(); })
               ? QStringList(Text::tr("the points of its path are all the same, so it stays there"))
               : QStringList();
}

/// A level arc about what the camera sees, which is taken to be near its parent's origin. False if it looks elsewhere.
bool setUpArc(Record& animator, const Node& camera, const Convention& convention) {
    constexpr double degreesApart = 40;
    constexpr double secondsApart = 2;
    const Placement own = camera.placement();
    const Vec3 ahead = eulerRotation(own.rotation, own.order) * facingOf(camera, convention);
    const double depth = glm::dot(-own.position, ahead);
    const double radius = depth * magnitude(glm::cross(ahead, convention.up()));
    if (!(radius > magnitude(own.position) / 4)) {
        return false;
    }
    std::vector<Vec3> list{own.position};
    for (int step = 1; step <= 3; ++step) {
        const Vec3 turned = rotationAbout(convention.up(), -step * degreesApart) * ahead;
        list.push_back(roundedBelow(own.position + (ahead - turned) * depth, radius / 100));
        list.back()[convention.upIndex()] = own.position[convention.upIndex()];
    }
    animator.set(points, numbersOf(list))
        .set(speed, roundedBelow(radius * glm::radians(degreesApart) / secondsApart, radius / 100));
    return true;
}

/// An S on the ground, from where the node is.
void setUp(Record& animator, const Node& node, const Convention& convention) {
    if (node.isCamera() && setUpArc(animator, node, convention)) {
        return;
    }
    const Vec3 start = node.values[nodes::position];
    const Vec3 side = unitAxis(0);
    const Vec3 across = unitAxis(convention.depthIndex());
    animator.set(points,
                 numbersOf({start, start + 2.0 * side + across, start + 4.0 * side - across, start + 6.0 * side}));
}

} // namespace

const AnimatorKind kind{
    {"path", QT_TRANSLATE_NOOP("Label", "Path"),
     weight::after({&points, &closed, &speed, &distance, &distanceKeys.times, &distanceKeys.values,
                    &distanceKeys.interpolation, &axis})},
    {.summary = summary,
     .compile = compile,
     .mirror = mirror,
     .transform = [](Record& animator, const Affine& rigid, RotationOrder) { mapPoints(animator, rigid); },
     .check = check,
     .warnings = warnings,
     .preset = {{"path", QT_TRANSLATE_NOOP("Label", "Path"),
                 QT_TRANSLATE_NOOP("Label", "Ride along a curve at a steady speed"), setUp, false}},
     .keys = {&distanceKeys, &weight::keys()},
     .keepsPlaces = true,
     .compilesLast = true,
     .since = 2,
     .aimedAxis = &axis}};

std::vector<Vec3> pointsOf(const Record& animator) {
    const Numbers numbers = animator[points];
    std::vector<Vec3> list;
    for (std::size_t first = 0; first + 2 < numbers.all().size(); first += 3) {
        list.emplace_back(numbers.all()[first], numbers.all()[first + 1], numbers.all()[first + 2]);
    }
    return list;
}

Numbers numbersOf(const std::vector<Vec3>& list) {
    std::vector<double> numbers;
    for (const Vec3& point : list) {
        numbers.insert(numbers.end(), {point.x, point.y, point.z});
    }
    return Numbers(std::move(numbers), 3);
}

std::optional<int> indexIn(const Node& node) {
    const Record* found = activeAnimator(node, kind);
    return found ? std::optional(static_cast<int>(found - node.animators.data())) : std::nullopt;
}

} // namespace orrery::paths
