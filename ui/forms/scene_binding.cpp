#include "ui/forms/scene_binding.h"

#include "core/animators/joint.h"
#include "core/animators/presets.h"
#include "core/edit/follow_ups.h"
#include "core/edit/keyframe_edits.h"
#include "core/edit/node_edits.h"
#include "core/text/text.h"

namespace orrery {

bool SceneBinding::mayHaveKeys() const {
    return part_ == Part::Animator ? keysFor(firstRecord(), description()) != nullptr
                                   : canBeKeyed(workspace().scene(), {current(), &description()});
}

bool SceneBinding::isKeyed() const {
    return mayHaveKeys() && std::ranges::any_of(representatives_, [this](NodeId id) {
               return trackOf(workspace().scene(), {{id, part_, index_}, &description()}).has_value();
           });
}

Value SceneBinding::valueOf(std::size_t which) const {
    return keyedValue(workspace().scene(), {{representatives_[which], part_, index_}, &propertyOf(record(which))},
                      workspace().clock().moment().seconds);
}

Outcome SceneBinding::show(const Update& update) {
    Document& document = workspace().document();
    // The title must not have a name that is half typed.
    document.cancelPreview();
    if (isKeyed()) {
        // A key belongs on a whole frame.
        workspace().clock().setPlaying(false);
    }
    const Moment moment = workspace().clock().moment();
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
        Value value = update(keyedValue(document.scene(), {address, &property}, moment.seconds));
        if (&description() == &joint::value) {
            remark_ = joint::limitWarning(record, std::get<double>(value), {document.scene(), notation().angles});
            value = joint::withinLimits(record, std::get<double>(value));
        }
        edits.push_back({address, &property, value});
    }
    std::ranges::move(followUpsOf(document.scene(), edits), std::back_inserter(edits));
    if (&description() == &keyframes::clip || &description() == &joint::clip) {
        // A new name makes a new clip.
        QStringList clips = document.scene().settings()[settings::clips] << std::get<QString>(edits.front().value);
        clips.removeAll(QString());
        clips.removeDuplicates();
        edits.push_back({{worldId}, &settings::clips, clips});
    }
    std::ranges::move(editsToKeepMimics(document.scene(), edits), std::back_inserter(edits));
    return document.preview(
        title, [&] { return document.setValues(title, asKeyframeEdits(document.scene(), moment, edits)); });
}

void SceneBinding::keep() {
    workspace().document().commitPreview();
    workspace().report(Remark(std::exchange(remark_, {})));
}

} // namespace orrery
