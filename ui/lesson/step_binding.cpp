#include "ui/lesson/step_binding.h"

#include "core/lesson/goal.h"
#include "core/math/roundoff.h"
#include "core/text/text.h"

namespace orrery {
namespace {

/// A new goal is met within about this many pixels of the active pane.
constexpr double goalInPixels = 8;

} // namespace

StepBinding::StepBinding(Workspace& workspace, const Property& property, std::optional<Item> item, QObject* parent)
    : Binding(workspace, property, parent), item_(item), blank_(item ? *item->list->items : lesson::schema) {
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this, &Binding::changed);
}

bool StepBinding::mayLinkToWorld() const {
    return &description() != &board::node && &description() != &goals::node;
}

const Record& StepBinding::record(std::size_t) const {
    const LessonStep* step = workspace().document().lessonEditor().shown();
    if (!step || !item_) {
        return step ? step->record : blank_;
    }
    const std::vector<Record>& items = std::get<Records>(step->record.value(*item_->list)).all();
    return item_->index < items.size() ? items[item_->index] : blank_;
}

Outcome StepBinding::show(const Update& update) {
    Document& document = workspace().document();
    document.cancelPreview();
    const QString label = translatedLabel(description().label);
    if (!document.lessonEditor().isEditing() || &firstRecord() == &blank_) {
        return {};
    }
    const Value value = update(firstRecord().value(description()));
    if (const Outcome sound = description().check(value, &firstRecord()); !sound) {
        return failure(tr("%1 %2.").arg(label, sound.error()));
    }
    const QString title = tr("Edit the step: %1").arg(label);
    return document.preview(title, [&] {
        document.lessonEditor().changeStep(title, [&](LessonStep& step) {
            if (item_) {
                std::vector<Record> items = step.record[*item_->list].all();
                items[item_->index].setValue(description(), value);
                step.record.set(*item_->list, Records(std::move(items)));
            } else {
                step.record.setValue(description(), value);
                followUp(step.record);
            }
        });
        return Outcome();
    });
}

void StepBinding::followUp(Record& step) const {
    const Property* changed = &description();
    const std::vector<const Property*> shown = board::properties();
    if (changed == &board::node &&
        std::ranges::all_of(shown, [&](const Property* each) { return each->isLink() || step.isInitial(*each); })) {
        step.set(board::product, true);
    }
    if (changed == &goals::node && step.isInitial(goals::distance)) {
        const Projection projection = workspace().activeView().projection;
        step.set(goals::distance,
                 withoutRoundoff(roundStep(goalInPixels * projection.unitsPerPixel(projection.camera().target))));
    }
    if (changed == &goals::node || changed == &goals::frame) {
        putGhostOnNode(workspace(), step);
    }
    // What belongs to a node that is no longer chosen would stay in the file.
    if (changed == &board::node && step.isInitial(board::node)) {
        std::ranges::for_each(shown, [&](const Property* each) { step.setValue(*each, each->initial); });
    }
    if (changed == &goals::node && step.isInitial(goals::node)) {
        for (const Property* each : std::initializer_list<const Property*>{
                 &goals::frame, &goals::position, &goals::rotation, &goals::distance, &goals::angle}) {
            step.setValue(*each, each->initial);
        }
    }
}

void putGhostOnNode(Workspace& workspace, Record& step) {
    if (const Result<Affine> matrix = workspace.exactTransformNow(step[goals::node], step[goals::frame])) {
        placeGhost(step, *matrix);
    }
}

} // namespace orrery
