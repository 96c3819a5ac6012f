#include "ui/outliner/outliner_panel.h"

#include "ui/theme/icons.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

namespace orrery {

OutlinerPanel::OutlinerPanel(Workspace& workspace)
    : workspace_(workspace), search_(new QLineEdit), tree_(new Outliner(workspace)) {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search nodes by name"));
    search_->installEventFilter(this);
    QAction* clear = search_->addAction(icon("remove"), QLineEdit::TrailingPosition);
    clear->setText(tr("Clear the search"));
    search_->findChild<QToolButton*>()->setAccessibleName(clear->text());
    clear->setVisible(false);
    connect(clear, &QAction::triggered, search_, &QLineEdit::clear);
    connect(search_, &QLineEdit::textChanged, tree_, [this, clear](const QString& text) {
        clear->setVisible(!text.isEmpty());
        tree_->search(text);
    });
    connect(&workspace.document(), &Document::aboutToChange, this, [this](const Change& change) {
        if (change.kind == Change::Kind::Reset) {
            search_->clear();
        }
    });

    auto* top = new QVBoxLayout;
    top->setContentsMargins(6, 2, 6, 0);
    top->addWidget(search_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(tree_);
    setFocusProxy(tree_);
}

void OutlinerPanel::startSearch() {
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

bool OutlinerPanel::eventFilter(QObject*, QEvent* event) {
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    if (!key || !QList<int>{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down}.contains(key->key())) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        if (key->key() == Qt::Key_Escape) {
            search_->clear();
        } else {
            tree_->selectFirstMatch();
        }
        tree_->setFocus();
    }
    return true;
}

} // namespace orrery
