#include "ui/inspector/quaternion_row.h"

#include "core/edit/keyframe_edits.h"
#include "core/edit/node_edits.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/forms/property_form.h"
#include "ui/inspector/page.h"

namespace orrery {
namespace {

const Typed<QString> asQuaternion{{
    .key = "quaternion",
    .label = QT_TRANSLATE_NOOP("Label", "x, y, z, w"),
    .help = QT_TRANSLATE_NOOP("Label", "The rotation as a quaternion. Four numbers of any length will do."),
    .type = ValueType::Line,
    .initial = QString(),
}};
const Schema quaternionSchema{.properties = {&asQuaternion}};

class QuaternionBinding : public Binding {
public:
    explicit QuaternionBinding(Page& page) : Binding(page.workspace(), asQuaternion, &page), page_(page) {
        connect(&page, &Page::valuesChanged, this, &QuaternionBinding::refresh);
        connect(&page, &Page::timeChanged, this, &QuaternionBinding::refresh);
    }

    bool isLive() const override { return true; }

private:
    const Record& record(std::size_t) const override { return shown_; }

    void refresh() {
        const Placement now = workspace().compiled().evaluator().placementAt(
            workspace().scene().node(page_.ids().back()), workspace().clock().moment());
        const glm::dvec4 turn = quaternionOf(eulerRotation(now.rotation, now.order));
        shown_.set(asQuaternion, roundedVector(Vec3(turn), 5) + ", " + roundedNumber(turn.w, 5));
        emit changed();
    }

    Outcome show(const Update& update) override {
        Document& document = workspace().document();
        const Scene& scene = document.scene();
        QString typed = std::get<QString>(update(shown_.value(asQuaternion)));
        // Four numbers with commas and no spaces cannot be decimal commas.
        typed.replace(",", typed.count(u',') == 3 && !typed.contains(u' ') ? ", " : ",");
        const std::vector<double> numbers = Notation().readList(typed, 4).value_or(std::vector<double>(4));
        const glm::dvec4 turn(numbers[0], numbers[1], numbers[2], numbers[3]);
        const QString title = Text::tr("Turn %1").arg(nodesInWords(scene, page_.ids()));
        return document.preview(title, [&]() -> Outcome {
            if (!std::isnormal(glm::length(turn))) {
                return failure(Text::tr("A quaternion is four numbers, and not all zero."));
            }
            std::vector<ValueEdit> edits;
            for (const NodeId id : page_.ids()) {
                const Vec3 angles =
                    eulerAngles(rotationOf(glm::normalize(turn)), scene.node(id).values[nodes::rotationOrder]);
                edits.push_back({{id}, &nodes::rotation, withoutRoundoff(angles, Vec3(0))});
            }
            return document.setValues(title, asKeyframeEdits(scene, workspace().clock().moment(), edits));
        });
    }

    Page& page_;
    Record shown_{quaternionSchema};
};

} // namespace

QWidget* newQuaternionRow(Page& page) {
    return new PropertyForm({&asQuaternion},
                            [&page](const Property&) -> Binding& { return *new QuaternionBinding(page); });
}

} // namespace orrery
