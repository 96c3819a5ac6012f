#include "ui/inspector/page.h"

#include "core/overlays/overlay.h"
#include "core/scene/node_lookup.h"
#include "core/scene/representatives.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/forms/property_form.h"
#include "ui/forms/scene_binding.h"
#include "ui/inspector/copy_strip.h"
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

namespace {

std::vector<const Schema*> commonKinds(const Scene& scene, const std::vector<NodeId>& ids, Part part) {
    const auto kindOf = [](const Record& record) { return &record.schema(); };
    std::vector<const Schema*> kinds;
    std::ranges::transform(scene.node(ids.front()).parts(part), std::back_inserter(kinds), kindOf);
    std::size_t longest = 0;
    for (const NodeId id : ids) {
        const std::vector<Record>& records = scene.node(id).parts(part);
        kinds.erase(std::ranges::mismatch(kinds, records, {}, {}, kindOf).in1, kinds.end());
        longest = std::max(longest, records.size());
    }
    kinds.resize(std::min(longest, kinds.size() + 1));
    return kinds;
}

} // namespace

Page::Subject::Subject(Workspace& workspace, const std::vector<NodeId>& selection, const Memory& memory)
    : ids(selection.empty() ? std::vector{worldId} : selection),
      representatives(representativesOf(workspace.scene(), ids)) {
    const Scene& scene = workspace.scene();
    outline = {.isScene = selection.empty(),
               .isCamera = scene.node(ids.back()).isCamera(),
               .shapes = commonKinds(scene, representatives, Part::Shape),
               .animators = commonKinds(scene, representatives, Part::Animator),
               .overlays = workspace.overlays().all(),
               .closedSections = memory.closedSections};
    std::erase_if(outline.overlays,
                  [this](const LiveRecord* overlay) { return (*overlay)[overlays::node] != ids.back(); });
}

Page::Page(Workspace& workspace, Subject subject, Memory& memory)
    : workspace_(workspace), subject_(std::move(subject)), memory_(memory) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    if (ids().front() == worldId) {
        column->addWidget(plainLabel(tr("Scene"), "heading"));
        column->addWidget(newForm(settings::schema.properties));
        QLabel* hint = plainLabel(tr("Select a node, in the outliner or in a pane, to edit it here."), "hint");
        hint->setWordWrap(true);
        column->addWidget(hint);
    } else {
        column->addWidget(newHeading());
        column->addWidget(newCopyStrip(*this));
        const std::vector<const Property*> transform{&nodes::position, &nodes::rotation, &nodes::rotationOrder,
                                                     &nodes::scale, &nodes::shear};
        column->addWidget(newSection("transform", tr("Transform"), newForm(transform)));
        auto* readout = new Readout(*this);
        QWidget* now = newSection("now", tr("Now"), readout, readout->picker());
        connect(this, &Page::valuesChanged, now, [this, title = now->findChild<QAbstractButton*>("open")] {
            title->setText(ids().size() == 1
                               ? tr("Now")
                               : tr("Now: %1").arg(menuText(shownName(workspace_.scene(), ids().back(), 8))));
        });
        column->addWidget(now);
        if (outline().isCamera) {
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

void Page::setSubject(Subject subject) {
    subject_ = std::move(subject);
    emit valuesChanged();
}

void Page::showNewValues() {
    subject_.representatives = representativesOf(workspace_.scene(), ids());
    emit valuesChanged();
}

Binding& Page::bind(const Property& property, Part part, int index) {
    auto* binding = new SceneBinding(workspace_, subject_.ids, subject_.representatives, part, index, property, this);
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
    QLabel* badge = plainLabel({}, "heading");
    connect(this, &Page::valuesChanged, badge, [this, badge] {
        if (ids().size() > 1) {
            badge->setText(tr("%1 nodes").arg(ids().size()));
        } else {
            badge->setPixmap(nodeIcon(workspace_.scene(), ids().front()).pixmap(QSize(20, 20), devicePixelRatio()));
        }
    });
    row->addWidget(badge);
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
