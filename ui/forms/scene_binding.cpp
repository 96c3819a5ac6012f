#include "ui/forms/scene_binding.h"

#include "core/animators/joint.h"
#include "core/animators/presets.h"
#include "core/edit/keyframe_edits.h"
#include "core/edit/node_edits.h"
#include "core/text/text.h"

namespace orrery {

Outcome SceneBinding::show(const Update& update) {
    Document& document = workspace().document();
    // The title must not have a name that is half typed.
    document.cancelPreview();
    QString what = translatedLabel(description().label);
    const auto isOfFirstKind = [this](NodeId id) {
        return &workspace().scene().record({id, part_, index_}).schema() == &firstRecord().schema();
    };
    if (part_ != Part::Node && std::ranges::all_of(representatives_, isOfFirstKind)) {
        what = tr("%1 (%2)").arg(what, part_ == Part::Animator ? animatorName(firstRecord())
                                                               : translatedLabel(firstRecord().schema().label));
    }
    const QString title = tr("Edit %1: %2").arg(nodesInWords(document.scene(), ids_), what);
    std::vector<ValueEdit> edits;
    for (const NodeId id : ids_) {
        const Address address{id, part_, index_};
        const Record& record = document.scene().record(address);
        const Property& property = propertyOf(record);
        Value value = update(record.value(property));
        if (&description() == &joint::value) {
            remark_ = joint::limitWarning(record, std::get<double>(value), {document.scene(), notation().angles});
            value = joint::withinLimits(record, std::get<double>(value));
        }
        edits.push_back({address, &property, value});
    }
    if (&description() == &keyframes::clip) {
        // A new name makes a new clip.
        QStringList clips = document.scene().settings()[settings::clips] << std::get<QString>(edits.front().value);
        clips.removeAll(QString());
        clips.removeDuplicates();
        edits.push_back({{worldId}, &settings::clips, clips});
    }
    std::ranges::move(editsToKeepMimics(document.scene(), edits), std::back_inserter(edits));
    if (asKeyframeEdits(document.scene(), {}, edits).size() != edits.size()) {
        return failure(
            tr("Keyframes stand in for this value. To set a key at this frame, drag the handles or type under Now."));
    }
    return document.preview(title, [&] { return document.setValues(title, std::move(edits)); });
}

void SceneBinding::keep() {
    workspace().document().commitPreview();
    workspace().report(Remark(std::exchange(remark_, {})));
}

} // namespace orrery
