#include "ui/forms/text_dialog.h"

#include "ui/forms/property_form.h"
#include "ui/widgets/plain_text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QStyle>
#include <QVBoxLayout>

namespace orrery {

void editInDialog(QWidget& window, Workspace& workspace, const TextDialog& description, const Record& options) {
    Document& document = workspace.document();
    document.commitPreview();
    const Clock::Hold stillTime = workspace.clock().hold();
    LiveRecord chosen(options);
    QDialog dialog(&window);
    dialog.setWindowTitle(description.title);
    QLabel* hint = plainLabel(description.hint, "hint");
    hint->setWordWrap(true);
    auto* text = new QPlainTextEdit(description.text);
    text->setObjectName("text");
    text->setAccessibleName(description.title);
    text->setStyleSheet("font-family: 'DejaVu Sans Mono', monospace");
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setTabChangesFocus(true);
    text->moveCursor(QTextCursor::End);
    QLabel* verdict = plainLabel();
    verdict->setObjectName("verdict");
    verdict->setWordWrap(true);
    verdict->setAlignment(Qt::AlignTop);
    verdict->setMinimumHeight(4 * verdict->fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(hint);
    column->addWidget(text, 1);
    column->addWidget(new PropertyForm(options.schema().properties, [&](const Property& property) -> Binding& {
        return bindRecord(workspace, chosen, property, &dialog);
    }));
    column->addWidget(verdict);
    column->addWidget(buttons);

    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    const auto refresh = [&] {
        const Outcome outcome = document.preview(description.undoTitle, [&] {
            return description.edit(text->toPlainText(), chosen.values()).map([&](const QString& words) {
                verdict->setText(words);
            });
        });
        if (!outcome) {
            verdict->setText(outcome.error());
        }
        verdict->setProperty("role", outcome ? "" : "warning");
        verdict->style()->unpolish(verdict);
        verdict->style()->polish(verdict);
        ok->setEnabled(outcome.has_value());
    };
    const auto reread = [&] {
        if (description.read) {
            description.read(text->toPlainText(), chosen);
        }
        emit chosen.changed();
    };
    QObject::connect(text, &QPlainTextEdit::textChanged, &dialog, reread);
    QObject::connect(&chosen, &LiveRecord::changed, &dialog, refresh);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    new QShortcut(Qt::CTRL | Qt::Key_Return, &dialog, [ok] { ok->click(); });
    reread();
    dialog.resize(540, 440);
    // Beside the panes, which show what it will do.
    dialog.move(window.geometry().right() - dialog.width() - 16, window.geometry().top() + 90);
    (ok->isEnabled() ? static_cast<QWidget*>(ok) : text)->setFocus();
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    chosen.disconnect(&dialog);
    isAccepted ? document.commitPreview() : document.cancelPreview();
}

} // namespace orrery
