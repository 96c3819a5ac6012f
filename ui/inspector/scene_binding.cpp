#include "ui/inspector/scene_binding.h"

#include "core/edit/node_edits.h"
#include "core/text/text.h"

namespace orrery {

Outcome SceneBinding::show(const Update& update) {
    Document& document = workspace().document();
    // The title must not have a name that is half typed.
    document.cancelPreview();
    QString what = translatedLabel(description().label);
    if (part_ != Part::Node) {
        what = tr("%1 (%2)").arg(what, translatedLabel(firstRecord().schema().label));
    }
    const QString title = tr("Edit %1: %2").arg(nodesInWords(document.scene(), ids_), what);
    std::vector<ValueEdit> edits;
    for (const NodeId id : ids_) {
        const Address address{id, part_, index_};
        edits.push_back({address, &description(), update(document.scene().record(address).value(description()))});
    }
    return document.preview(title, [&] { return document.setValues(title, std::move(edits)); });
}

} // namespace orrery
