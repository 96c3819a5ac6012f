#include "ui/widgets/search_popup.h"

#include "ui/theme/theme.h"
#include "ui/widgets/indented_rows.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTreeView>

#include <algorithm>

namespace orrery {

class SearchPopup::Matches : public QAbstractTableModel {
public:
    Matches(QObject* parent, int count, Source source)
        : QAbstractTableModel(parent), count_(count), source_(std::move(source)) {}

    int sourceRow(const QModelIndex& index) const { return rows_[index.row()]; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex&) const override { return 2; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        const bool enabled = index.isValid() && source_(sourceRow(index)).enabled;
        return Qt::ItemNeverHasChildren | (enabled ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const bool isDetail = index.column() == 1;
        switch (role) {
        case Qt::DisplayRole: {
            const Entry entry = source_(sourceRow(index));
            return isDetail ? entry.detail : entry.text;
        }
        case IndentedRows::depthRole:
            return std::ssize(rows_) == count_ ? source_(sourceRow(index)).indent : 0;
        case Qt::DecorationRole:
            return isDetail ? QVariant() : source_(sourceRow(index)).icon;
        case Qt::ForegroundRole:
            return isDetail ? Theme::current().faintText : QVariant();
        default:
            return {};
        }
    }

    /// Keeps the entries that have every word, with the best at the top. Returns the first that can be chosen.
    QModelIndex filter(const QString& text) {
        const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
        std::vector<std::pair<Rank, int>> found;
        for (int row = 0; row < count_; ++row) {
            const Entry entry = source_(row);
            if (std::ranges::all_of(words, [&](const QString& word) {
                    return entry.text.contains(word, Qt::CaseInsensitive) ||
                           entry.otherName.contains(word, Qt::CaseInsensitive);
                })) {
                found.emplace_back(words.isEmpty() ? Rank() : rankOf(entry, words), row);
            }
        }
        // The whole list shows as a tree, and so keeps its order.
        if (std::ssize(found) < count_) {
            std::ranges::sort(found);
        }
        beginResetModel();
        rows_.clear();
        std::ranges::transform(found, std::back_inserter(rows_), &std::pair<Rank, int>::second);
        endResetModel();
        const auto best = std::ranges::find_if(rows_, [this](int row) { return source_(row).enabled; });
        return best == rows_.end() ? QModelIndex() : createIndex(static_cast<int>(best - rows_.begin()), 0);
    }

private:
    /// The least is the best: one that can be chosen, has a word in its own name, or all as typed, and has little else
    /// there.
    using Rank = std::tuple<bool, bool, bool, qsizetype>;

    static Rank rankOf(const Entry& entry, const QStringList& words) {
        const auto rankFor = [&](const QString& path) {
            const qsizetype lastBreak = path.lastIndexOf(pathSeparator);
            const QStringView name = QStringView(path).mid(lastBreak < 0 ? 0 : lastBreak + pathSeparator.size());
            const auto isInName = [name](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
            return Rank{!entry.enabled, std::ranges::none_of(words, isInName), !isInName(words.join(u' ')),
                        name.size()};
        };
        return entry.otherName.isEmpty() ? rankFor(entry.text)
                                         : std::min(rankFor(entry.text), rankFor(entry.otherName));
    }

    int count_;
    Source source_;
    std::vector<int> rows_;
};

SearchPopup::SearchPopup(QWidget* parent, const QString& prompt, int count, Source source)
    : QFrame(parent, Qt::Popup), matches_(new Matches(this, count, std::move(source))), search_(new QLineEdit),
      list_(new QTreeView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "popup");
    search_->setPlaceholderText(prompt);
    search_->setAccessibleName(prompt);
    search_->installEventFilter(this);
    list_->setModel(matches_);
    list_->setItemDelegateForColumn(0, new IndentedRows(list_));
    list_->setAccessibleName(tr("Matches"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setHeaderHidden(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(0);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(search_);
    column->addWidget(list_);
    QLabel* nothing = plainLabel(tr("Nothing matches."), "hint");
    nothing->setObjectName("no-match");
    (new QVBoxLayout(list_->viewport()))->addWidget(nothing, 0, Qt::AlignCenter);

    const auto narrow = [this, nothing](const QString& text) {
        list_->setCurrentIndex(matches_->filter(text));
        list_->scrollToTop();
        nothing->setVisible(matches_->rowCount({}) == 0);
    };
    connect(search_, &QLineEdit::textChanged, this, narrow);
    connect(search_, &QLineEdit::returnPressed, this, [this] { choose(list_->currentIndex()); });
    connect(list_, &QTreeView::clicked, this, &SearchPopup::choose);
    narrow({});
}

void SearchPopup::open(QRect globalRect) {
    const QRect room = parentWidget()->screen()->availableGeometry();
    globalRect.moveRight(std::min(globalRect.right(), room.right()));
    globalRect.moveBottom(std::min(globalRect.bottom(), room.bottom()));
    setGeometry(globalRect);
    show();
    search_->setFocus();
}

void SearchPopup::openInWindow() {
    const QWidget* window = parentWidget()->window();
    const QSize size(fontMetrics().horizontalAdvance(u'0') * 60, fontMetrics().height() * 24);
    open({window->mapToGlobal(QPoint((window->width() - size.width()) / 2, window->height() / 8)), size});
}

void SearchPopup::startAt(int row) {
    const auto goThere = [this, row] {
        if (search_->text().trimmed().isEmpty()) {
            list_->setCurrentIndex(matches_->index(row, 0));
            list_->scrollTo(list_->currentIndex(), QAbstractItemView::PositionAtCenter);
        }
    };
    connect(search_, &QLineEdit::textChanged, this, goThere);
    goThere();
}

void SearchPopup::choose(const QModelIndex& index) {
    if (index.flags().testFlag(Qt::ItemIsEnabled)) {
        close();
        emit chosen(matches_->sourceRow(index));
    }
}

bool SearchPopup::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (movesInList) {
        QCoreApplication::sendEvent(list_, event);
    }
    return movesInList;
}

} // namespace orrery
