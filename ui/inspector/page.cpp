#include "ui/inspector/page.h"

#include "core/animators/keyframes.h"
#include "core/overlays/overlay.h"
#include "core/scene/node_lookup.h"
#include "core/scene/representatives.h"
#include "core/scene/robot_parts.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/forms/property_form.h"
#include "ui/forms/scene_binding.h"
#include "ui/inspector/camera_section.h"
#include "ui/inspector/copy_strip.h"
#include "ui/inspector/node_colors.h"
#include "ui/inspector/part_list.h"
#include "ui/inspector/quaternion_row.h"
#include "ui/inspector/readout.h"
#include "ui/inspector/recorded_section.h"
#include "ui/theme/icons.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/section.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace orrery {

namespace {

constexpr int mostCardsOfOtherClips = 6;

Page::Cards commonCards(const Scene& scene, const std::vector<NodeId>& ids, Part part) {
    std::vector<Page::Card> cards;
    for (const Record& record : scene.node(ids.front()).parts(part)) {
        cards.push_back({&record.schema(), record.schema().properties, static_cast<int>(cards.size())});
    }
    const auto goTogether = [part](const Page::Card& card, const Record& record) {
        return part == Part::Shape || card.kind == &record.schema();
    };
    std::size_t longest = 0;
    for (const NodeId id : ids) {
        const std::vector<Record>& records = scene.node(id).parts(part);
        cards.erase(std::ranges::mismatch(cards, records, goTogether).in1, cards.end());
        for (std::size_t index = 0; index < cards.size(); ++index) {
            if (const Schema& kind = records[index].schema(); &kind != cards[index].kind) {
                cards[index].kind = nullptr;
                std::erase_if(cards[index].properties,
                              [&](const Property* property) { return !counterpartIn(kind, *property); });
            }
        }
        longest = std::max(longest, records.size());
    }
    const auto isOfOtherClip = [&, &records = scene.node(ids.back()).parts(part),
                                playing = scene.clip()](const Page::Card& card) {
        const QString clip = records[card.index][keyframes::clip];
        return !clip.isEmpty() && clip != playing;
    };
    const bool someHaveMore = longest > cards.size();
    const auto left =
        std::ranges::count_if(cards, isOfOtherClip) > mostCardsOfOtherClips ? std::erase_if(cards, isOfOtherClip) : 0;
    return {cards, someHaveMore, static_cast<int>(left)};
}

} // namespace

bool Page::isRecorded(Workspace& workspace, NodeId id) {
    // Asking for the rig would compile the scene.
    return workspace.scene().replay() && workspace.compiled().rig().recordedEdge(workspace.compiled().rig().slot(id));
}

Page::Subject::Subject(Workspace& workspace, const std::vector<NodeId>& selection)
    : ids(selection.empty() ? std::vector{worldId} : selection),
      representatives(representativesOf(workspace.scene(), ids)) {
    const Scene& scene = workspace.scene();
    outline = {.isScene = selection.empty(),
               .isCamera = scene.node(ids.back()).isCamera(),
               .isRecorded = isRecorded(workspace, ids.back()),
               .shapes = commonCards(scene, representatives, Part::Shape),
               .animators = commonCards(scene, representatives, Part::Animator),
               .overlays = workspace.overlays().all()};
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
        column->addWidget(newColorRow(*this));
        if (outline().isRecorded) {
            column->addWidget(newRecordedSection(*this));
        }
        column->addWidget(newTransform());
        if (outline().isCamera) {
            column->addWidget(newCameraSection(*this));
        }
        column->addWidget(newPartList(*this, Part::Animator));
        column->addWidget(newPartList(*this, Part::Shape));
        column->addWidget(newNow());
        column->addWidget(new Section("inertial", tr("Mass"), newForm({&nodes::mass, &nodes::centerOfMass}), nullptr,
                                      Section::Rank::Minor));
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
    if (binding->mayHaveKeys()) {
        connect(this, &Page::timeChanged, binding, [binding] {
            if (binding->isKeyed()) {
                emit binding->changed();
            }
        });
    }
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
        box->setText(translatedLabel(flag->label));
        box->setToolTip(translatedLabel(flag->help));
        row->addWidget(box);
    }
    return heading;
}

QWidget* Page::newTransform() {
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(outline().isRecorded ? newForm({&nodes::scale})
                                           : newForm({&nodes::position, &nodes::rotation, &nodes::scale}));
    auto* fold = new Section("order-and-shear", tr("Order and shear"), newForm({&nodes::rotationOrder, &nodes::shear}),
                             nullptr, Section::Rank::Minor);
    column->addWidget(fold);
    if (!outline().isRecorded) {
        column->addWidget(
            new Section("as-quaternion", tr("Quaternion"), newQuaternionRow(*this), nullptr, Section::Rank::Minor));
    }
    // Out of sight, they would leave the numbers above unexplained.
    connect(this, &Page::valuesChanged, fold, [this, fold] {
        const bool isUsed = std::ranges::any_of(subject_.representatives, [this](NodeId id) {
            const Record& values = workspace_.scene().node(id).values;
            return !values.isInitial(nodes::rotationOrder) || !values.isInitial(nodes::shear);
        });
        fold->setTitle(isUsed ? tr("Order and shear (in use)") : tr("Order and shear"));
    });
    return new Section("transform", tr("Transform"), body);
}

QWidget* Page::newNow() {
    auto* readout = new Readout(*this);
    auto* now = new Section("now", tr("Now"), readout, readout->picker());
    connect(this, &Page::valuesChanged, now, [this, now] {
        now->setTitle(ids().size() == 1 ? tr("Now")
                                        : tr("Now: %1").arg(menuText(shownName(workspace_.scene(), ids().back(), 8))));
    });
    return now;
}

} // namespace orrery
