#include "core/edit/mirror.h"

#include "core/animators/animator.h"
#include "core/edit/copies.h"
#include "core/edit/names.h"
#include "core/edit/node_edits.h"
#include "core/edit/rigid_transform.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <map>

namespace orrery {

namespace mirror {

const Typed<Vec3> normal{{
    .key = "normal",
    .label = QT_TRANSLATE_NOOP("Label", "Normal"),
    .help = QT_TRANSLATE_NOOP("Label", "The direction that the mirror faces, in the parent's frame."),
    .type = ValueType::Vector,
    .initial = unitAxis(0),
    .isDirection = true,
}};

const Typed<Vec3> point{{
    .key = "point",
    .label = QT_TRANSLATE_NOOP("Label", "Through"),
    .help = QT_TRANSLATE_NOOP("Label", "A point of the mirror, in the parent's frame."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
}};

const Schema schema{.properties = {&normal, &point}};

} // namespace mirror

namespace {

QString withSidesSwapped(const QString& name) {
    static const QRegularExpression word(
        QStringLiteral("(Left|Right|(?<![a-zA-Z])(left|right))(?![a-z])|(?<![A-Z])(LEFT|RIGHT)(?![A-Z])"));
    static const QRegularExpression letter(QStringLiteral("(?<=[_.])[LRlr](?!\\p{L})|^[LRlr](?=[_.])"));
    static const QHash<QString, QString> opposites{
        {"Left", "Right"}, {"Right", "Left"}, {"left", "right"}, {"right", "left"}, {"LEFT", "RIGHT"},
        {"RIGHT", "LEFT"}, {"L", "R"},        {"R", "L"},        {"l", "r"},        {"r", "l"}};
    // Beside a whole word, a letter means something else, as the R for rear in Left_R.
    const QRegularExpressionMatch found = (name.contains(word) ? word : letter).match(name);
    return found.hasMatch()
               ? QString(name).replace(found.capturedStart(), found.capturedLength(), opposites[found.captured()])
               : name;
}

/// Turns a node's local matrix L into F * L * F, where F negates one axis.
class Flip {
public:
    Flip(const Scene& scene, int axis) : scene_(scene), axis_(axis), signs_(Vec3(1) - 2.0 * unitAxis(axis)) {}

    Mat3 matrix() const { return scaling(signs_); }

    void apply(Node& node) {
        // A turn goes the other way in a mirror, unless it is about the mirror's normal.
        multiply(node.values, nodes::position, signs_);
        multiply(node.values, nodes::rotation, -signs_);
        multiply(node.values, nodes::shear, {signs_.x * signs_.y, signs_.x * signs_.z, signs_.y * signs_.z});
        for (Record& animator : node.animators) {
            if (const auto mirror = kindOfAnimator(animator).mirror) {
                mirror(animator, signs_);
            }
        }
        for (Record& shape : node.shapes) {
            multiply(shape, shapes::offset, signs_);
            multiply(shape, shapes::rotation, -signs_);
            const Numbers joints = shape[shapes::joints];
            if (!joints.all().empty() && !scene_.contains(asId(joints.all().front()))) {
                // The skin's joints are among the copies, and mirror it themselves.
                shape.set(shapes::binds, shape[shapes::binds].timesEach({signs_, 1}, 3));
            } else {
                multiply(shape, shapes::scale, isSymmetric(shape) ? Vec3(1) : signs_);
            }
        }
    }

private:
    static void multiply(Record& record, const Typed<Vec3>& property, const Vec3& factors) {
        record.set(property, record[property] * factors);
    }

    bool isSymmetric(const Record& shape) {
        if (isMeshFile(shape)) {
            return false;
        }
        const ShapeKind& kind = kindOfShape(shape);
        const double variant = kind.form(shape).variant;
        const auto [entry, isNew] = symmetric_.try_emplace({&kind, variant});
        if (isNew) {
            entry->second = kind.mesh(variant, 1).isSymmetric(axis_);
        }
        return entry->second;
    }

    const Scene& scene_;
    int axis_;
    Vec3 signs_;
    std::map<std::pair<const ShapeKind*, double>, bool> symmetric_;
};

/// Any will do, and the one nearest the normal gives the plainest values. But a camera must keep its z and its y, along
/// which it looks and stands.
int axisToFlip(const Scene& scene, const std::vector<NodeId>& ids, const Vec3& normal) {
    const bool hasCamera = std::ranges::any_of(scene.topmost(ids), [&](NodeId root) {
        return std::ranges::any_of(scene.subtree(root), [&](NodeId id) { return scene.node(id).isCamera(); });
    });
    return hasCamera ? 0 : std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(normal[axis]); });
}

} // namespace

Outcome mirrorNodes(Document& document, const std::vector<NodeId>& ids, const Record& options) {
    const Scene& scene = document.scene();
    const Vec3 normal = options[mirror::normal] / magnitude(options[mirror::normal]);
    Flip flip(scene, axisToFlip(scene, ids, normal));
    // The reflection is the flip, and then a plain move and turn.
    const Affine rest{(Mat3(1.0) - 2.0 * glm::outerProduct(normal, normal)) * flip.matrix(),
                      2 * glm::dot(normal, options[mirror::point]) * normal};
    Copier copier(document, scene, scene.topmost(ids));
    // What a source gains later would not be mirrored.
    copier.keepsCopiesLinked = false;
    std::vector<std::pair<NodeId, std::vector<Node>>> copiesAfter;
    for (const std::vector<NodeId>& siblings : topmostByParent(scene, ids)) {
        const NodeId parent = scene.node(siblings.front()).parent;
        SiblingNames names(scene, parent);
        std::vector<Node>& copies = copiesAfter.emplace_back(siblings.back(), 0).second;
        for (const NodeId root : siblings) {
            std::vector<Node> copy = copier.copyOf(root, parent);
            for (Node& node : copy) {
                flip.apply(node);
                node.values.set(nodes::name, withSidesSwapped(node.values[nodes::name]));
            }
            Node& top = copy.front();
            applyRigidTransform(top, rest, top.values[nodes::rotation]);
            top.values.set(nodes::name, names.claim(top.values[nodes::name]));
            if (!hasValidValues(top)) {
                return failure(Text::tr("The copies' values would be too large."));
            }
            std::ranges::move(copy, std::back_inserter(copies));
        }
    }
    const QString title = Text::tr("Mirror %1").arg(nodesInWords(scene, ids));
    document.asOneUndoStep(title, [&] {
        for (auto& [original, copies] : copiesAfter) {
            document.insert(title, scene.after(original), std::move(copies));
        }
    });
    return {};
}

} // namespace orrery
