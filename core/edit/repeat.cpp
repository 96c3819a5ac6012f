#include "core/edit/repeat.h"

#include "core/animators/kinds.h"
#include "core/edit/copies.h"
#include "core/edit/names.h"
#include "core/edit/node_edits.h"
#include "core/edit/rigid_transform.h"
#include "core/math/roundoff.h"
#include "core/scene/instance.h"
#include "core/text/text.h"

namespace orrery {

namespace repeat {
namespace {

template <Pattern... Patterns>
bool patternIs(const Record& options) {
    return ((options[pattern] == Patterns) || ...);
}

} // namespace

const Typed<Pattern> pattern{{
    .key = "pattern",
    .label = QT_TRANSLATE_NOOP("Label", "Pattern"),
    .help = QT_TRANSLATE_NOOP("Label", "Where the copies go."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"around", QT_TRANSLATE_NOOP("Label", "Around an axis")},
                {"line", QT_TRANSLATE_NOOP("Label", "Along a line")},
                {"chain", QT_TRANSLATE_NOOP("Label", "As a chain: each under the last")}},
}};

const Typed<double> total{{
    .key = "total",
    .label = QT_TRANSLATE_NOOP("Label", "Total"),
    .help = QT_TRANSLATE_NOOP("Label", "How many there are in the end, the original included."),
    .type = ValueType::Integer,
    .initial = 3.0,
    .range = {2, mostRepeatedNodes},
}};

const Typed<Vec3> axis{{
    .key = "axis",
    .label = QT_TRANSLATE_NOOP("Label", "Axis"),
    .help = QT_TRANSLATE_NOOP("Label", "The direction to go round, in the parent's frame."),
    .type = ValueType::Vector,
    .initial = unitAxis(1),
    .isDirection = true,
    .offered = patternIs<Pattern::Around>,
}};

const Typed<Vec3> center{{
    .key = "center",
    .label = QT_TRANSLATE_NOOP("Label", "Through"),
    .help = QT_TRANSLATE_NOOP("Label", "A point that the axis passes through, in the parent's frame."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .offered = patternIs<Pattern::Around>,
}};

const Typed<bool> fullCircle{{
    .key = "fullCircle",
    .label = QT_TRANSLATE_NOOP("Label", "Full circle"),
    .help = QT_TRANSLATE_NOOP("Label", "Spread them evenly over one whole turn."),
    .type = ValueType::Flag,
    .initial = true,
    .offered = patternIs<Pattern::Around>,
}};

const Typed<double> angle{{
    .key = "angle",
    .label = QT_TRANSLATE_NOOP("Label", "Angle"),
    .help = QT_TRANSLATE_NOOP("Label", "The turn from each to the next."),
    .initial = 30.0,
    .unit = Unit::Degrees,
    .offered = [](const Record& options) { return options[pattern] == Pattern::Around && !options[fullCircle]; },
}};

const Typed<Vec3> step{{
    .key = "step",
    .label = QT_TRANSLATE_NOOP("Label", "Step"),
    .help = QT_TRANSLATE_NOOP(
        "Label", "From each to the next: in the parent's frame for a line, and in the last one's for a chain."),
    .type = ValueType::Vector,
    .initial = Vec3(1.5, 0, 0),
    .offered = patternIs<Pattern::Line, Pattern::Chain>,
}};

const Typed<Vec3> turn{{
    .key = "turn",
    .label = QT_TRANSLATE_NOOP("Label", "Turn"),
    .help = QT_TRANSLATE_NOOP("Label", "The rotation of each link against the last."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .unit = Unit::Degrees,
    .offered = patternIs<Pattern::Chain>,
}};

const Typed<double> growth{{
    .key = "growth",
    .label = QT_TRANSLATE_NOOP("Label", "Scale"),
    .help = QT_TRANSLATE_NOOP("Label", "The scale of each link against the last."),
    .initial = 1.0,
    .offered = patternIs<Pattern::Chain>,
}};

const Typed<double> phaseStep{{
    .key = "phaseStep",
    .label = QT_TRANSLATE_NOOP("Label", "Phase step"),
    .help =
        QT_TRANSLATE_NOOP("Label", "Added to the phase of every sine and triangle wave, from each copy to the next."),
    .unit = Unit::Degrees,
}};

const Typed<bool> linked{{
    .key = "linked",
    .label = QT_TRANSLATE_NOOP("Label", "Linked"),
    .help = QT_TRANSLATE_NOOP("Label", "The copies follow later changes to the original."),
    .type = ValueType::Flag,
    .initial = false,
    .offered = patternIs<Pattern::Around, Pattern::Line>,
}};

const Schema schema{
    .properties = {&pattern, &total, &axis, &center, &fullCircle, &angle, &step, &turn, &growth, &phaseStep, &linked}};

} // namespace repeat

namespace {

/// Takes the original to its copy with this number, in the parent's frame.
Affine displacement(const Record& options, int number) {
    if (options[repeat::pattern] == Pattern::Line) {
        return {.origin = options[repeat::step] * double(number)};
    }
    const double degrees =
        options[repeat::fullCircle] ? 360.0 * number / options[repeat::total] : options[repeat::angle] * number;
    const Mat3 turn = rotationAbout(options[repeat::axis] / magnitude(options[repeat::axis]), degrees);
    return {turn, options[repeat::center] - turn * options[repeat::center]};
}

void shiftPhases(Node& node, double degrees) {
    for (Record& animator : node.animators) {
        if (animator.schema().has(periodic::phase) && degrees != 0) {
            animator.set(periodic::phase, withoutRoundoff(animator[periodic::phase] + degrees));
        }
    }
}

/// `copy` has a node for each of the subtree's, in the same order.
void linkTo(const Scene& scene, NodeId root, std::vector<Node>& copy) {
    const std::vector<NodeId> sources = scene.subtree(root);
    for (std::size_t index = 0; index < copy.size(); ++index) {
        instance::unlink(copy[index]);
        copy[index].values.set(index == 0 ? instance::node : instance::sourceId, sources[index]);
    }
}

std::vector<Node> copiesOf(const Scene& scene, const std::vector<Copier>& copiers, NodeId root, const Record& options,
                           SiblingNames& names) {
    const bool isChain = options[repeat::pattern] == Pattern::Chain;
    NodeId parent = isChain ? root : scene.node(root).parent;
    Vec3 lastAngles = scene.node(root).values[nodes::rotation];
    std::vector<Node> copies;
    for (int number = 1; number < options[repeat::total]; ++number) {
        std::vector<Node> copy = copiers[number - 1].copyOf(root, parent);
        if (options[repeat::linked] && !isChain && !instance::isCopy(copy.front())) {
            linkTo(scene, root, copy);
        }
        const std::vector<Node> unchanged = std::ranges::any_of(copy, instance::isCopy) ? copy : std::vector<Node>();
        Node& top = copy.front();
        if (isChain) {
            top.setPlacement({.position = options[repeat::step],
                              .rotation = options[repeat::turn],
                              .order = top.values[nodes::rotationOrder],
                              .scale = Vec3(options[repeat::growth])});
            parent = top.id;
        } else {
            applyRigidTransform(top, displacement(options, number), lastAngles);
            lastAngles = top.values[nodes::rotation];
        }
        const int places = names.claimPlace(scene.name(root));
        for (Node& node : copy) {
            if (!instance::isMember(node)) {
                node.values.set(nodes::name, numbered(node.values[nodes::name], places));
            }
            shiftPhases(node, options[repeat::phaseStep] * number);
            if (instance::isCopy(node) || instance::isMember(node)) {
                QStringList paths =
                    node.values[instance::overrides] + differingPaths(node, unchanged[&node - copy.data()]);
                paths.removeDuplicates();
                node.values.set(instance::overrides, paths);
            }
            copies.push_back(std::move(node));
        }
    }
    return copies;
}

} // namespace

Outcome repeatNodes(Document& document, const std::vector<NodeId>& ids, const Record& options) {
    const Scene& scene = document.scene();
    const std::vector<NodeId> roots = scene.topmost(ids);
    double added = 0;
    for (const NodeId root : roots) {
        added += static_cast<double>(scene.subtree(root).size()) * (options[repeat::total] - 1);
    }
    if (added > mostRepeatedNodes) {
        return failure(Text::tr("That would add %1 nodes, and one repeat adds at most %2.")
                           .arg(added, 0, 'f', 0)
                           .arg(mostRepeatedNodes));
    }
    std::vector<Copier> copiers;
    for (int number = 1; number < options[repeat::total]; ++number) {
        copiers.emplace_back(document, scene, roots);
    }
    std::unordered_map<NodeId, SiblingNames> names;
    std::vector<std::vector<Node>> copies;
    for (const NodeId root : roots) {
        const NodeId parent = scene.node(root).parent;
        copies.push_back(
            copiesOf(scene, copiers, root, options, names.try_emplace(parent, scene, parent).first->second));
        if (!std::ranges::all_of(copies.back(), hasValidValues)) {
            return failure(Text::tr("The copies' values would be too large."));
        }
    }
    const QString title = Text::tr("Repeat %1").arg(nodesInWords(scene, ids));
    document.asOneUndoStep(title, [&] {
        for (std::size_t index = 0; index < roots.size(); ++index) {
            const bool isChain = options[repeat::pattern] == Pattern::Chain;
            document.insert(title, isChain ? scene.endOf(roots[index]) : scene.after(roots[index]),
                            std::move(copies[index]));
        }
    });
    return {};
}

} // namespace orrery
