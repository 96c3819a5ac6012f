#include "ui/inspector/binding.h"

#include "core/edit/node_edits.h"
#include "core/text/text.h"

#include <utility>

namespace orrery {

Binding::Binding(Workspace& workspace, std::vector<Address> addresses, const Property& property, QObject* parent)
    : QObject(parent), workspace_(workspace), addresses_(std::move(addresses)), property_(property) {}

Outcome Binding::preview(const Update& update) {
    Document& document = workspace_.document();
    if (std::exchange(previewing_, true)) {
        document.cancelPreview();
    } else {
        document.commitPreview();
    }
    std::vector<ValueEdit> edits;
    std::vector<NodeId> ids;
    for (const Address& address : addresses_) {
        edits.push_back({address, &property_, update(workspace_.scene().record(address).value(property_))});
        ids.push_back(address.node);
    }
    QString what = translatedLabel(property_.label);
    if (addresses_.front().part != Part::Node) {
        what = tr("%1 (%2)").arg(what, translatedLabel(firstRecord().schema().label));
    }
    return document.preview(tr("Edit %1: %2").arg(nodesInWords(workspace_.scene(), ids), what), std::move(edits));
}

Outcome Binding::preview(const Value& value) {
    return preview(Update([&](const Value&) { return value; }));
}

void Binding::commit() {
    if (std::exchange(previewing_, false)) {
        workspace_.document().commitPreview();
    }
}

void Binding::cancel() {
    if (std::exchange(previewing_, false)) {
        workspace_.document().cancelPreview();
    }
}

void Binding::set(const Value& value) {
    workspace_.report(preview(value));
    commit();
}

} // namespace orrery
