#include "ui/shell/help/manual.h"

#include "ui/shell/help/manual_page.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>

namespace orrery {

namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int wordsRole = Qt::UserRole + 1;
constexpr int contentsWidth = 200;

} // namespace

void Manual::openFor(QWidget& window) {
    auto* manual = window.findChild<Manual*>();
    if (!manual) {
        manual = new Manual(window);
    }
    manual->showNormal();
    manual->raise();
    manual->activateWindow();
}

// As an ordinary window, it can go behind the editor while its steps are followed.
Manual::Manual(QWidget& window)
    : QDialog(&window, Qt::Window), search_(new QLineEdit), contents_(new QListWidget), page_(new ManualPage) {
    setObjectName("manual");
    setWindowTitle(tr("Orrery Manual"));
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(contentsWidth);
    contents_->setAccessibleName(tr("Pages"));
    contents_->setFixedWidth(contentsWidth);
    page_->setAccessibleName(windowTitle());

    // The README's table is the one list of the pages.
    const QRegularExpression row(R"(\| \[(.+)\]\(docs/(.+)\) \|)");
    for (const QRegularExpressionMatch& found : row.globalMatch(ManualPage::sourceOf("../README.md"))) {
        auto* item = new QListWidgetItem(found.captured(1), contents_);
        item->setData(fileRole, found.captured(2));
        item->setData(wordsRole, ManualPage::wordsOf(found.captured(2)));
        item->setSizeHint({0, fontMetrics().height() * 3 / 2});
    }

    auto* side = new QVBoxLayout;
    side->setContentsMargins(8, 8, 2, 8);
    side->addWidget(search_);
    side->addWidget(contents_);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->addLayout(side);
    columns->addWidget(page_);
    resize(QSize(1020, 760).boundedTo(window.size() * 0.85));

    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            page_->open(item->data(fileRole).toString());
            page_->mark(search_->text().trimmed());
        }
    });
    connect(page_, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(search_, &QLineEdit::textChanged, this, &Manual::search);
    connect(search_, &QLineEdit::returnPressed, page_, &ManualPage::showNextMark);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    contents_->setCurrentRow(0);
}

void Manual::follow(const QUrl& link) {
    search_->clear();
    if (!link.path().isEmpty()) {
        const QAbstractItemModel& pages = *contents_->model();
        const QModelIndex listed = pages.match(pages.index(0, 0), fileRole, link.path(), 1, Qt::MatchExactly).value(0);
        contents_->setCurrentIndex(listed);
        if (!listed.isValid()) {
            page_->open(link.path());
        }
    }
    page_->scrollToAnchor(link.fragment());
}

void Manual::search() {
    const QString words = search_->text().trimmed();
    QListWidgetItem* shown = nullptr;
    for (int row = 0; row < contents_->count(); ++row) {
        QListWidgetItem* item = contents_->item(row);
        item->setHidden(!item->data(wordsRole).toString().contains(words, Qt::CaseInsensitive));
        if (!item->isHidden() && (!shown || item == contents_->currentItem())) {
            shown = item;
        }
    }
    contents_->setCurrentItem(shown);
    if (shown) {
        page_->mark(words);
    } else {
        page_->say(tr("No page has these words. The manual is in English."));
    }
}

} // namespace orrery
