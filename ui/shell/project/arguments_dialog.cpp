#include "ui/shell/project/arguments_dialog.h"

#include "core/text/text.h"
#include "ui/widgets/plain_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace orrery {

std::optional<FileArguments> askForArguments(QWidget& window, const std::vector<FileArgument>& taken,
                                             FileArguments given, const QString& problem) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Text::tr("Robot Arguments"));
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidget(new QWidget);
    auto* form = new QFormLayout(scroll->widget());
    for (const FileArgument& argument : taken) {
        auto* field = new QLineEdit(given.contains(argument.name) ? given.at(argument.name) : QString());
        field->setObjectName(argument.name);
        field->setAccessibleName(argument.name);
        field->setPlaceholderText(argument.otherwise.value_or(Text::tr("needs a value")));
        field->setToolTip(plainToolTip(field->placeholderText()));
        form->addRow(plainLabel(oneLine(argument.name, 40)), field);
        QObject::connect(field, &QLineEdit::textEdited, &dialog, [&given, name = argument.name](const QString& text) {
            text.isEmpty() ? void(given.erase(name)) : void(given[name] = text);
        });
    }
    QLabel* heading = problem.isEmpty() ? plainLabel(Text::tr("An empty field keeps the file's own default."), "hint")
                                        : plainLabel(problem.section(u'\n', 0, 7), "warning");
    heading->setObjectName("problem");
    heading->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(heading);
    column->addWidget(scroll, 1);
    column->addWidget(buttons);
    dialog.resize(QSize(720, scroll->widget()->sizeHint().height() + heading->heightForWidth(700) + 90)
                      .boundedTo(window.size() * 0.9));
    if (auto* first = dialog.findChild<QLineEdit*>()) {
        first->setFocus();
    }
    return dialog.exec() == QDialog::Accepted ? std::optional(given) : std::nullopt;
}

} // namespace orrery
