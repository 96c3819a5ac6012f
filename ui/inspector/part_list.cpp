#include "ui/inspector/part_list.h"

#include "core/animators/formulas.h"
#include "core/animators/joint.h"
#include "core/animators/path.h"
#include "core/animators/presets.h"
#include "core/animators/wave.h"
#include "core/edit/node_edits.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/forms/property_form.h"
#include "ui/inspector/animator_preview.h"
#include "ui/inspector/item_list.h"
#include "ui/inspector/table_editor.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/section.h"
#include "ui/workspace/add_actions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

#include <algorithm>

namespace orrery {
namespace {

bool isSeldomChanged(const Property* property) {
    static const std::vector<const Property*> seldom{
        &waves::offset,   &waves::center,   &waves::space,  &waves::keyCode,    &waves::keyboardMode, &waves::startsOn,
        &shapes::opacity, &shapes::texture, &shapes::scale, &shapes::collision, &shapes::plainColor,  &joint::clip};
    return std::ranges::count(seldom, property) > 0;
}

/// Where the nodes' animators go by different names, as a Bob and a Swing do, it is that of their kind.
QString cardTitle(const Page& page, Part part, const Schema* kind, int index) {
    if (!kind) {
        return Text::tr("Different shapes");
    }
    QSet<QString> names;
    if (part == Part::Animator) {
        for (const NodeId id : page.representatives()) {
            names << animatorName(page.workspace().scene().record({id, part, index}));
        }
    }
    return names.size() == 1 ? *names.begin() : translatedLabel(kind->label);
}

QWidget* newCopyButton(Page& page, int index) {
    QToolButton* copy = iconButton("copy", Text::tr("Copy this animator, to paste onto other nodes"));
    QObject::connect(copy, &QToolButton::clicked, &page, [&page, index] {
        Workspace& workspace = page.workspace();
        const Record& animator = workspace.scene().record({page.ids().back(), Part::Animator, index});
        workspace.copiedAnimators().hold({animator});
        emit workspace.remarked(Text::tr("%1 is copied. Select other nodes, and choose Edit ▸ Paste Animators.")
                                    .arg(animatorName(animator)));
    });
    return copy;
}

QLayout* newCardHeader(Page& page, QFrame* card, Part part, const Schema* kind, int index, int count) {
    const bool hasDrive = kind && kind->has(waves::drive);
    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    QLabel* heading = plainLabel({}, "heading");
    heading->setObjectName("title");
    QObject::connect(&page, &Page::valuesChanged, card, [&page, card, heading, part, kind, index] {
        heading->setText(cardTitle(page, part, kind, index));
        card->setAccessibleName(heading->text());
    });
    if (part == Part::Animator) {
        QWidget* enabled = newEditor(page.bind(animators::enabled, part, index));
        enabled->setToolTip(translatedLabel(animators::enabled.help));
        header->addWidget(enabled);
    }
    header->addWidget(heading, 1);
    if (part == Part::Animator) {
        header->addWidget(newCopyButton(page, index));
    }

    const auto addButton = [&](const char* iconName, const QString& help, const QString& title, bool applies,
                               std::optional<int> other) {
        QToolButton* button = iconButton(iconName, help);
        button->setEnabled(applies);
        QObject::connect(button, &QToolButton::clicked, &page, [&page, part, heading, title, index, other] {
            movePart(page.workspace().document(),
                     title.arg(heading->text(), nodesInWords(page.workspace().scene(), page.ids())), page.ids(), part,
                     index, other);
        });
        header->addWidget(button);
    };
    if (hasDrive) {
        addButton("up", Text::tr("Move up the list: further left in the product"), Text::tr("Move %1 up in %2"),
                  index > 0, index - 1);
        addButton("down", Text::tr("Move down the list: further right in the product"), Text::tr("Move %1 down in %2"),
                  index + 1 < count, index + 1);
    }
    addButton("remove", Text::tr("Remove"), Text::tr("Remove %1 from %2"), true, std::nullopt);
    return header;
}

QFrame* newEmptyCard(int index) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setObjectName(QStringLiteral("card%1").arg(index));
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(6, 3, 6, 6);
    column->setSpacing(3);
    return card;
}

QWidget* newAddButton(const QString& text, QMenu* menu) {
    QToolButton* add = menuButton("add", text, menu);
    add->setText(text);
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return add;
}

QWidget* newCard(Page& page, Part part, const Page::Card& shared, int index, int count) {
    QFrame* card = newEmptyCard(index);
    auto* column = static_cast<QVBoxLayout*>(card->layout());
    column->addLayout(newCardHeader(page, card, part, shared.kind, index, count));
    if (part == Part::Animator) {
        column->addWidget(new AnimatorPreview(page, index));
    }
    std::vector<const Property*> usual = shared.properties;
    std::erase(usual, &animators::enabled);
    std::vector<const Property*> seldom;
    std::ranges::copy_if(usual, std::back_inserter(seldom), isSeldomChanged);
    std::erase_if(usual, isSeldomChanged);
    // How much and how fast come before which way.
    std::ranges::stable_partition(usual,
                                  [](const Property* each) { return each != &waves::drive && each != &waves::axis; });
    column->addWidget(page.newForm(usual, part, index));
    if (shared.kind && !columnsOf(*shared.kind).empty()) {
        column->addWidget(new TableEditor(page, *shared.kind, part, index));
    }
    if (shared.kind && shared.kind->has(paths::points)) {
        column->addWidget(newPointList(page, index));
    }
    if (shared.kind && shared.kind->has(formulas::inputs)) {
        column->addWidget(newInputList(page, index));
    }
    if (!seldom.empty()) {
        const QString key = QStringLiteral("more-of-%1%2").arg(part == Part::Shape ? "shape" : "animator").arg(index);
        column->addWidget(
            new Section(key, Text::tr("More"), page.newForm(seldom, part, index), nullptr, Section::Rank::Minor));
    }
    return card;
}

} // namespace

QWidget* newPartList(Page& page, Part part) {
    const bool isShapes = part == Part::Shape;
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    const auto& [cards, someHaveMore, inOtherClips] = isShapes ? page.outline().shapes : page.outline().animators;
    const int count = static_cast<int>(cards.size()) + inOtherClips;
    for (const Page::Card& card : cards) {
        column->addWidget(newCard(page, part, card, card.index, count));
    }
    if (inOtherClips > 0) {
        column->addWidget(plainLabel(Text::tr("More in other clips: %1").arg(inOtherClips), "hint"));
    }
    if (isShapes && count > 0) {
        column->addWidget(page.newForm({&nodes::solid}));
    }
    if (someHaveMore) {
        column->addWidget(plainLabel(Text::tr("Only those that all the nodes have are shown."), "hint"));
    }

    auto* menu = new QMenu(body);
    menu->addActions(isShapes ? addShapeActions(page.workspace(), menu) : addAnimatorActions(page.workspace(), menu));
    if (!isShapes) {
        menu->addSeparator();
        menu->addAction(pasteAnimatorsAction(page.workspace(), menu));
    }
    QWidget* add = newAddButton(isShapes ? Text::tr("Add shape") : Text::tr("Add animator"), menu);
    return new Section(isShapes ? "shapes" : "animators", isShapes ? Text::tr("Shapes") : Text::tr("Animators"), body,
                       add);
}

QWidget* newOverlayList(Page& page) {
    Workspace& workspace = page.workspace();
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    for (LiveRecord* overlay : page.outline().overlays) {
        const Schema& kind = overlay->values().schema();
        QToolButton* remove = iconButton("remove", Text::tr("Remove"));
        QObject::connect(remove, &QToolButton::clicked, overlay,
                         [&workspace, overlay] { workspace.overlays().remove(overlay); });
        auto* header = new QHBoxLayout;
        header->addWidget(plainLabel(translatedLabel(kind.label), "heading"), 1);
        header->addWidget(remove);
        QFrame* card = newEmptyCard(column->count());
        card->setAccessibleName(translatedLabel(kind.label));
        static_cast<QVBoxLayout*>(card->layout())->addLayout(header);
        card->layout()->addWidget(new PropertyForm(
            {kind.properties.begin() + 1, kind.properties.end()}, [&](const Property& property) -> Binding& {
                Binding& binding = bindRecord(workspace, *overlay, property, card);
                QObject::connect(&page, &Page::valuesChanged, &binding, &Binding::changed);
                return binding;
            }));
        column->addWidget(card);
    }
    auto* menu = new QMenu(body);
    menu->addActions(addOverlayActions(workspace, menu));
    return new Section("overlays", Text::tr("Overlays"), body, newAddButton(Text::tr("Add overlay"), menu));
}

} // namespace orrery
