#include "ui/lesson/step_list.h"

#include "ui/forms/property_form.h"
#include "ui/lesson/step_binding.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/plain_text.h"

#include <QGridLayout>
#include <QLabel>

namespace orrery {

StepList::StepList(Workspace& workspace, const Typed<Records>& list, std::vector<const Property*> fields, Title title)
    : workspace_(workspace), list_(list), fields_(std::move(fields)), title_(std::move(title)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this, &StepList::refresh);
}

std::vector<Record> StepList::items() const {
    const LessonEditor& lesson = workspace_.document().lessonEditor();
    return lesson.isEditing() ? lesson.shown()->record[list_].all() : std::vector<Record>();
}

void StepList::add(const QString& undoTitle, const Record& item) {
    workspace_.document().commitPreview();
    std::vector<Record> longer = items();
    longer.push_back(item);
    workspace_.document().lessonEditor().changeStep(undoTitle,
                                                    [&](LessonStep& step) { step.record.set(list_, Records(longer)); });
}

QWidget* StepList::newCard(std::size_t index) {
    auto* card = new QFrame;
    card->setObjectName(QStringLiteral("card%1").arg(index));
    card->setProperty("role", "card");
    QLabel* title = plainLabel({}, "heading");
    title->setWordWrap(true);
    QToolButton* remove = iconButton("remove", tr("Remove it from the step"));
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(6, 3, 4, 5);
    grid->setSpacing(2);
    grid->addWidget(title, 0, 0);
    grid->addWidget(remove, 0, 1);
    grid->addWidget(new PropertyForm(fields_,
                                     [&](const Property& property) -> Binding& {
                                         auto* binding = new StepBinding(workspace_, property,
                                                                         StepBinding::Item{&list_, index}, card);
                                         connect(this, &StepList::refreshed, binding, &Binding::changed);
                                         return *binding;
                                     }),
                    1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    connect(this, &StepList::refreshed, title, [this, title, index] {
        const std::vector<Record> all = items();
        title->setText(index < all.size() ? title_(all[index]) : QString());
    });
    connect(remove, &QToolButton::clicked, this, [this, index] {
        workspace_.document().commitPreview();
        std::vector<Record> shorter = items();
        shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(index));
        workspace_.document().lessonEditor().changeStep(
            tr("Remove from the step"), [&](LessonStep& step) { step.record.set(list_, Records(shorter)); });
    });
    return card;
}

void StepList::refresh() {
    const std::size_t count = items().size();
    while (cards_.size() < count) {
        layout()->addWidget(cards_.emplace_back(newCard(cards_.size())));
    }
    // A card that is not needed only hides, since one of its own buttons may be what is running.
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        cards_[index]->setVisible(index < count);
    }
    emit refreshed();
}

} // namespace orrery
