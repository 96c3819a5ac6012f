#include "ui/widgets/question_bar.h"

#include "ui/widgets/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace orrery {

namespace {

/// The next question may come up under the same button, so the second half of a double click must not answer it.
class OnceButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void mouseDoubleClickEvent(QMouseEvent*) override {}
};

} // namespace

QuestionBar::QuestionBar(const char* name) : label_(plainLabel()) {
    setObjectName(name);
    setProperty("role", "question");
    label_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(label_, 1);
    hide();
}

void QuestionBar::addAnswer(const char* name, const QString& text, const QString& help,
                            const std::function<void()>& answer) {
    auto* button = new OnceButton(text);
    button->setObjectName(name);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, answer);
    layout()->addWidget(button);
}

void QuestionBar::ask(const QString& question, const QString& detail) {
    label_->setText(question);
    label_->setToolTip(plainToolTip(detail));
    show();
}

} // namespace orrery
