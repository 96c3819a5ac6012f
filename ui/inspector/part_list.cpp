#include "ui/inspector/part_list.h"

#include "core/edit/node_edits.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/forms/property_form.h"
#include "ui/inspector/animator_preview.h"
#include "ui/inspector/table_editor.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"
#include "ui/workspace/add_actions.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

#include <algorithm>

namespace orrery {
namespace {

QLayout* newCardHeader(Page& page, Part part, const Schema& kind, int index, int count) {
    const QString label = translatedLabel(kind.label);
    const bool hasDrive = kind.has(waves::drive);
    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    QLabel* heading = plainLabel(label, "heading");
    if (hasDrive) {
        Binding& drive = page.bind(waves::drive, part, index);
        QObject::connect(&drive, &Binding::changed, heading, [heading, label, &drive] {
            const std::array drives{Text::tr("%1: move"), Text::tr("%1: rotate"), Text::tr("%1: scale")};
            const std::optional<int> common = drive.common<int>();
            heading->setText(common ? drives.at(*common).arg(label) : label);
        });
    }
    if (part == Part::Animator) {
        QWidget* enabled = newEditor(page.bind(animators::enabled, part, index));
        enabled->setToolTip(translatedLabel(animators::enabled.help));
        header->addWidget(enabled);
    }
    header->addWidget(heading, 1);

    const auto addButton = [&](const char* iconName, const QString& help, const QString& title, bool applies,
                               std::optional<int> other) {
        QToolButton* button = iconButton(iconName, help);
        button->setEnabled(applies);
        QObject::connect(button, &QToolButton::clicked, &page, [&page, part, label, title, index, other] {
            movePart(page.workspace().document(), title.arg(label, nodesInWords(page.workspace().scene(), page.ids())),
                     page.ids(), part, index, other);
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

QWidget* newCard(Page& page, Part part, const Schema& kind, int index, int count) {
    QFrame* card = newEmptyCard(index);
    auto* column = static_cast<QVBoxLayout*>(card->layout());
    column->addLayout(newCardHeader(page, part, kind, index, count));
    if (part == Part::Animator) {
        column->addWidget(new AnimatorPreview(page, index));
    }
    std::vector<const Property*> properties = kind.properties;
    std::erase(properties, &animators::enabled);
    column->addWidget(page.newForm(properties, part, index));
    if (!columnsOf(kind).empty()) {
        column->addWidget(new TableEditor(page, kind, part, index));
    }
    return card;
}

} // namespace

QWidget* newPartList(Page& page, Part part) {
    const bool isShapes = part == Part::Shape;
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    std::vector<const Schema*> kinds = isShapes ? page.outline().shapes : page.outline().animators;
    const bool someHaveMore = std::erase(kinds, nullptr) > 0;
    const auto count = static_cast<int>(kinds.size());
    if (isShapes && count > 0) {
        column->addWidget(page.newForm({&nodes::solid}));
    }
    for (int index = 0; index < count; ++index) {
        column->addWidget(newCard(page, part, *kinds[index], index, count));
    }
    if (someHaveMore) {
        column->addWidget(plainLabel(Text::tr("Only those that all the nodes have are shown."), "hint"));
    }

    auto* menu = new QMenu(body);
    menu->addActions(isShapes ? addShapeActions(page.workspace(), menu) : addAnimatorActions(page.workspace(), menu));
    QWidget* add = newAddButton(isShapes ? Text::tr("Add shape") : Text::tr("Add animator"), menu);
    return page.newSection(isShapes ? "shapes" : "animators", isShapes ? Text::tr("Shapes") : Text::tr("Animators"),
                           body, add);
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
    return page.newSection("overlays", Text::tr("Overlays"), body, newAddButton(Text::tr("Add overlay"), menu));
}

} // namespace orrery
