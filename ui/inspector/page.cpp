#include "ui/inspector/page.h"

#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/forms/property_form.h"
#include "ui/forms/scene_binding.h"
#include "ui/inspector/part_list.h"
#include "ui/inspector/readout.h"
#include "ui/theme/icons.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/section.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace orrery {

Page::Page(Workspace& workspace, std::vector<NodeId> ids, Memory& memory)
    : workspace_(workspace), ids_(ids.empty() ? std::vector{worldId} : std::move(ids)), memory_(memory) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    if (ids_.front() == worldId) {
        column->addWidget(plainLabel(tr("Scene"), "heading"));
        column->addWidget(newForm(settings::schema.properties));
        QLabel* hint = plainLabel(tr("Select a node, in the outliner or in a pane, to edit it here."), "hint");
        hint->setWordWrap(true);
        column->addWidget(hint);
    } else {
        column->addWidget(newHeading());
        const std::vector<const Property*> transform{&nodes::position, &nodes::rotation, &nodes::rotationOrder,
                                                     &nodes::scale, &nodes::shear};
        column->addWidget(newSection("transform", tr("Transform"), newForm(transform)));
        auto* readout = new Readout(*this);
        column->addWidget(newSection(
            "now",
            ids_.size() == 1 ? tr("Now") : tr("Now: %1").arg(menuText(shownName(workspace.scene(), ids_.back(), 8))),
            readout, readout->picker()));
        if (workspace.scene().node(ids_.back()).isCamera()) {
            column->addWidget(
                newSection("camera", tr("Camera"), newForm({&nodes::fov, &nodes::nearClip, &nodes::farClip})));
        }
        column->addWidget(newPartList(*this, Part::Animator));
        column->addWidget(newPartList(*this, Part::Shape));
        column->addWidget(newOverlayList(*this));
    }
    column->addStretch();
    emit valuesChanged();
}

Binding& Page::bind(const Property& property, Part part, int index) {
    auto* binding = new SceneBinding(workspace_, ids_, part, index, property, this);
    connect(this, &Page::valuesChanged, binding, &Binding::changed);
    return *binding;
}

QWidget* Page::newForm(const std::vector<const Property*>& properties, Part part, int index) {
    return new PropertyForm(properties,
                            [&](const Property& property) -> Binding& { return bind(property, part, index); });
}

QWidget* Page::newHeading() {
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, 0, 0);
    QWidget* name = newEditor(bind(nodes::name));
    name->setToolTip(translatedLabel(nodes::name.help));
    if (ids_.size() > 1) {
        row->addWidget(plainLabel(tr("%1 nodes").arg(ids_.size()), "heading"));
    } else {
        auto* badge = new QLabel;
        badge->setPixmap(nodeIcon(workspace_.scene(), ids_.front()).pixmap(QSize(20, 20), devicePixelRatio()));
        row->addWidget(badge);
    }
    row->addWidget(name, 1);
    for (const Property* flag : {&nodes::visible, &nodes::locked}) {
        auto* box = static_cast<QCheckBox*>(newEditor(bind(*flag)));
        box->setIcon(icon(flag == &nodes::visible ? "shown" : "lock"));
        box->setToolTip(translatedLabel(flag->label) + ": " + translatedLabel(flag->help));
        row->addWidget(box);
    }
    return heading;
}

QWidget* Page::newSection(const QString& key, const QString& title, QWidget* body, QWidget* beside) {
    return orrery::newSection(memory_.closedSections, key, title, body, beside);
}

} // namespace orrery
